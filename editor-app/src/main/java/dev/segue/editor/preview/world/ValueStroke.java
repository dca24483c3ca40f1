package dev.segue.editor.preview.world;

import dev.segue.editor.document.Gesture;
import dev.segue.editor.preview.drive.ValueRanges;
import dev.segue.editor.timeline.lane.LaneDrag;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timing.handles.RowTimes;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ProceduralValue;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceRow;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Draws over a value's curve with the mouse. The whole stroke is one undo step. */
final class ValueStroke {
  private final ProceduralValue range;
  private final Timeline timeline;
  private final Path file;
  private final Gesture gesture;
  private final TreeMap<Integer, Double> drawn = new TreeMap<>();
  private int frame;
  private double value;

  private ValueStroke(Workbench workbench, ProceduralValue range, LaneSpot start) {
    this.range = range;
    timeline = start.timeline();
    file = workbench.editableTrace();
    gesture = workbench.document().begin("Draw " + range.name());
    frame = start.frame();
    value = valueAt(start);
  }

  static LaneDrag begin(Workbench workbench, ProceduralValue range, LaneSpot start) {
    ValueStroke stroke = new ValueStroke(workbench, range, start);
    return new LaneDrag((spot, nanos) -> stroke.drawTo(spot), stroke.gesture::commit);
  }

  private String drawTo(LaneSpot spot) {
    int to = spot.frame();
    double reached = valueAt(spot);
    for (int at = Math.min(frame, to); at <= Math.max(frame, to); at++) {
      double between =
          to == frame ? reached : value + (reached - value) * (at - frame) / (to - frame);
      drawn.put(at, Math.round(100 * between) / 100.0);
    }
    frame = to;
    value = reached;
    gesture.update(
        workspace ->
            workspace.withTrace(
                file, over(timeline, range.name(), drawn.firstKey(), drawn.lastKey(), drawn)));
    return range.name() + " " + Numbers.rounded(value, 2);
  }

  /** The trace with these reports of a value in place of those from one frame to another. */
  static Trace over(
      Timeline timeline, String name, int first, int last, SortedMap<Integer, Double> reports) {
    Trace trace = timeline.trace();
    boolean recorded = trace.header().isRecorded();
    TreeMap<Integer, List<TraceRow>> frames = new TreeMap<>();
    for (int i = 0; i < trace.rows().size(); i++) {
      TraceRow row = trace.rows().get(i);
      int at = recorded ? i : (int) trace.header().clock().frameAt(row.t());
      TraceRow kept = at >= first && at <= last ? with(row, name, null) : row;
      if (recorded || kept.equals(row) || !kept.equals(TraceRow.DEFAULT.withT(row.t()))) {
        frames.computeIfAbsent(at, unused -> new ArrayList<>()).add(kept);
      }
    }
    double before = Double.NaN;
    for (Map.Entry<Integer, Double> report : reports.entrySet()) {
      if (report.getValue() != before) {
        List<TraceRow> rows =
            frames.computeIfAbsent(
                report.getKey(),
                at ->
                    new ArrayList<>(
                        List.of(TraceRow.DEFAULT.withT(RowTimes.of(trace.header().clock(), at)))));
        rows.set(0, with(rows.get(0), name, report.getValue()));
      }
      before = report.getValue();
    }
    // With no duration a trace ends a second after its last row, which has now moved.
    return new Trace(
        recorded
            ? trace.header()
            : trace
                .header()
                .withDuration(timeline.timeOf(timeline.frameCount() - 1) - trace.header().start()),
        frames.values().stream().flatMap(List::stream).toList());
  }

  private static TraceRow with(TraceRow row, String name, @Nullable Double number) {
    Map<String, Double> values = new LinkedHashMap<>(row.values());
    values.keySet().removeIf(key -> Names.same(key, name));
    if (number != null) {
      values.put(name, number);
    }
    // A table has its values among the tags.
    Map<String, String> cells = new LinkedHashMap<>(row.set());
    cells
        .entrySet()
        .removeIf(
            cell ->
                Names.same(cell.getKey(), name) && !Double.isNaN(Numbers.typed(cell.getValue())));
    return row.withValues(values).withSet(cells);
  }

  private double valueAt(LaneSpot spot) {
    return ValueRanges.at(range, (spot.height() - 2 - spot.y()) / (spot.height() - 4));
  }
}
