package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneDrag;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.workbench.Workbench;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/**
 * Turns the mouse over the lanes into scrubbing, panning, zooming, and the drags that lanes offer.
 */
final class LaneMouse {
  /** A press that moves less than this is a click. */
  private static final double SLOP = 3;

  private static final double ZOOM_A_PIXEL = 1.006;

  private final Workbench workbench;
  private final LaneArea area;
  private final Bubble bubble = new Bubble();
  private final ContextMenu menu = new ContextMenu();
  private Consumer<MouseEvent> onDrag = event -> {};
  private Runnable onRelease = () -> {};
  private Runnable beforePress = () -> {};
  private @Nullable LaneDrag drag;
  private Point2D pointer = Point2D.ZERO;

  LaneMouse(Workbench workbench, LaneArea area) {
    this.workbench = workbench;
    this.area = area;
    area.getChildren().add(bubble);
    Canvas canvas = area.canvas();
    canvas.setOnMouseMoved(this::hover);
    canvas.setOnMouseExited(event -> bubble.hide());
    canvas.setOnMousePressed(this::press);
    canvas.setOnMouseDragged(event -> onDrag.accept(event));
    canvas.setOnMouseReleased(this::release);
    canvas.setOnScroll(this::wheel);
    canvas.setOnZoom(
        pinch ->
            area.setAxis(
                area.axis().zoomed(pinch.getZoomFactor(), pinch.getX() - TimelinePainter.LEFT)));
    workbench.document().workspaceProperty().addListener((property, before, now) -> bubble.hide());
  }

  /** Runs before a lane sees a press of the primary button. */
  void beforePress(Runnable work) {
    beforePress = work;
  }

  /** Opens a menu at the pointer. */
  void showMenu(List<MenuItem> items) {
    if (!items.isEmpty()) {
      bubble.hide();
      menu.getItems().setAll(items);
      menu.show(area, pointer.getX(), pointer.getY());
    }
  }

  private void hover(MouseEvent event) {
    Optional<Grip> grip = gripAt(event);
    Optional<LaneStack.Row> title = titleAt(event);
    area.canvas()
        .setCursor(title.isPresent() ? Cursor.HAND : grip.map(Grip::cursor).orElse(Cursor.DEFAULT));
    String hint =
        title
            .map(
                row ->
                    row.lane().title() + (row.folded() ? "\nClick to unfold." : "\nClick to fold."))
            .or(() -> grip.map(Grip::hint))
            .orElse("");
    bubble.show(menu.isShowing() ? "" : hint, event.getX(), event.getY());
  }

  private void press(MouseEvent event) {
    menu.hide();
    bubble.hide();
    if (drag != null) {
      return;
    }
    onDrag = moved -> {};
    onRelease = () -> {};
    if (event.getButton() != MouseButton.PRIMARY) {
      pan(event);
    } else if (titleAt(event).isPresent()) {
      area.toggleFold(titleAt(event).orElseThrow().lane());
    } else if (event.getY() < TimelinePainter.RULER && event.isShiftDown()) {
      int anchor = frameAt(event);
      area.range().set(null);
      onDrag = moved -> area.range().set(FrameRange.between(anchor, frameAt(moved)));
    } else {
      Grip grip = gripAt(event).orElse(Grip.of(""));
      beforePress.run();
      take(grip, event);
    }
  }

  private void take(Grip grip, MouseEvent press) {
    Supplier<LaneDrag> start = grip.drag();
    if (start == null) {
      workbench.transport().playing().set(false);
      workbench.transport().seek(Objects.requireNonNullElseGet(grip.frame(), () -> frameAt(press)));
      onDrag = this::scrub;
    } else {
      long pressed = timeAt(press);
      LaneStack.Row row = area.rowAt(press.getY()).orElseThrow();
      double top = area.topOf(row);
      onDrag =
          moved -> {
            if (drag == null
                && Math.hypot(
                        moved.getX() - press.getX(),
                        grip.cursor() == Cursor.CROSSHAIR ? moved.getY() - press.getY() : 0)
                    >= SLOP) {
              drag = start.get();
            }
            if (drag != null && workbench.document().isInGesture()) {
              String words =
                  drag.move().to(spotOf(moved, top, row.height()), timeAt(moved) - pressed);
              bubble.show(words, moved.getX(), press.getY());
            }
          };
    }
    grip.press().run();
  }

