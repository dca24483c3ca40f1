package dev.segue.editor.timing.inspector;

import dev.segue.editor.timeline.Bubble;
import dev.segue.editor.timing.handles.ClipColours;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.HandleDrag;
import dev.segue.editor.ui.CanvasPane;
import dev.segue.editor.ui.Durations;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.Workbench;
import dev.segue.runtime.controller.CompiledLayer;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The picture of one change, with handles for its crossfade, hold, exit time and offset. */
final class TransitionStrip extends CanvasPane {
  private static final double SLOP = 2;

  private final Workbench workbench;
  private final Inspection inspection;
  private final Bubble bubble;
  private @Nullable StripLayout layout;
  private @Nullable Handle active;
  private @Nullable HandleDrag drag;
  private double pressedX;
  private double pressedValue;
  private double pixelsPerUnit;

  /** The bubble belongs to a pane that has more room than the strip. */
  TransitionStrip(Workbench workbench, Inspection inspection, Bubble bubble) {
    super("strip");
    this.workbench = workbench;
    this.inspection = inspection;
    this.bubble = bubble;
    setMinSize(0, StripLayout.HEIGHT);
    setPrefSize(0, StripLayout.HEIGHT);
    setOnMouseMoved(this::hover);
    setOnMouseExited(
        event -> {
          if (!event.isPrimaryButtonDown()) {
            rest();
          }
        });
    setOnMousePressed(
        press -> {
          if (press.getButton() == MouseButton.PRIMARY) {
            hover(press);
            pressedX = press.getX();
          }
        });
    setOnMouseDragged(this::drag);
    setOnMouseReleased(this::release);
  }

  void refresh() {
    paintNow();
  }

  /** Where a handle is on the screen. */
  Point2D screenPoint(Handle handle) {
    double y =
        switch (handle) {
          case CROSSFADE -> StripLayout.INCOMING_TOP;
          case MIN_HOLD -> StripLayout.HOLD_MIDDLE;
          case EXIT_TIME -> StripLayout.OUTGOING_TOP + 2;
          case OFFSET -> StripLayout.INCOMING_TOP + StripLayout.BAR - 6;
        };
    return localToScreen(Objects.requireNonNull(layout).x(handle), y);
  }

  @Override
  protected void paint(GraphicsContext g, Palette palette) {
    if (inspection.owners().isEmpty()) {
      return;
    }
    ShownChange transition = ShownChange.of(inspection);
    layout =
        drag != null && layout != null
            ? layout.showing(transition)
            : StripLayout.fit(transition, getWidth(), false);

    int layer = inspection.example().map(ChangeExample::layer).map(CompiledLayer::id).orElse(0);
    new StripPainter(g, palette, layout)
        .paint(
            ClipColours.of(
                palette, layer, inspection.example().map(ChangeExample::outgoingState).orElse(0)),
            ClipColours.of(
                palette, layer, inspection.example().map(ChangeExample::incomingState).orElse(1)),
            active);
  }

  private void hover(MouseEvent event) {
    StripLayout shown = layout;
    if (shown == null) {
      return;
    }
    Handle handle = shown.handleAt(event.getX(), event.getY()).orElse(null);
    if (handle != active) {
      active = handle;
      repaint();
    }
    setCursor(handle == null ? Cursor.DEFAULT : Cursor.H_RESIZE);
    say(handle == null ? markersAt(shown, event) : describe(shown.transition(), handle), event);
  }

  private String describe(ShownChange transition, Handle handle) {
    return handle.describe(
            transition.value(handle), transition.clipSeconds(handle), workbench.replay().rate())
        + switch (handle) {
          case CROSSFADE -> "";
          case MIN_HOLD -> "\nLater changes wait this long.";
          case EXIT_TIME -> "\nDrag right to let the outgoing clip play on.";
          case OFFSET -> "\nDrag left to start later in the incoming clip.";
        };
  }

  private static String markersAt(StripLayout shown, MouseEvent event) {
    return StripPainter.marks(shown).stream()
        .filter(
            mark ->
                event.getX() > mark.left() - 5
                    && event.getX() < mark.right() + 5
                    && event.getY() >= mark.top()
                    && event.getY() <= mark.top() + StripLayout.BAR + 2)
        .map(
            mark ->
                mark.marker().name()
                    + " at "
                    + Durations.seconds(mark.marker().time())
                    + (mark.marker().duration() > 0
                        ? " for " + Durations.seconds(mark.marker().duration())
                        : ""))
        .collect(Collectors.joining("\n"));
  }

  private void drag(MouseEvent event) {
    Handle handle = active;
    if (handle == null || layout == null || !event.isPrimaryButtonDown()) {
      return;
    }
    if (drag == null && Math.abs(event.getX() - pressedX) >= SLOP) {
      ShownChange transition = layout.transition();
      layout = StripLayout.fit(transition, getWidth(), handle == Handle.EXIT_TIME);
      pixelsPerUnit = layout.pixelsPerUnit(handle);
      pressedValue = transition.value(handle);
      drag =
          new HandleDrag(
              workbench,
              inspection.owners(),
              handle,
              pressedValue,
              transition.clipSeconds(handle),
              workbench.replay().rate());
    }
    if (drag != null) {
      drag.moveTo(pressedValue + (event.getX() - pressedX) / pixelsPerUnit);
      say(drag.isActive() ? drag.describe() : "", event);
    }
  }

  private void release(MouseEvent event) {
    if (!event.isPrimaryButtonDown()) {
      if (drag != null) {
        drag.commit();
      }
      drag = null;
      rest();
    }
  }

  private void rest() {
    active = null;
    bubble.hide();
    repaint();
  }

  private void say(String text, MouseEvent event) {
    Point2D at =
        bubble.getParent().sceneToLocal(localToScene(event.getX(), StripLayout.HEIGHT - 14));
    bubble.show(text, at.getX(), at.getY());
  }
}
