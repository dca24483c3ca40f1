package dev.segue.tools.coverage;

import com.google.common.collect.Iterables;
import dev.segue.model.LayerDefinition;
import dev.segue.runtime.controller.CompiledClock;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.DimensionClock;
import dev.segue.runtime.controller.LayerController;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import dev.segue.runtime.stepper.FrameInput;
import dev.segue.runtime.stepper.Stepper;
import dev.segue.tools.replay.ClipWindow;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/**
 * One move's timing as combat designers count it: in frames at 60 Hz, from the frame on which it
 * starts.
 *
 * @param nextMove the first frame on which a press can begin another
 * @param canWalk the first frame on which the legs are free: 0 for a move under a mask
 */
public record FrameData(
    String move,
    String state,
    String layer,
    int length,
    List<Open> windows,
    int nextMove,
    int canWalk) {
  private static final double RATE = 60;

  /** A window's first and last frame. */
  public record Open(String name, int first, int last) {
    public int frames() {
      return last - first + 1;
    }

    @Override
    public String toString() {
      return name + " " + first + "–" + last;
    }
  }

  /** For each tag that a press leads to, and that a layer plays. */
  public static List<FrameData> of(CompiledArchetype archetype) {
    List<FrameData> moves = new ArrayList<>();
    for (CompiledClock clock : archetype.controller().clocks()) {
      Map<Integer, CompiledClock.Arrow> firstTo = new TreeMap<>();
      clock.arrows().stream()
          .filter(arrow -> arrow.rule().to() >= 0)
          .forEach(arrow -> firstTo.putIfAbsent(arrow.rule().to(), arrow));
      firstTo.values().forEach(arrow -> play(archetype, clock, arrow).ifPresent(moves::add));
    }
    return List.copyOf(moves);
  }

  /** By running the controller, so that offsets, followers and speeds all count. */
  private static Optional<FrameData> play(
      CompiledArchetype archetype, CompiledClock compiled, CompiledClock.Arrow arrow) {
    CompiledController controller = archetype.controller();
    int dimension = compiled.dimension();
    int tag = arrow.rule().to();
    Stepper stepper = new Stepper(controller, false);
    FrameInput input = new FrameInput(controller.schema());
    Arrays.stream(arrow.rule().when())
        .forEach(needed -> input.tags().set(needed.dimension(), needed.tag()));
    input.tags().set(dimension, Math.max(TagSchema.NONE, arrow.rule().from()));
    stepper.step(0, input);
    DimensionClock clock =
        Objects.requireNonNull(stepper.machine().moves())
            .clocks()
            .get(controller.clocks().indexOf(compiled));
    stepper.step(Nanos.of(10), input);
    input.tags().set(dimension, TagSchema.NONE);
    stepper.step(0, input);
    clock.begin(tag);
    stepper.step(0, input);
    LayerController owner = clock.owner();
    StateCopy first = owner == null ? null : owner.mixer().target();
    if (owner == null || first == null || owner.accepted().get(dimension) != tag) {
      return Optional.empty();
    }
    String state = first.motion().name();
    List<Open> windows = new ArrayList<>();
    int next = Integer.MAX_VALUE;
    int frame = 0;
    for (; frame < 60 * RATE && owner.accepted().get(dimension) == tag; frame++) {
      StateCopy playing = owner.mixer().target();
      if (playing != null) {
        noteWindows(playing, frame, windows);
        if (frame > 0
            && next > frame
            && compiled.arrows().stream()
                .anyMatch(out -> isOpen(out, tag, playing, owner, stepper.machine(), dimension))) {
          next = frame;
        }
      }
      stepper.step(Nanos.of((frame + 1) / RATE) - Nanos.of(frame / RATE), input);
    }
    LayerDefinition layer = archetype.assets().animation().value().layers().get(owner.layer().id());
    return Optional.of(
        new FrameData(
            controller.schema().tags(dimension).get(tag),
            state,
            owner.layer().name(),
            frame,
            List.copyOf(windows),
            Math.min(next, frame + 1),
            layer.mask().isEmpty() ? frame : 0));
  }

  private static boolean isOpen(
      CompiledClock.Arrow arrow,
      int from,
      StateCopy playing,
      LayerController owner,
      StateMachine machine,
      int dimension) {
    Timing timing =
        new TagChange(dimension, from, arrow.rule().to())
            .timing(machine.compiled(), machine.asked());
    return arrow.rule().to() != from
        && arrow.rule().fits(from, machine.asked())
        && (arrow.window() == null || playing.isInWindow(arrow.window()))
        && (timing.isUrgent() || owner.holdLeftNanos() == 0)
        && owner.nanosUntilExit(timing.exitTime()) == 0;
  }

  private static void noteWindows(StateCopy playing, int frame, List<Open> windows) {
    List<String> names =
        ClipWindow.of(playing.leadClip()).stream().map(ClipWindow::name).distinct().toList();
    for (String name : Iterables.filter(names, playing::isInWindow)) {
      int at =
          Iterables.indexOf(windows, open -> open.name().equals(name) && open.last() == frame - 1);
      if (at < 0) {
        windows.add(new Open(name, frame, frame));
      } else {
        windows.set(at, new Open(name, windows.get(at).first(), frame));
      }
    }
  }
}
