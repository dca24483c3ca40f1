package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneDrag;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timing.handles.WindowDrag;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.Workbench;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.Nanos;
import dev.segue.tools.replay.Change;
import dev.segue.tools.replay.ClipWindow;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Mix;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleToLongFunction;
import javafx.scene.Cursor;

/** The windows of one layer's clips, where they fall as those play. */
record WindowLane(Workbench workbench, Timeline timeline, LayerTimeline layer)
    implements TimelineLane {
  /** A window from one time to another; {@code cut} is when the next state took over. */
  private record Placed(
      ClipSpec clip, ClipWindow window, double lap, long start, long end, long cut) {}

  static List<TimelineLane> all(Workbench workbench, Timeline timeline) {
    return timeline.layers().stream()
        .filter(
            layer ->
                !timeline.controller().inputs().isEmpty()
                    && layer.layer().clips().anyMatch(clip -> !ClipWindow.of(clip).isEmpty()))
        .<TimelineLane>map(layer -> new WindowLane(workbench, timeline, layer))
        .toList();
  }

  @Override
  public String title() {
    return "Windows"
        + (layer.layer().id() > 1
            ? " " + layer.layer().id()
            : layer.layer().id() == 0 ? " of base" : "");
  }

  @Override
  public double height() {
    return 18;
  }

  @Override
  public void paint(LaneCanvas canvas) {
    canvas.each(layer.mixes().spans(), span -> placed(span).forEach(open -> paint(canvas, open)));
  }

  private static void paint(LaneCanvas canvas, Placed open) {
    Palette palette = canvas.palette();
    double left = canvas.xAt(open.start());
    double right = canvas.xAt(open.end());
    double height = canvas.height() - 4;
    canvas.outline(left, right, 2, height, palette.wash(palette.success(), 0.5));
    if (open.cut() > open.start()) {
      double cut = Math.min(right, canvas.xAt(open.cut()));
      canvas.bar(left, cut, 2, height, 2, palette.wash(palette.success(), 0.6));
    }
    canvas.label(open.window().name(), left, right, canvas.height() / 2, palette.text());
  }

  @Override
  public Optional<Grip> gripAt(LaneSpot spot) {
    int after = Ordered.firstAfter(layer.mixes().spans(), Span::start, spot.frame());
    return layer.mixes().spans().subList(Math.max(0, after - 2), after).stream()
        .flatMap(span -> placed(span).stream())
        .flatMap(
            open ->
                WindowDrag.Part.at(spot.x(), spot.axis().x(open.start()), spot.axis().x(open.end()))
                    .map(part -> grip(open, part))
                    .stream())
        .findFirst();
  }

  private Grip grip(Placed open, WindowDrag.Part part) {
    String name = open.window().name() + " of " + open.clip().name();
    return Grip.of("The window " + name + "\nDrag it, or one of its ends.")
        .onDrag(
            part == WindowDrag.Part.BODY ? Cursor.MOVE : Cursor.H_RESIZE, () -> drag(open, part));
  }

  private LaneDrag drag(Placed open, WindowDrag.Part part) {
    WindowDrag drag = new WindowDrag(workbench, open.clip(), open.window(), part, open.lap());
    return new LaneDrag(
        (spot, nanos) -> {
          drag.moveBy(Nanos.toSeconds(nanos));
          return drag.describe();
        },
        drag::commit);
  }

  /** In the first lap, at the pace at which the state entered. */
  private List<Placed> placed(Span<Mix> span) {
    Change change = WeightsLane.causeOf(layer, span).orElse(null);
    if (change == null || !span.value().hasTarget() || change.incomingLap() == 0) {
      return List.of();
    }
    ClipSpec clip = span.value().parts().get(span.value().parts().size() - 1).clip();
    DoubleToLongFunction time =
        share ->
            timeline.timeOf(span.start())
                + Nanos.of((share - change.decision().timing().offset()) * change.incomingLap());
    return ClipWindow.of(clip).stream()
        .map(
            window ->
                new Placed(
                    clip,
                    window,
                    change.incomingLap(),
                    time.applyAsLong(window.start()),
                    time.applyAsLong(window.end()),
                    timeline.timeOf(span.end())))
        .toList();
  }
}
