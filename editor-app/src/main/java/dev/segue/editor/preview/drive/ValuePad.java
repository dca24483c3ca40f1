package dev.segue.editor.preview.drive;

import dev.segue.editor.ui.Palette;
import dev.segue.model.ProceduralValue;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.ValueSet;
import javafx.event.EventHandler;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;

/** Sets two values at once, as a stick does. */
final class ValuePad extends Canvas {
  private static final double SIZE = 104;
  private static final double EDGE = 7;
  private final ProceduralValue across;
  private final ProceduralValue up;

  ValuePad(ProceduralValue across, ProceduralValue up, LiveTrace live) {
    super(SIZE, SIZE);
    this.across = across;
    this.up = up;
    setId("pad-" + Names.key(across.name()));
    setAccessibleText(across.name() + " and " + up.name());
    setCursor(Cursor.CROSSHAIR);
    EventHandler<MouseEvent> steer =
        mouse -> {
          live.setValue(across.name(), valueAt(across, mouse.getX()));
          live.setValue(up.name(), valueAt(up, SIZE - mouse.getY()));
        };
    setOnMousePressed(steer);
    setOnMouseDragged(steer);
  }

  void show(ValueSet values) {
    Palette palette = Palette.current();
    GraphicsContext g = getGraphicsContext2D();
    g.clearRect(0, 0, SIZE, SIZE);
    g.setFill(palette.inset());
    g.fillRoundRect(0, 0, SIZE, SIZE, 10, 10);
    g.setStroke(palette.border());
    g.strokeLine(pixelOf(across, 0), 0, pixelOf(across, 0), SIZE);
    g.strokeLine(0, SIZE - pixelOf(up, 0), SIZE, SIZE - pixelOf(up, 0));
    g.setFill(palette.accent());
    g.fillOval(
        pixelOf(across, values.get(across.name(), across.initial())) - 5,
        SIZE - pixelOf(up, values.get(up.name(), up.initial())) - 5,
        10,
        10);
  }

  private static double valueAt(ProceduralValue range, double pixel) {
    return Math.round(100 * ValueRanges.at(range, (pixel - EDGE) / (SIZE - 2 * EDGE))) / 100.0;
  }

  private static double pixelOf(ProceduralValue range, double value) {
    return EDGE + (SIZE - 2 * EDGE) * ValueRanges.share(range, value);
  }
}
