package dev.segue.runtime;

import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.Snapshots;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.FrameInput;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.EntityStateProvider;
import org.jspecify.annotations.Nullable;

/**
 * Plays one character: asks the game for its tags, picks clips and times each change. A frame
 * allocates nothing. Use each controller from one thread at a time.
 */
public final class EntityRigController {
  private final EntityStateProvider provider;
  private Archetype archetype;
  private RigInstance rig;
  private FrameInput input;
  private @Nullable RigPose pose;

  /**
   * A character before its first frame.
   *
   * @param withEvents whether it keeps {@link #events()}; without them it does no work for them,
   *     unless the provider is a {@link TraceRecorder}
   */
  public EntityRigController(
      Archetype archetype, EntityStateProvider provider, boolean withEvents) {
    this.archetype = archetype;
    this.provider = provider;
    if (provider instanceof TraceRecorder recorder) {
      recorder.attach();
    }
    rig = new RigInstance(archetype.compiled(), withEvents || provider instanceof TraceRecorder);
    input = new FrameInput(archetype.schema());
  }

  /** What it plays. */
  public Archetype archetype() {
    return archetype;
  }

  /**
   * Runs one frame.
   *
   * @throws IllegalArgumentException if the step is negative, infinite or NaN; nothing changes then
   */
  public void update(double seconds) {
    if (!(seconds >= 0 && Double.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "A step must be a finite time of 0 or more, but is " + seconds + " s.");
    }
    updateNanos(Nanos.of(seconds));
  }

  /**
   * Runs one frame.
   *
   * @throws IllegalArgumentException if the step is negative; nothing changes then
   */
  public void updateNanos(long nanos) {
    if (nanos < 0) {
      throw new IllegalArgumentException("A step cannot be negative, but is " + nanos + " ns.");
    }
    provider.provideTags(input.tags());
    if (provider instanceof TraceRecorder recorder) {
      recorder.step(rig, nanos, input);
    } else {
      rig.step(nanos, input);
    }
    if (pose != null) {
      pose.invalidate();
    }
  }

  /**
   * The last frame's events.
   *
   * @throws IllegalStateException if the controller was built without events
   */
  public ControllerEvents events() {
    return rig.machine().events();
  }

  /**
   * The pose after the last frame. It is worked out when it is first read, so a character that is
   * not drawn costs little.
   */
  public RigPose pose() {
    if (pose == null) {
      pose = new RigPose(rig, archetype.scratchPose());
    }

    return pose;
  }

  /**
   * Switches to another version of the archetype without a pop: tags, holds, fades and phases carry
   * over by name.
   */
  public void rebind(Archetype edited) {
    StateMachine old = rig.machine();
    CompiledArchetype compiled = edited.compiled();
    rig =
        old.hasStarted()
            ? new RigInstance(
                compiled,
                Snapshots.restore(Snapshots.save(old), compiled.controller(), old.hasEvents()))
            : new RigInstance(compiled, old.hasEvents());
    FrameInput carried = new FrameInput(edited.schema());
    carried.copyFrom(input);
    input = carried;
    archetype = edited;
    pose = null;
  }
}
