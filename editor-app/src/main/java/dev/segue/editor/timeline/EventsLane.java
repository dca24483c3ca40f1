package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timeline.lane.TimelineLane.Topic;
import dev.segue.editor.timing.handles.ClipColours;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.runtime.state.EventType;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.ReplayEvent;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** A filled arrow for each StateEnter, and below it a hollow one for each StateExit. */
record EventsLane(Timeline timeline, List<ReplayEvent> enters, List<ReplayEvent> exits)
    implements TimelineLane {
  private static final double SIZE = 7;

  /** Arrows nearer than this would be a smear, so they become strokes. */
  private static final double CROWDED = 5;

  static TimelineLane of(Timeline timeline, List<ReplayEvent> events) {
    Map<Boolean, List<ReplayEvent>> byType =
        events.stream()
            .collect(Collectors.partitioningBy(event -> event.eventType() == EventType.StateEnter));
    return new EventsLane(
        timeline, byType.getOrDefault(true, List.of()), byType.getOrDefault(false, List.of()));
  }

  @Override
  public String title() {
    return "Events";
  }

  @Override
  public double height() {
    return 22;
  }

  @Override
  public double roomyHeight() {
    return 32;
  }

  @Override
  public Topic topic() {
    return Topic.RECORD;
  }

  @Override
  public void paint(LaneCanvas canvas) {
    paint(canvas, enters, canvas.height() * 0.29, SIZE);
    paint(canvas, exits, canvas.height() * 0.73, -SIZE);
  }

  private void paint(LaneCanvas canvas, List<ReplayEvent> events, double y, double reach) {
    int shown =
        Ordered.firstAfter(events, ReplayEvent::frame, canvas.frameAt(canvas.width()))
            - Ordered.firstAfter(events, ReplayEvent::frame, canvas.frameAt(0));
    boolean crowded = shown * CROWDED > canvas.width();
    GraphicsContext g = canvas.g();
    g.setLineWidth(1);
    canvas.each(
        events,
        ReplayEvent::frame,
        ReplayEvent::frame,
        event -> {
          Color colour = ClipColours.of(canvas.palette(), event.layerId(), event.stateId());
          double x = canvas.x(event.frame()) + 0.5;
          double[] xs = {x, x + reach, x};
          double[] ys = {y - 4.5, y, y + 4.5};
          g.setFill(colour);
          g.setStroke(colour);
          if (crowded) {
            g.fillRect(x - 0.5, Math.rint(y - 3), 1, 6);
          } else if (reach > 0) {
            g.fillPolygon(xs, ys, 3);
          } else {
            g.strokePolygon(xs, ys, 3);
          }
        });
  }

  @Override
  public Optional<Grip> gripAt(LaneSpot spot) {
    boolean upper = spot.y() < spot.height() / 2;
    List<ReplayEvent> events = upper ? enters : exits;
    LaneSpot base =
        new LaneSpot(
            timeline,
            spot.axis(),
            spot.x() + (upper ? -SIZE : SIZE) / 2,
            spot.y(),
            spot.height(),
            false);
    return base.nearest(events, ReplayEvent::frame)
        .map(event -> Grip.of(describe(events, event.frame())).seekingTo(event.frame()));
  }

  private String describe(List<ReplayEvent> events, int frame) {
    return events
        .subList(
            Ordered.firstAfter(events, ReplayEvent::frame, frame - 1),
            Ordered.firstAfter(events, ReplayEvent::frame, frame))
        .stream()
        .map(
            event ->
                event.eventType()
                    + " "
                    + event.state()
                    + " on "
                    + timeline.layers().get(event.layerId()).layer().name())
        .collect(
            Collectors.joining(
                "\n", "", "\nframe " + frame + " · " + TimingWords.time(timeline.timeOf(frame))));
  }
}
