package dev.segue.editor.review.analysis;

import dev.segue.editor.ui.Controls;
import dev.segue.tools.quality.Filmstrip;
import dev.segue.tools.report.StripPaths;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.layout.Pane;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;

/** A transition's frames as stick figures, with the tracks of the planted feet. */
final class StripView extends Pane {
  static final double LEAST_HEIGHT = 64;

  /** In the units of the paths. With less, the figures would run into each other. */
  private static final double LEAST_WIDTH = 520;

  private final SVGPath bones = Controls.styled(new SVGPath(), "bones");
  private final SVGPath slides = Controls.styled(new SVGPath(), "slides");
  private final Group drawing = new Group(bones, slides);
  private final Label caption = Controls.label("", "muted", "small");
  private final Scale scale = new Scale();
  private @Nullable Filmstrip shown;

  StripView(double height) {

    drawing.getTransforms().add(scale);
    drawing.setManaged(false);

    caption.relocate(8, 2);
    caption.maxWidthProperty().bind(widthProperty().subtract(12));
    getStyleClass().add("strip");
    getChildren().addAll(drawing, caption);
    setMinHeight(LEAST_HEIGHT);
    setPrefSize(0, height);
    Controls.show(this, false);
  }

  void show(String text, Filmstrip strip) {
    shown = strip;
    requestLayout();
    caption.setText(text);
    Controls.tip(caption, text);
    Controls.show(this, true);
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    scale.setX(Math.min((getHeight() - 12) / StripPaths.HEIGHT, getWidth() / LEAST_WIDTH));
    scale.setY(scale.getX());
    drawing.setLayoutY((getHeight() + 12 - StripPaths.HEIGHT * scale.getY()) / 2);
    if (shown != null && scale.getX() > 0) {
      StripPaths paths = StripPaths.of(shown, getWidth() / scale.getX());
      bones.setContent(paths.bones());
      slides.setContent(paths.slides());
    }
  }
}
