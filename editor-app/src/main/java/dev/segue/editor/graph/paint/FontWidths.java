package dev.segue.editor.graph.paint;

import dev.segue.editor.graph.diagram.TextWidths;
import dev.segue.editor.ui.Fonts;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Measures text in the graph's fonts, from the width of each character. For the UI thread. */
public final class FontWidths implements TextWidths {
  public static final Font TITLE = new Font(Fonts.strong().getName(), 12.5);
  static final Font SMALL = Fonts.small();
  static final Font SMALL_STRONG = new Font(Fonts.strong().getName(), SMALL.getSize());
  public static final FontWidths INSTANCE = new FontWidths();

  private final Map<Integer, Double> titleWidths = new HashMap<>();
  private final Map<Integer, Double> smallWidths = new HashMap<>();

  private FontWidths() {}

  @Override
  public double title(String text) {
    return width(text, TITLE, titleWidths);
  }

  @Override
  public double small(String text) {
    return width(text, SMALL, smallWidths);
  }

  /** The text on one line, cut short with an ellipsis if it is wider than its room. */
  static String fitted(String text, double room, ToDoubleFunction<String> width) {
    String line = text.replace('\n', ' ');
    if (width.applyAsDouble(line) <= room + 0.5) {
      return line;
    }
    int kept = Math.min(line.codePointCount(0, line.length()), (int) (room / 2));
    while (kept > 0
        && width.applyAsDouble(line.substring(0, line.offsetByCodePoints(0, kept)) + "…") > room) {
      kept--;
    }
    return line.substring(0, line.offsetByCodePoints(0, Math.max(0, kept))) + "…";
  }

  private static double width(String text, Font font, Map<Integer, Double> known) {
    double sum = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      sum += known.computeIfAbsent(text.codePointAt(i), character -> measure(character, font));
    }
    return sum;
  }

  private static double measure(int character, Font font) {
    Text text = new Text(Character.toString(character));
    text.setFont(font);
    return text.getLayoutBounds().getWidth();
  }
}
