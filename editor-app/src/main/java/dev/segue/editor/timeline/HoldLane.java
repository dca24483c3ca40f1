package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.HandleShapes;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.editor.ui.Palette;
import dev.segue.tools.replay.Change;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.scene.paint.Color;

/** One layer's holds. A selected change has a handle here even while its hold is 0. */
record HoldLane(String title, Timeline timeline, LayerTimeline layer, TimingHandles handles)
    implements TimelineLane {
  /** How many changes before the pointer are searched for a handle. */
  private static final int NEARBY = 16;

  /** Layer 0 always has one; a higher layer, once it has a hold to show. */
  static List<TimelineLane> all(Timeline timeline, TimingHandles handles) {
    return timeline.layers().stream()
        .filter(layer -> layer.layer().id() == 0 || !layer.holds().spans().isEmpty())
        .<TimelineLane>map(
            layer ->
                new HoldLane(
                    layer.layer().id() == 0 ? "Hold" : "Hold: " + layer.layer().name(),
                    timeline,
                    layer,
                    handles))
        .toList();
  }

  @Override
  public Color titleColour(Palette palette) {
    return palette.warning();
  }

  @Override
  public double height() {
    return 16;
  }

  @Override
  public double roomyHeight() {
    return 24;
  }

  @Override
  public void paint(LaneCanvas canvas) {
    double middle = Math.rint(canvas.height() / 2);
    Palette palette = canvas.palette();
    canvas.each(
        layer.holds().spans(),
        hold ->
            canvas.bar(
                canvas.x(hold.start()),
                canvas.x(hold.end()),
                middle - 5,
                10,
                5,
                palette.wash(palette.warning(), 0.8)));
    if (WeightsLane.hasRoomForHandles(canvas.axis())) {
      List<Change> changes = layer.changes();
      int first =
          Math.max(0, Ordered.firstAfter(changes, Change::frame, canvas.frameAt(0)) - NEARBY);
      int past = Ordered.firstAfter(changes, Change::frame, canvas.frameAt(canvas.width()));
      for (Change change : changes.subList(first, past)) {
        if (isTunable(change) && handles.isSelected(change)) {
          double x = canvas.xAt(endOf(change));
          canvas.g().setFill(palette.wash(palette.warning(), 0.8));
          canvas
              .g()
              .fillRect(canvas.x(change.frame()), middle - 1, x - canvas.x(change.frame()), 1);
          HandleShapes.bar(canvas.g(), x, middle - 7, middle + 7, palette.highlight());
        }
      }
    }
  }

  @Override
  public Optional<Grip> gripAt(LaneSpot spot) {
    int after =
        Ordered.firstAfter(
            layer.changes(),
            Change::frame,
            timeline.frameAt(spot.axis().timeAt(spot.x() + LaneSpot.REACH)));
    Optional<Grip> handle =
        layer.changes().subList(Math.max(0, after - NEARBY), after).stream()
            .filter(change -> isTunable(change) && WeightsLane.hasRoomForHandles(spot.axis()))
            .filter(
                change ->
                    change.decision().timing().minHoldNanos() > 0 || handles.isSelected(change))
            .filter(change -> spot.distanceTo(endOf(change)) <= LaneSpot.REACH)
            .max(Comparator.comparing(handles::isSelected))
            .map(change -> handles.grip(change, Handle.MIN_HOLD, spot.shift()));
    return handle.or(
        () ->
            layer.holds().at(spot.frame()).map(hold -> handles.body(hold.value(), describe(hold))));
  }

  private String describe(Span<Change> hold) {
    String cause =
        handles.canTune(hold.value())
            ? " of " + TimingWords.change(timeline.controller().schema(), hold.value().decision())
            : "";
    return "Hold"
        + cause
        + ", until "
        + TimingWords.time(timeline.timeOf(hold.end()))
        + "\nOnly an urgent change passes it.";
  }

  private boolean isTunable(Change change) {
    return handles.canTune(change) && change.incoming() != null;
  }

  private long endOf(Change change) {
    return timeline.timeOf(change.frame()) + change.decision().timing().minHoldNanos();
  }
}
