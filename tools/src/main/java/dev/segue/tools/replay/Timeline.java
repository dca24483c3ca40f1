package dev.segue.tools.replay;

import dev.segue.model.problem.Finding;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.recording.FrameFeed;
import dev.segue.runtime.recording.TraceRun;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.EventType;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A whole trace run through the controller: spans to draw, Enter and Exit events, and checkpoints
 * to seek from. Immutable, and cheap enough to make again on every edit.
 */
public final class Timeline {

  private static final int LEAST_CHECKPOINT_GAP = 512;
  private static final int MOST_CHECKPOINTS = 8_192;

  private final CompiledController controller;
  private final Trace trace;
  private final @Nullable FrameClock clock;
  private final int frameCount;
  private final int checkpointGap;
  private final List<TraceRun.Checkpoint> checkpoints = new ArrayList<>();
  private final List<ReplayEvent> events = new ArrayList<>();
  private final List<Lane<Integer>> askedTags;
  private final List<LayerTimeline> layers;
  private final List<Press> presses;
  private final List<Finding> warnings;
  private volatile @Nullable List<Unplayed> unplayed;

  /** Runs the trace; {@code file} names it in findings. */
  public static Timeline of(CompiledController controller, Trace trace, Path file) {
    return new Timeline(controller, trace, file);
  }

  private Timeline(CompiledController controller, Trace trace, Path file) {
    this.controller = controller;
    this.trace = trace;
    clock = trace.header().isRecorded() ? null : trace.header().clock();
    frameCount = trace.frameCount();
    checkpointGap = Math.max(LEAST_CHECKPOINT_GAP, frameCount / MOST_CHECKPOINTS);
    askedTags = controller.schema().dimensions().stream().map(name -> new Lane<Integer>()).toList();

    TraceRun<?> run = TraceRun.of(controller, trace, file);
    StateMachine machine = run.machine();
    LayerRecorder[] recorders =
        IntStream.range(0, machine.layerCount())
            .mapToObj(id -> new LayerRecorder(machine.layer(id)))
            .toArray(LayerRecorder[]::new);
    StateTagSet lastAsked = new StateTagSet(controller.schema());
    PressRecorder pressed = new PressRecorder(machine, rate());
    while (run.next()) {
      pressed.record(run.feed().frame(), run.feed().input().presses());
      record(run.feed(), machine, recorders, lastAsked);
      if (run.feed().frame() == checkpoints.size() * checkpointGap) {
        checkpoints.add(run.checkpoint());
      }
      // Only a checkpoint keeps its frame's updates.
      machine.reportUpdates(run.feed().frame() + 1 == checkpoints.size() * checkpointGap);
    }
    askedTags.forEach(lane -> lane.change(frameCount, null));
    layers = Arrays.stream(recorders).map(recorder -> recorder.finish(frameCount)).toList();
    warnings = run.warnings();
    presses = pressed.presses();
  }

  private void record(
      FrameFeed feed, StateMachine machine, LayerRecorder[] recorders, StateTagSet lastAsked) {
    int frame = feed.frame();
    if (!lastAsked.equals(machine.asked())) {
      for (int dimension = 0; dimension < askedTags.size(); dimension++) {
        int tag = machine.asked().get(dimension);
        if (lastAsked.get(dimension) != tag) {
          askedTags.get(dimension).change(frame, tag == TagSchema.NONE ? null : tag);
        }
      }
      lastAsked.copyFrom(machine.asked());
    }
    for (LayerRecorder recorder : recorders) {
      recorder.record(frame, feed.time(), machine.asked());
    }
    ControllerEvents reported = machine.events();
    for (int i = 0; i < reported.size(); i++) {
      if (reported.get(i).eventType() != EventType.StateUpdate) {
        events.add(ReplayEvent.of(frame, feed.time(), reported.get(i)));
      }
    }
  }

  public CompiledController controller() {
    return controller;
  }

  public Trace trace() {
    return trace;
  }

  /** 0 only for a recording with no rows. */
  public int frameCount() {
    return frameCount;
  }

  /**
   * A frame's time on the trace's clock. Frames past the end go on at the trace's rate, so that a
   * span's end has a time too.
   */
  public long timeOf(int frame) {
    if (clock != null) {
      return clock.timeOf(frame);
    }
    if (frame < frameCount) {
      return trace.rows().get(Math.max(0, frame)).t();
    }
    long last = frameCount == 0 ? trace.header().start() : timeOf(frameCount - 1);
    return last + Nanos.of((frame - Math.max(0, frameCount - 1)) / rate());
  }

  /** The nearest frame, within the trace; a half rounds up. */
  public int frameAt(long time) {
    int last = Math.max(0, frameCount - 1);
    if (clock != null) {
      return (int) Math.min(clock.frameAt(time), last);
    }
    int low = 0;
    int high = last;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (time - timeOf(middle) >= timeOf(middle + 1) - time) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  /** Whether a time lies between its first and its last frame, to half a frame. */
  public boolean covers(long time) {
    long slack = Nanos.of(0.5 / rate());
    return frameCount > 0 && time >= timeOf(0) - slack && time <= timeOf(frameCount - 1) + slack;
  }

  /** Frames a second; the mean, for a recording. */
  public double rate() {
    if (clock != null) {
      return clock.rate();
    }
    long length = frameCount < 2 ? 0 : timeOf(frameCount - 1) - timeOf(0);
    return length == 0 ? TraceHeader.DEFAULT.rate() : (frameCount - 1) / Nanos.toSeconds(length);
  }

  /** The tags asked for in one dimension, by index. */
  public Lane<Integer> askedTags(int dimension) {
    return askedTags.get(dimension);
  }

  /** The tag asked for on a frame, or {@link TagSchema#NONE}. */
  public int askedTag(int dimension, int frame) {
    return askedTags.get(dimension).at(frame).map(Span::value).orElse(TagSchema.NONE);
  }

  /** The requests that never played, in the order of asking. */
  public List<Unplayed> unplayed() {
    List<Unplayed> found = unplayed;
    if (found == null) {
      found = Unplayed.find(layers);
      unplayed = found;
    }
    return found;
  }

  /** The game's own number for a frame, where the trace has it, and otherwise ours. */
  public long frameNumber(int frame) {
    Long games = clock == null && frame < frameCount ? trace.rows().get(frame).frame() : null;
    return games == null ? frame : games;
  }

  /** In the order of pressing. */
  public List<Press> presses() {
    return presses;
  }

  public List<LayerTimeline> layers() {
    return layers;
  }

  /** Enter and Exit events in order. Updates come from a {@link Playback}. */
  public List<ReplayEvent> events() {
    return Collections.unmodifiableList(events);
  }

  /** One for each name in the trace that the graph lacks. */
  public List<Finding> warnings() {
    return warnings;
  }

  TraceRun.Checkpoint checkpointBefore(int frame) {
    return checkpoints.get(frame / checkpointGap);
  }
}
