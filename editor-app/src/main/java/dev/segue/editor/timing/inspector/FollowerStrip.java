package dev.segue.editor.timing.inspector;

import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.HandleDrag;
import dev.segue.editor.timing.handles.HandleShapes;
import dev.segue.editor.ui.CanvasPane;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.Workbench;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.Timing;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** A state and what follows it, as two bars with the handles of their timing. */
final class FollowerStrip extends CanvasPane {
  private static final double EDGE = 8;
  private static final double BAR = 18;
  private static final double LOWER = 36;
  private static final double HEIGHT = 64;

  /** The laps are seconds; 0 where there is nothing to measure. */
  record Shown(String state, String next, Timing timing, double lap, double nextLap) {
    double secondsAt(Handle handle) {
      return timing.exitTime() * lap
          + (handle == Handle.CROSSFADE
              ? Nanos.toSeconds(timing.crossfadeNanos())
              : handle == Handle.OFFSET ? -timing.offset() * nextLap : 0);
    }

    double lapOf(Handle handle) {
      return handle == Handle.OFFSET ? nextLap : lap;
    }
  }

  private final Workbench workbench;
  private Shown shown = new Shown("", "", new Timing(), 0, 0);
  private double scale = 1;
  private @Nullable HandleDrag drag;
  private DoubleUnaryOperator valueAt = x -> 0;

  FollowerStrip(Workbench workbench) {
    super("follower-strip");
    this.workbench = workbench;
    setMinHeight(HEIGHT);
    setOnMouseMoved(mouse -> setCursor(handleAt(mouse).isPresent() ? Cursor.H_RESIZE : null));
    setOnMousePressed(mouse -> handleAt(mouse).ifPresent(handle -> grab(handle, mouse.getX())));
    setOnMouseDragged(
        mouse -> {
          if (drag != null) {
            drag.moveTo(valueAt.applyAsDouble(mouse.getX()));
          }
        });
    setOnMouseReleased(
        mouse -> {
          if (drag != null) {
            drag.commit();
          }
          drag = null;
          repaint();
        });
  }

  private void grab(Handle handle, double pressedX) {
    double value = handle.valueIn(shown.timing());
    double lap = shown.lapOf(handle);
    double perPixel = (handle == Handle.OFFSET ? -1 : 1) / scale / (handle.isShare() ? lap : 1);
    valueAt = x -> value + (x - pressedX) * perPixel;
    drag =
        HandleDrag.ofFollower(
            workbench, shown.state(), handle, value, lap, workbench.replay().rate());
  }

  void show(Shown next) {
    shown = next;
    paintNow();
  }

  @Override
  protected void paint(GraphicsContext g, Palette palette) {
    if (drag == null) {
      scale =
          Math.max(1, getWidth() - 2 * EDGE)
              / (1.3 * Math.max(0.2, Math.max(shown.lap(), shown.secondsAt(Handle.CROSSFADE))));
    }
    double start = x(Handle.EXIT_TIME);
    bar(g, shown.state(), EDGE, EDGE + shown.lap() * scale, 10, EDGE);
    bar(g, shown.next(), x(Handle.OFFSET), getWidth() - EDGE, LOWER, x(Handle.CROSSFADE));
    g.setFill(palette.highlight().deriveColor(0, 1, 1, 0.18));
    g.fillRect(start, 10, x(Handle.CROSSFADE) - start, LOWER + BAR - 10);
    HandleShapes.flag(g, start, 1, LOWER + BAR, true, palette.highlight());
    HandleShapes.bar(g, x(Handle.CROSSFADE), 18, LOWER + BAR - 6, palette.highlight());
    if (shown.nextLap() > 0) {
      HandleShapes.diamond(
          g, x(Handle.OFFSET), LOWER + BAR + 2, shown.timing().offset() > 0, palette.highlight());
    }
  }

  private static void bar(
      GraphicsContext g, String name, double left, double right, double top, double labelLeft) {
    Palette palette = Palette.current();
    g.setFill(palette.wash(palette.clip(name), 0.4));
    g.fillRoundRect(left, top, right - left, BAR, 6, 6);
    CanvasText.small()
        .draw(g, name, labelLeft + 7, top + BAR / 2, right - labelLeft - 9, palette.text());
  }

  private Optional<Handle> handleAt(MouseEvent mouse) {
    Handle small =
        mouse.getY() > LOWER + BAR - 6
            ? Handle.OFFSET
            : mouse.getY() < 16 ? Handle.EXIT_TIME : Handle.CROSSFADE;
    return Stream.of(small, Handle.CROSSFADE, Handle.EXIT_TIME)
        .filter(
            handle ->
                Math.abs(x(handle) - mouse.getX()) <= 6
                    && (!handle.isShare() || shown.lapOf(handle) > 0))
        .findFirst();
  }

  private double x(Handle handle) {
    return EDGE + shown.secondsAt(handle) * scale;
  }
}