  /** Past either edge, the view moves along. */
  private void scrub(MouseEvent event) {
    double x = event.getX() - TimelinePainter.LEFT;
    double beyond = x - Math.max(0, Math.min(x, area.axis().width()));
    area.setAxis(area.axis().panned(beyond / 4));
    workbench.transport().seek(area.timeline().frameAt(area.axis().timeAt(x - beyond)));
  }

  /** The secondary button opens a menu if it is let go where it was pressed. */
  private void pan(MouseEvent press) {
    TimeAxis from = area.axis();
    double[] lastY = {press.getY()};
    if (press.getButton() == MouseButton.SECONDARY) {
      gripAt(press).ifPresent(grip -> onRelease = () -> showMenu(grip.menu().get()));
    }
    onDrag =
        moved -> {
          if (!moved.isStillSincePress()) {
            onRelease = () -> {};
          }
          area.setAxis(from.panned(press.getX() - moved.getX()));
          area.scrollBy(lastY[0] - moved.getY());
          lastY[0] = moved.getY();
        };
  }

  private void release(MouseEvent event) {
    if (event.isPrimaryButtonDown()) {
      return;
    }
    pointer = new Point2D(event.getScreenX(), event.getScreenY());
    LaneDrag ended = drag;
    drag = null;
    bubble.hide();
    if (ended != null && workbench.document().isInGesture()) {
      ended.release().run();
    }
    onRelease.run();
    onRelease = () -> {};
    onDrag = moved -> {};
  }

  private void wheel(ScrollEvent event) {
    double x = event.getX() - TimelinePainter.LEFT;
    if (Math.abs(event.getDeltaX()) > Math.abs(event.getDeltaY()) || event.isShiftDown()) {
      area.setAxis(area.axis().panned(-event.getDeltaX() - event.getDeltaY()));
    } else if (x < 0) {
      area.scrollBy(-event.getDeltaY());
    } else {
      area.setAxis(area.axis().zoomed(Math.pow(ZOOM_A_PIXEL, event.getDeltaY()), x));
    }
    bubble.hide();
    event.consume();
  }

  private Optional<LaneStack.Row> titleAt(MouseEvent event) {
    return event.getX() < TimelinePainter.LEFT - LaneSpot.REACH
        ? area.rowAt(event.getY())
        : Optional.empty();
  }

  private Optional<Grip> gripAt(MouseEvent event) {
    return area.rowAt(event.getY())
        .filter(row -> !row.folded() && titleAt(event).isEmpty())
        .filter(row -> row.lane() instanceof SceneLanes.Lane || isOverFrames(event))
        .flatMap(row -> row.lane().gripAt(spotOf(event, area.topOf(row), row.height())));
  }

  /** A scene may begin before the character that is followed, and go on after it. */
  private boolean isOverFrames(MouseEvent event) {
    TimeAxis own = TimeAxis.of(area.timeline(), 1);
    double x = event.getX() - TimelinePainter.LEFT;
    return area.timeline().frameCount() > 0
        && x >= area.axis().x(own.start()) - LaneSpot.REACH
        && x <= area.axis().x(own.end()) + TimelinePainter.RIGHT;
  }

  private LaneSpot spotOf(MouseEvent event, double laneTop, double laneHeight) {
    return new LaneSpot(
        area.timeline(),
        area.axis(),
        event.getX() - TimelinePainter.LEFT,
        event.getY() - laneTop,
        laneHeight,
        event.isShiftDown());
  }

  private long timeAt(MouseEvent event) {
    return area.axis().timeAt(event.getX() - TimelinePainter.LEFT);
  }

  private int frameAt(MouseEvent event) {
    return area.timeline().frameAt(timeAt(event));
  }
}
