package dev.segue.editor.review.analysis;

import dev.segue.editor.graph.paint.TransitionHeat;
import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSource;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timeline.lane.TimelineLane.Topic;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.workbench.Workbench;
import dev.segue.tools.quality.Fault;
import dev.segue.tools.quality.Measurement;
import dev.segue.tools.quality.Rater;
import dev.segue.tools.quality.TraceQuality;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Optional;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/**
 * A lane for the worst fault of the feet and one for pop, with a bar for each transition as the
 * trace played it.
 */
final class QualityLanes implements LaneSource {
  private final Workbench workbench;
  private final Analysis analysis;
  private final Deferred measuring;
  private final ObjectProperty<List<Span<Measurement>>> measured =
      new SimpleObjectProperty<>(List.of());
  private @Nullable Timeline requested;
  private String traceName = "";

  QualityLanes(Workbench workbench, Analysis analysis) {
    this.workbench = workbench;
    this.analysis = analysis;
    measuring = new Deferred(workbench);
  }

  @Override
  public List<Observable> dependencies() {
    return List.of(measured, analysis.showsHeat());
  }

  /** The last bars stay up during an edit, until the new ones are ready. */
  @Override
  public List<TimelineLane> lanes(Timeline timeline) {
    Rater rater = analysis.rater();
    if (!analysis.showsHeat().get() || rater.archetype().skeleton().jointCount() == 0) {
      return List.of();
    }
    if (!timeline.equals(requested)
        && timeline.controller().equals(rater.archetype().controller())) {
      requested = timeline;
      String name = workbench.traces().source().name();
      measuring.run(
          progress -> TraceQuality.of(rater, timeline, () -> progress.report(0)),
          spans -> {
            traceName = name;
            measured.set(spans);
          });
    }
    List<Span<Measurement>> spans =
        traceName.equals(workbench.traces().source().name()) ? measured.get() : List.of();
    return List.of(
        new Bars("Feet", spans, List.of(Fault.Slide, Fault.Sink, Fault.Hover, Fault.Left)),
        new Bars("Pop", spans, List.of(Fault.Pop)));
  }

  private record Bars(String title, List<Span<Measurement>> spans, List<Fault> faults)
      implements TimelineLane {
    @Override
    public double height() {
      return 14;
    }

    @Override
    public double roomyHeight() {
      return 24;
    }

    @Override
    public Topic topic() {
      return Topic.FAULTS;
    }

    @Override
    public void paint(LaneCanvas canvas) {
      canvas.each(
          spans,
          span -> {
            Fault fault = span.value().worstOf(faults);
            double level = span.value().severity(fault);
            double height = Math.rint(1 + level * (canvas.height() - 3));
            double right = canvas.x(span.end());
            canvas.bar(
                canvas.x(span.start()),
                right,
                canvas.height() - 1 - height,
                height,
                1,
                new TransitionHeat.Rating(level, "").colour(canvas.palette()));
            int next = Ordered.firstAfter(spans, Span::start, span.start());
            double room =
                (next < spans.size() ? canvas.x(spans.get(next).start()) : canvas.width()) - right;
            String label =
                (faults.size() > 1 ? fault.label() + " " : "")
                    + fault.format(fault.in(span.value()));
            if (level >= Fault.NOTICED && CanvasText.small().width(label) + 8 < room) {
              CanvasText.small()
                  .draw(
                      canvas.g(),
                      label,
                      right + 3,
                      canvas.height() / 2,
                      room,
                      canvas.palette().muted());
            }
          });
    }

    @Override
    public Optional<Grip> gripAt(LaneSpot spot) {
      int index = Ordered.firstAfter(spans, Span::start, spot.frame()) - 1;
      return index >= 0 && spans.get(index).contains(spot.frame())
          ? Optional.of(
              Grip.of(
                      "This instance, as the trace played it: "
                          + spans.get(index).value().describe())
                  .seekingTo(spans.get(index).start()))
          : Optional.empty();
    }
  }
}
