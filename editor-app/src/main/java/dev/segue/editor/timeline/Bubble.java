package dev.segue.editor.timeline;

import dev.segue.editor.ui.Theme;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;

/** Words beside the pointer. Unlike a tooltip, they come at once and follow a drag. */
public final class Bubble extends Label {
  private static final double GAP = 14;

  public Bubble() {
    getStyleClass().add("bubble");
    Theme.addStylesheet(this, "bubble.css");
    setMnemonicParsing(false);
    setMouseTransparent(true);
    setManaged(false);
    setVisible(false);
  }

  /** Shows the text near a point of its parent, and within it. An empty text hides it. */
  public void show(String text, double x, double y) {
    setVisible(!text.isEmpty());
    if (!text.isEmpty() && getParent() instanceof Region parent) {
      setText(text);
      applyCss();
      double width = Math.min(Math.ceil(prefWidth(-1)), parent.getWidth());
      double height = Math.ceil(prefHeight(-1));
      double top = y + GAP + height > parent.getHeight() ? y - GAP - height : y + GAP;
      resizeRelocate(
          Math.rint(Math.max(0, Math.min(x + GAP, parent.getWidth() - width))),
          Math.rint(Math.max(0, top)),
          width,
          height);
    }
  }

  public void hide() {
    setVisible(false);
  }
}
