package dev.segue.editor.preview.drive;

import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.TagSets;
import dev.segue.tools.replay.Playback;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import org.jspecify.annotations.Nullable;

/** A trace that is written while it plays. It takes over from the open one at the first input. */
public final class LiveTrace {
  /** How long a pulse asks for its tag: a tenth of a second. */
  private static final int PULSE_FRAMES = 6;

  private final Workbench workbench;
  private final ReadOnlyBooleanWrapper recording = new ReadOnlyBooleanWrapper();
  private Take take = new Take(TraceHeader.DEFAULT, TraceRow.DEFAULT);
  private int reached;

  public LiveTrace(Workbench workbench) {
    this.workbench = workbench;
    workbench
        .transport()
        .frameProperty()
        .addListener(
            (property, before, now) -> {
              if (isOn()) {
                reached = now.intValue();
              }
            });
    workbench
        .traces()
        .sourceProperty()
        .addListener(
            (property, before, now) -> {
              if (recording.get() && !isOn()) {
                keepInterruptedRecording();
              }
            });
  }

  /** Whether it is what plays. */
  public boolean isOn() {
    return workbench.traces().isPlaying(take);
  }

  public ReadOnlyBooleanProperty recording() {
    return recording.getReadOnlyProperty();
  }

  /** Gives the next frame an input, such as {@code row -> row.withJump(4.0)}, and plays. */
  public void change(UnaryOperator<TraceRow> change) {
    if (!workbench.archetype().isOpen()) {
      return;
    }
    if (!isOn()) {
      start();
    }
    take.change(workbench.transport().frame(), change);
    publish();
    workbench.transport().playing().set(true);
  }

  /** {@link TraceRow#NO_TAG} takes the dimension's tag away. */
  public void setTag(String dimension, String tag) {
    change(row -> row.withSet(with(row.set(), Map.of(dimension, tag))));
  }

  public void setValue(String name, double value) {
    change(row -> row.withValues(with(row.values(), Map.of(name, value))));
  }

  /** Asks for the tags that make a state play, and takes away those that would beat or hide it. */
  public void askFor(String state) {
    StateMachine machine = workbench.replay().playback().rig().machine();
    for (CompiledLayer layer : machine.compiled().layers()) {
      int wanted = layer.stateNamed(state);
      CompiledEntry entry =
          layer.entries().stream()
              .filter(each -> wanted >= 0 && layer.chainOf(each.stateId()).contains(wanted))
              .findFirst()
              .orElse(null);
      if (entry != null) {
        StateTagSet set = machine.reported().copy();
        IntStream.range(0, set.schema().dimensions().size())
            .filter(dimension -> !layer.sees(dimension) && !isOn())
            .forEach(dimension -> set.set(dimension, TagSchema.NONE));
        entry.tags().forEach(tag -> set.set(tag.dimension(), tag.tag()));
        for (int i = 0; i < layer.dimensions().length && layer.winner(set) != entry.index(); i++) {
          set.set(layer.dimensions()[i], entry.tagIn(layer.dimensions()[i]));
        }
        if (!isOn() || !set.equals(machine.reported())) {
          change(row -> row.withSet(TagSets.row(0, set).set()));
        }
        return;
      }
    }
  }

  public void press(String input) {
    merge(TraceRow.DEFAULT.withPress(List.of(input)));
  }

  public void setFlag(String name, boolean on) {
    change(row -> row.withFlags(with(row.flags(), Map.of(name, on))));
  }

  /** Adds a row's tags, values and steering to the next frame. */
  void merge(TraceRow changes) {
    change(
        row ->
            row.withSet(with(row.set(), changes.set()))
                .withValues(with(row.values(), changes.values()))
                .withPress(
                    Stream.concat(row.press().stream(), changes.press().stream())
                        .distinct()
                        .toList())
                .withMove(changes.move() != null ? changes.move() : row.move())
                .withYaw(changes.yaw() != null ? changes.yaw() : row.yaw())
                .withJump(changes.jump() != null ? changes.jump() : row.jump()));
  }

  /** Plays the take so far on another stage; null is the floor. */
  void setStage(@Nullable String stage) {
    take.setStage(stage);
    publish();
  }

  /** Asks for a tag for a moment, as a game reports a hit, and then for another. */
  void pulse(String dimension, String tag, String then) {
    setTag(dimension, tag);
    take.plan(
        take.lastInput() + PULSE_FRAMES,
        row -> row.withSet(with(row.set(), Map.of(dimension, then))));
    publish();
  }

  /** The tag that a dimension has, or that an input has just given it. */
  int askedTag(int dimension) {
    int frame = workbench.transport().frame();
    return workbench
        .replay()
        .timeline()
        .askedTag(dimension, isOn() && take.lastInput() == frame + 1 ? frame + 1 : frame);
  }

  /** Starts a new take, or ends it and adds it to the project. */
  void toggleRecording() {
    if (recording.get()) {
      keep(finishRecording());
    } else {
      start();
      recording.set(true);
      workbench.transport().playing().set(true);
    }
  }

  private Trace finishRecording() {
    recording.set(false);
    return take.until(Math.max(1, Math.max(reached, take.lastInput())));
  }

  private void keep(Trace recorded) {
    Path file = workbench.traces().add("recording", recorded);
    workbench.notices().info("Recorded " + file.getFileName() + ". Save to keep it.");
  }

  /** Later, since the source is in the middle of changing; and not into another project. */
  private void keepInterruptedRecording() {
    Trace recorded = finishRecording();
    Path archetype = workbench.archetype().path();
    Platform.runLater(
        () -> {
          if (workbench.archetype().path().equals(archetype)) {
            keep(recorded);
          }
        });
  }

  /** From the tags, values and flags at the playhead, on the same stage. */
  private void start() {
    Playback now = workbench.replay().playback();
    TraceRow first =
        TagSets.row(0, now.rig().machine().reported())
            .withValues(now.input().values().toMap())
            .withFlags(now.input().flags());
    take =
        new Take(
            TraceHeader.DEFAULT
                .withSeed(now.timeline().trace().header().seed())
                .withStage(now.timeline().trace().header().stage()),
            first);
    reached = 0;
    publish();
    workbench
        .transport()
        .waitAtEnd(
            () -> {
              take.reach(workbench.transport().frame());
              publish();
            });
  }

  private void publish() {
    workbench.traces().playMadeUp(take, "live", take.trace());
  }

  private static <V> Map<String, V> with(Map<String, V> map, Map<String, V> changes) {
    Map<String, V> more = new LinkedHashMap<>(map);
    more.putAll(changes);
    return more;
  }
}
