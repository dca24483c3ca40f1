package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.tools.replay.Lane;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Request;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import dev.segue.tools.replay.Unplayed;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/**
 * The tags asked for in one dimension. Waits are hatched, and a request that never played has a
 * cross.
 */
final class TagLane implements TimelineLane {
  private static final double PAD = 2;
  private static final double CROSS = 13;

  private final Timeline timeline;
  private final int dimension;
  private final int hue;
  private final SpanEditing editing;
  private final List<Unplayed> unplayed;

  /** For each layer, the requests of this dimension that it kept waiting. */
  private final List<List<Request>> waits;

  private TagLane(Timeline timeline, int dimension, int hue, SpanEditing editing) {
    this.timeline = timeline;
    this.dimension = dimension;
    this.hue = hue;
    this.editing = editing;
    unplayed =
        timeline.unplayed().stream()
            .filter(item -> item.request().dimension() == dimension)
            .toList();
    waits =
        timeline.layers().stream()
            .map(
                layer ->
                    layer.requests().stream()
                        .filter(
                            request ->
                                request.dimension() == dimension
                                    && request.endFrame() > request.askedFrame())
                        .toList())
            .toList();
  }

  static List<TimelineLane> all(Timeline timeline, IntUnaryOperator hues, SpanEditing editing) {
    return IntStream.range(0, timeline.controller().schema().dimensions().size())
        .<TimelineLane>mapToObj(
            dimension -> new TagLane(timeline, dimension, hues.applyAsInt(dimension), editing))
        .toList();
  }

  @Override
  public String title() {
    return timeline.controller().schema().dimensions().get(dimension);
  }

  @Override
  public Color titleColour(Palette palette) {
    return palette.dimension(hue);
  }

  @Override
  public double height() {
    return 20;
  }

  @Override
  public double roomyHeight() {
    return 26;
  }

  @Override
  public void paint(LaneCanvas canvas) {
    Palette palette = canvas.palette();
    double height = canvas.height() - 2 * PAD;
    List<Span<Integer>> spans = timeline.askedTags(dimension).spans();
    Color fill = palette.wash(palette.dimension(hue), 0.32);
    canvas.each(
        spans,
        span -> canvas.bar(canvas.x(span.start()), canvas.x(span.end()) - 1, PAD, height, 4, fill));
    for (List<Request> requests : waits) {
      canvas.each(
          requests,
          Request::askedFrame,
          Request::endFrame,
          wait ->
              canvas.hatch(
                  canvas.x(wait.askedFrame()),
                  canvas.x(wait.endFrame()),
                  PAD,
                  height,
                  palette.warning()));
    }
    canvas.each(
        spans,
        span -> {
          double left =
              canvas.x(span.start()) + (unplayedAt(span.start()).isPresent() ? CROSS - 2 : 0);
          // Stripes make a name hard to read, so it stands after them where there is room.
          double clear = waitAt(span.start()).map(wait -> canvas.x(wait.endFrame())).orElse(left);
          String name = name(span.value());
          boolean fits = canvas.x(span.end()) - clear > CanvasText.small().width(name) + 8;
          canvas.label(
              name,
              fits ? Math.max(left, clear) : left,
              canvas.x(span.end()),
              canvas.height() / 2,
              palette.text());
        });
    canvas.each(
        unplayed,
        Unplayed::frame,
        Unplayed::frame,
        item -> cross(canvas, canvas.x(item.frame()) + CROSS / 2 + 1));
    editing
        .selectedIn(timeline, dimension)
        .ifPresent(
            span ->
                canvas.outline(
                    canvas.x(span.start()),
                    canvas.x(span.end()) - 1,
                    PAD,
                    height,
                    palette.highlight()));
  }

  private static void cross(LaneCanvas canvas, double x) {
    GraphicsContext g = canvas.g();
    double y = canvas.height() / 2;
    g.setStroke(canvas.palette().danger());
    g.setLineWidth(2);
    g.strokeLine(x - 3, y - 3, x + 3, y + 3);
    g.strokeLine(x - 3, y + 3, x + 3, y - 3);
  }

  @Override
  public Optional<Grip> gripAt(LaneSpot spot) {

    Lane<Integer> lane = timeline.askedTags(dimension);
    Optional<Span<Integer>> under = lane.at(spot.frame());
    String wait = waitAt(spot.frame()).map(this::describe).orElse("");
    if (!spot.shift()) {
      Optional<Span<Integer>> near =
          under
              .or(() -> spot.nearest(lane.spans(), Span::start))
              .or(() -> spot.nearest(lane.spans(), Span::end));
      if (near.isPresent()) {
        Span<Integer> span = near.get();
        return Optional.of(
            editing.grip(
                dimension, span, SpanEditing.partAt(span, spot), describe(span) + wait, spot));
      }
    }
    return Optional.of(
        editing.drawGrip(dimension, spot, "Drag to ask for a " + title() + " tag here." + wait));
  }

  private String describe(Span<Integer> span) {
    return name(span.value())
        + ", "
        + TimingWords.time(timeline.timeOf(span.start()))
        + " to "
        + TimingWords.time(timeline.timeOf(Math.min(span.end(), timeline.frameCount() - 1)))
        + unplayedAt(span.start()).map(item -> "\n" + TimingWords.fate(timeline, item)).orElse("");
  }

  private String describe(Request wait) {
    return "\n"
        + name(wait.from())
        + " → "
        + name(wait.to())
        + " waits "
        + TimingWords.length(timeline.timeOf(wait.endFrame()) - timeline.timeOf(wait.askedFrame()))
        + ".";
  }

  private Optional<Request> waitAt(int frame) {
    for (List<Request> requests : waits) {
      int index = Ordered.firstAfter(requests, Request::endFrame, frame);
      if (index < requests.size() && requests.get(index).askedFrame() <= frame) {
        return Optional.of(requests.get(index));
      }
    }
    return Optional.empty();
  }

  private Optional<Unplayed> unplayedAt(int frame) {
    int index = Ordered.firstAfter(unplayed, Unplayed::frame, frame - 1);
    return index < unplayed.size() && unplayed.get(index).frame() == frame
        ? Optional.of(unplayed.get(index))
        : Optional.empty();
  }

  private String name(int tag) {
    return TimingWords.tag(timeline.controller().schema(), dimension, tag);
  }
}
