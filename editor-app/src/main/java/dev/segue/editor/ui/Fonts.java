package dev.segue.editor.ui;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Objects;
import javafx.scene.text.Font;

/** The bundled typeface, for canvases. Controls get it from the stylesheet. */
public final class Fonts {
  private static final Font REGULAR = read("Regular", 13);
  private static final Font STRONG = read("SemiBold", 13);
  private static final Font SMALL = new Font(REGULAR.getName(), 11);

  static final CanvasText TINY_TEXT = new CanvasText(new Font(REGULAR.getName(), 9));
  static final CanvasText SMALL_TEXT = new CanvasText(SMALL);
  static final CanvasText BODY_TEXT = new CanvasText(new Font(REGULAR.getName(), 12));
  static final CanvasText STRONG_TEXT = new CanvasText(STRONG);

  private Fonts() {}

  public static Font strong() {
    return STRONG;
  }

  public static Font small() {
    return SMALL;
  }

  /** Makes sure that the stylesheets can name the typeface. */
  static void load() {
    requireNonNull(REGULAR);
  }

  private static Font read(String face, double size) {
    URL file = Fonts.class.getResource("/com/formdev/flatlaf/fonts/inter/Inter-" + face + ".otf");
    try (InputStream in = requireNonNull(file, face).openStream()) {
      return Objects.requireNonNullElseGet(Font.loadFont(in, size), () -> Font.font(size));
    } catch (IOException e) {
      return Font.font(size);
    }
  }
}
