package dev.segue.editor.preview.world;

import dev.segue.editor.preview.drive.ValueRanges;
import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.timeline.lane.TimelineLane.Topic;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ProceduralValue;
import dev.segue.model.ValueDefinition;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.TraceRow;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import javafx.scene.Cursor;

/** One of a trace's values over time. */
record ValueCurve(Workbench workbench, ProceduralValue value, List<Step> steps)
    implements TimelineLane {
  /** The value from a frame on. */
  record Step(int frame, double value) {}

  /** The steps of every value that a trace reports, by {@link Names#key}. */
  static Map<String, List<Step>> stepsOf(Timeline timeline) {
    Map<String, List<Step>> steps = new LinkedHashMap<>();
    List<String> declared =
        timeline.controller().values().stream().map(ValueDefinition::name).toList();
    Map<String, Boolean> isValue = new HashMap<>();
    for (TraceRow row : timeline.trace().rows()) {
      BiConsumer<String, Double> report =
          (name, number) ->
              steps
                  .computeIfAbsent(Names.key(name), key -> new ArrayList<>())
                  .add(new Step(timeline.frameAt(row.t()), number));
      // A table has its values among the tags.
      for (Map.Entry<String, String> cell : row.set().entrySet()) {
        if (isValue.computeIfAbsent(cell.getKey(), name -> Names.indexOf(declared, name) >= 0)) {
          double number = Numbers.typed(cell.getValue());
          if (!Double.isNaN(number)) {
            report.accept(cell.getKey(), number);
          }
        }
      }
      row.values().forEach(report);
    }
    return steps;
  }

  @Override
  public String title() {
    return value.name();
  }

  @Override
  public double height() {
    return 16;
  }

  @Override
  public double roomyHeight() {
    return 30;
  }

  @Override
  public Topic topic() {
    return Topic.DETAIL;
  }

  @Override
  public void paint(LaneCanvas canvas) {
    canvas.curve(frame -> ValueRanges.share(value, at(frame)), canvas.palette().accent());
  }

  @Override
  public Optional<Grip> gripAt(LaneSpot spot) {
    return Optional.of(
        Grip.of(value.name() + " " + Numbers.rounded(at(spot.frame()), 3) + "\nDrag to draw it.")
            .onDrag(Cursor.CROSSHAIR, () -> ValueStroke.begin(workbench, value, spot))
            .withMenu(
                () ->
                    List.of(Controls.item("Clear " + value.name(), () -> clear(spot.timeline())))));
  }

  private void clear(Timeline timeline) {
    Path file = workbench.editableTrace();
    workbench.edit(
        "Clear " + value.name(),
        workspace ->
            workspace.withTrace(
                file,
                ValueStroke.over(timeline, value.name(), 0, Integer.MAX_VALUE, new TreeMap<>())));
  }

  double at(int frame) {
    int next = Ordered.firstAfter(steps, Step::frame, frame);
    return next == 0 || Double.isNaN(steps.get(next - 1).value())
        ? value.initial()
        : steps.get(next - 1).value();
  }
}
