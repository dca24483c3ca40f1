package dev.segue.editor.preview.world;

import dev.segue.editor.preview.drive.ValueRanges;
import dev.segue.editor.timeline.lane.LaneSource;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.workbench.Replay;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ProceduralDefinition;
import dev.segue.model.ProceduralValue;
import dev.segue.model.ValueDefinition;
import dev.segue.model.text.Names;
import dev.segue.model.trace.Trace;
import dev.segue.tools.replay.Activity;
import dev.segue.tools.replay.History;
import dev.segue.tools.replay.Timeline;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.Observable;
import org.jspecify.annotations.Nullable;

/** The lanes of the capsule, the trace's values and the procedural effects. */
public final class WorldLanes implements LaneSource {
  /** A game may report hundreds, and the timeline is for timing. */
  private static final int MOST_VALUES = 8;

  private final Workbench workbench;
  private final Replay replay;
  private @Nullable Trace stepped;
  private List<ValueDefinition> steppedValues = List.of();
  private Map<String, List<ValueCurve.Step>> steps = Map.of();

  public WorldLanes(Workbench workbench) {
    this.workbench = workbench;
    replay = workbench.replay();
  }

  @Override
  public List<Observable> dependencies() {
    return List.of(replay.historiesFilled());
  }

  @Override
  public List<TimelineLane> lanes(Timeline timeline) {
    ProceduralDefinition procedural = replay.archetype().procedural().definition();
    List<TimelineLane> lanes = new ArrayList<>();
    Optional<Activity> activity = replay.playback().history().map(History::activity);
    if (replay.archetype().movement().hasCapsule()) {
      activity.map(MotionLane::new).ifPresent(lanes::add);
    }
    lanes.addAll(curves(timeline, ValueRanges.of(replay.archetype())));
    activity
        .map(
            done ->
                IntStream.range(0, procedural.effects().size())
                    .mapToObj(
                        effect ->
                            new EffectsLane.Row(
                                procedural.effects().get(effect).name(), done.effect(effect)))
                    .filter(row -> !row.spans().spans().isEmpty())
                    .toList())
        .filter(rows -> !rows.isEmpty())
        .map(EffectsLane::new)
        .ifPresent(lane -> lanes.add(0, lane));
    return lanes;
  }

  /** The values that states read, and then those that the trace reports. */
  @SuppressWarnings("ReferenceEquality") // Comparing the rows would take as long as reading them.
  private List<ValueCurve> curves(Timeline timeline, List<ProceduralValue> declared) {
    if (stepped != timeline.trace() || !steppedValues.equals(timeline.controller().values())) {
      steppedValues = timeline.controller().values();
      stepped = timeline.trace();
      steps = ValueCurve.stepsOf(timeline);
    }
    Map<String, ProceduralValue> ranges = new LinkedHashMap<>();
    declared.forEach(value -> ranges.putIfAbsent(Names.key(value.name()), value));
    return Stream.concat(ranges.keySet().stream(), steps.keySet().stream())
        .distinct()
        .filter(key -> steps.containsKey(key) || isRead(key))
        .limit(MOST_VALUES)
        .map(
            key -> {
              List<ValueCurve.Step> own = steps.getOrDefault(key, List.of());
              return new ValueCurve(
                  workbench, ranges.computeIfAbsent(key, unused -> rangeOf(key, own)), own);
            })
        .toList();
  }

  /** An engine's graph declares every parameter, of which its states read few. */
  private boolean isRead(String value) {
    return replay.archetype().assets().animation().value().states().stream()
        .flatMap(
            state ->
                Stream.concat(
                    Stream.ofNullable(state.speedBy()),
                    Stream.ofNullable(state.blend()).flatMap(blend -> blend.by().stream())))
        .anyMatch(name -> Names.same(name, value));
  }

  private static ProceduralValue rangeOf(String name, List<ValueCurve.Step> steps) {
    DoubleSummaryStatistics seen =
        steps.stream()
            .mapToDouble(ValueCurve.Step::value)
            .filter(Double::isFinite)
            .summaryStatistics();
    return ProceduralValue.builder()
        .name(name)
        .min(Math.min(0, seen.getMin()))
        .max(Math.max(0, seen.getMax()))
        .build();
  }
}
