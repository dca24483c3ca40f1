package dev.segue.editor.ui;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Pane;

/** A pane that is filled by a canvas, which it paints anew at each size and in each theme. */
public abstract class CanvasPane extends Pane {
  private final Canvas canvas = new Canvas();
  private final Redraw redraw =
      Redraw.on(this, this::paintNow, widthProperty(), heightProperty(), Theme.current());

  protected CanvasPane(String id) {
    setId(id);
    canvas.setManaged(false);
    canvas.widthProperty().bind(widthProperty());
    canvas.heightProperty().bind(heightProperty());
    getChildren().add(canvas);
  }

  /** Paints on the cleared canvas. */
  protected abstract void paint(GraphicsContext g, Palette palette);

  /** Paints before the next frame. */
  protected final void repaint() {
    redraw.request();
  }

  /** For a caller that is itself refreshing, and would otherwise be shown a frame late. */
  protected final void paintNow() {
    GraphicsContext g = canvas.getGraphicsContext2D();
    g.clearRect(0, 0, getWidth(), getHeight());
    paint(g, Palette.current());
  }
}
