package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timing.handles.ClipColours;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.HandleShapes;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.model.FadeCurve;
import dev.segue.model.trace.FrameClock;
import dev.segue.runtime.controller.Decision.Outcome;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.Timing;
import dev.segue.tools.replay.Change;
import dev.segue.tools.replay.ControllerCursor;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Mix;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.shape.StrokeLineJoin;

/** One layer's clips, each as high as its weight, with the handles of the fades between them. */
record WeightsLane(
    Timeline timeline, LayerTimeline layer, TimingHandles handles, ControllerCursor cursor)
    implements TimelineLane {
  private static final double PAD = 3;
  private static final int CURVE_POINTS = 12;
  private static final double DENSE = 5;
  private static final double LEAST_PIXELS_A_SECOND = 12;
  private static final int NEARBY = 16;

  static List<TimelineLane> all(Timeline timeline, TimingHandles handles) {
    ControllerCursor cursor = new ControllerCursor(timeline);
    return timeline.layers().stream()
        .<TimelineLane>map(layer -> new WeightsLane(timeline, layer, handles, cursor))
        .toList();
  }

  /** Further out, a pixel is several frames, and handles would bury the lane. */
  static boolean hasRoomForHandles(TimeAxis axis) {
    return axis.x(axis.left() + FrameClock.SECOND) >= LEAST_PIXELS_A_SECOND;
  }

  @Override
  public String title() {
    return layer.layer().name();
  }

  @Override
  public double height() {
    return layer.layer().id() == 0 ? 32 : 24;
  }

  @Override
  public double roomyHeight() {
    return layer.layer().id() == 0 ? 66 : 40;
  }

  @Override
  public void paint(LaneCanvas canvas) {
    canvas.g().setLineJoin(StrokeLineJoin.ROUND);
    canvas.each(layer.mixes().spans(), span -> paintMix(canvas, span));
    canvas.each(layer.mixes().spans(), span -> paintName(canvas, span));
    if (hasRoomForHandles(canvas.axis()) && !canvas.isFolded()) {
      canvas.each(
          layer.mixes().spans(),
          span ->
              causeOf(layer, span)
                  .filter(handles::isSelected)
                  .ifPresent(change -> paintHandles(canvas, change)));
    }
  }

  private void paintMix(LaneCanvas canvas, Span<Mix> span) {
    Mix mix = span.value();
    double left = canvas.x(span.start());
    double right = canvas.x(span.end());
    if (right - left >= DENSE) {
      for (int part = 0; part < mix.parts().size(); part++) {
        paintPart(canvas, span, part);
      }
    } else if (mix.hasTarget()) {
      Color colour = colourOf(canvas.palette(), mix.parts().get(mix.parts().size() - 1));
      canvas.bar(
          left, right, PAD, canvas.height() - 2 * PAD, 0, canvas.palette().wash(colour, 0.5));
    }
  }

  private void paintPart(LaneCanvas canvas, Span<Mix> span, int part) {
    Mix mix = span.value();
    long start = Math.max(timeline.timeOf(span.start()), canvas.axis().timeAt(-DENSE));
    long end = Math.min(timeline.timeOf(span.end()), canvas.axis().timeAt(canvas.width() + DENSE));
    long fadeEnd = Math.max(start, Math.min(end, mix.fadeStart() + mix.fadeLength()));
    long last = mix.weight(part, fadeEnd) > 0 ? end : fadeEnd;
    if (last <= start) {
      return;
    }
    int steps = mix.curve() == FadeCurve.Linear ? 1 : CURVE_POINTS;
    double[] xs = new double[steps + 4];
    double[] ys = new double[steps + 4];
    double floor = canvas.height() - PAD - 0.5;
    for (int i = 0; i <= steps + 1; i++) {
      long time = i > steps ? last : start + (fadeEnd - start) * i / steps;
      xs[i] = i == 0 || i >= steps ? canvas.xAt(time) : canvas.axis().x(time);
      ys[i] = floor - mix.weight(part, time) * (floor - PAD - 0.5);
    }
    xs[steps + 2] = xs[steps + 1];
    xs[steps + 3] = xs[0];
    ys[steps + 2] = floor;
    ys[steps + 3] = floor;
    GraphicsContext g = canvas.g();
    Color colour = colourOf(canvas.palette(), mix.parts().get(part));
    g.setFill(colour.deriveColor(0, 1, 1, 0.28));
    g.fillPolygon(xs, ys, xs.length);
    g.setStroke(colour);
    g.setLineWidth(1);
    g.strokePolyline(xs, ys, steps + 2);
    g.strokeLine(xs[0], floor, xs[steps + 1], floor);
    if (mix.fadeLength() == 0) {
      g.strokeLine(xs[0] + 0.5, floor, xs[0] + 0.5, ys[0]);
    }
  }

  /** A name stays within its own mix, from where its clip leads, so no two can meet. */
  private void paintName(LaneCanvas canvas, Span<Mix> span) {
    Mix mix = span.value();
    double start = canvas.x(span.start());
    double right = canvas.x(span.end());
    Palette palette = canvas.palette();
    if (mix.hasTarget()) {
      String name = mix.parts().get(mix.parts().size() - 1).label();

      double latest = right - CanvasText.small().width(name) - 9;
      double left =
          Math.max(start, Math.min(canvas.xAt(mix.fadeStart() + mix.fadeLength()), latest));
      canvas.label(
          name,
          left < latest ? left + 1 : left - 2,
          right + 2,
          canvas.height() / 2,
          palette.text());
    } else if (layer.layer().id() == 0) {
      canvas.label(
          mix.parts().isEmpty() ? "no clip" : "no clip: frozen",
          start,
          right,
          canvas.height() / 2,
          palette.muted());
    }
  }

  private void paintHandles(LaneCanvas canvas, Change change) {
    GraphicsContext g = canvas.g();
    Color colour = canvas.palette().highlight();
    Timing timing = change.decision().timing();
    double bottom = canvas.height() - PAD;
    if (has(change, Handle.CROSSFADE)) {
      HandleShapes.bar(
          g, canvas.xAt(timeOf(change, Handle.CROSSFADE)), PAD + 5, bottom - 5, colour);
    }
    if (has(change, Handle.EXIT_TIME)) {
      HandleShapes.flag(g, canvas.x(change.frame()), 1, bottom, timing.exitTime() > 0, colour);
    }
    if (has(change, Handle.OFFSET)) {
      double x = canvas.xAt(timeOf(change, Handle.OFFSET));
      g.setFill(colour);
      g.fillRect(x, bottom - 3, canvas.x(change.frame()) - x, 1);
      HandleShapes.diamond(g, x, bottom - 2.5, timing.offset() > 0, colour);
    }
  }

  @Override
  public Optional<Grip> gripAt(LaneSpot spot) {
    return handleAt(spot)
        .or(() -> layer.mixes().at(spot.frame()).flatMap(span -> body(span, spot)));
  }

  private Optional<Grip> body(Span<Mix> span, LaneSpot spot) {
    Mix mix = span.value();
    return mix.parts().isEmpty()
        ? Optional.empty()
        : causeOf(layer, span)
            .map(change -> handles.body(change, describe(mix, change, spot)))
            .or(() -> Optional.of(Grip.of(weights(mix, spot))));
  }

  /** The end of any fade can be grabbed; the smaller handles, once their change is selected. */
  private Optional<Grip> handleAt(LaneSpot spot) {
    if (!hasRoomForHandles(spot.axis())) {
      return Optional.empty();
    }
    List<Change> near =
        Stream.of(layer.changes(), layer.followers())
            .flatMap(
                changes -> {
                  int index = Ordered.firstAfter(changes, Change::frame, spot.frame());
                  return changes
                      .subList(
                          Math.max(0, index - NEARBY), Math.min(changes.size(), index + NEARBY))
                      .stream();
                })
            .toList();
    Handle small =
        spot.y() < 10
            ? Handle.EXIT_TIME
            : spot.y() > spot.height() - 11 ? Handle.OFFSET : Handle.CROSSFADE;
    return Stream.of(small, Handle.CROSSFADE)
        .flatMap(
            handle ->
                near.stream()
                    .filter(
                        change ->
                            has(change, handle)
                                && spot.distanceTo(timeOf(change, handle)) <= LaneSpot.REACH)
                    .filter(change -> handle == Handle.CROSSFADE || handles.isSelected(change))
                    .max(
                        Comparator.comparing(handles::isSelected)
                            .thenComparing(change -> -spot.distanceTo(timeOf(change, handle))))
                    .map(change -> handles.grip(change, handle, spot.shift()))
                    .stream())
        .findFirst();
  }

  private boolean has(Change change, Handle handle) {
    boolean fadesOut =
        layer.layer().id() > 0 && change.incoming() == null && change.outgoing() != null;
    if (!handles.canTune(change) || change.decision().outcome() == Outcome.SAME_CLIP) {
      return false;
    }
    return switch (handle) {
      case EXIT_TIME -> change.outgoingLap() > 0;
      case OFFSET ->
          change.incomingLap() > 0
              && !Handle.isInPhase(
                  change.decision().timing().sync(), change.outgoing(), change.incoming());
      default -> change.incoming() != null || fadesOut;
    };
  }

  /** An offset's handle stands where its clip would have begun. */
  private long timeOf(Change change, Handle handle) {
    Timing timing = change.decision().timing();
    return timeline.timeOf(change.frame())
        + switch (handle) {
          case CROSSFADE -> timing.crossfadeNanos();
          case OFFSET -> -Nanos.of(timing.offset() * change.incomingLap());
          default -> 0;
        };
  }

  private String describe(Mix mix, Change change, LaneSpot spot) {
    String cause =
        change.isFollower()
            ? "\nby itself. Click to tune it."
            : handles.canTune(change)
                ? "\nafter "
                    + TimingWords.change(timeline.controller().schema(), change.decision())
                    + ". Click to tune it."
                : "";
    return weights(mix, spot) + sharesAt(mix, spot.frame(), "\n") + cause;
  }

  /** The shares of a mix's target on a frame, if that is a blend. */
  private String sharesAt(Mix mix, int frame, String lead) {
    boolean blends =
        mix.hasTarget() && mix.parts().get(mix.parts().size() - 1).motion().space() != null;
    StateCopy target = blends ? cursor.at(frame).layer(layer.layer().id()).mixer().target() : null;
    return target == null ? "" : lead + TimingWords.shares(target);
  }

  @Override
  public String captionAt(int frame) {
    return layer.mixes().at(frame).map(span -> sharesAt(span.value(), frame, "")).orElse("");
  }

  private String weights(Mix mix, LaneSpot spot) {
    long time = timeline.timeOf(spot.frame());
    String text =
        IntStream.range(0, mix.parts().size())
            .filter(part -> mix.weight(part, time) > 0)
            .mapToObj(
                part ->
                    mix.parts().get(part).label() + " " + TimingWords.share(mix.weight(part, time)))
            .collect(Collectors.joining(", "));
    return text.isEmpty() ? "No clip" : text;
  }

  static Optional<Change> causeOf(LayerTimeline layer, Span<Mix> span) {
    return layer.followerAt(span.start()).or(() -> layer.changeBefore(span.start()));
  }

  private Color colourOf(Palette palette, Mix.Part part) {
    return part.frozen()
        ? palette.muted()
        : ClipColours.of(palette, layer.layer().id(), part.stateId());
  }
}
