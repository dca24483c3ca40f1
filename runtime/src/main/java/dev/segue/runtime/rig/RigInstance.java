package dev.segue.runtime.rig;

import dev.segue.runtime.blend.BlendState;
import dev.segue.runtime.character.CharacterRig;
import dev.segue.runtime.character.CollisionWorld;
import dev.segue.runtime.character.RootMotionEvent;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.movement.Mover;
import dev.segue.runtime.pose.Pose;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/** One character's mutable state. It owns no pose, so that a crowd can share its buffers. */
public final class RigInstance {
  private final CompiledArchetype archetype;
  private final StateMachine machine;
  private final @Nullable BlendState blends;
  private final @Nullable Mover mover;

  public RigInstance(CompiledArchetype archetype, boolean withEvents) {
    this(archetype, new StateMachine(archetype.controller(), withEvents));
  }

  /** Carries on from a controller of this archetype. */
  public RigInstance(CompiledArchetype archetype, StateMachine machine) {
    this.archetype = archetype;
    this.machine = machine;
    blends = archetype.blending().newState();
    mover = archetype.movement().newMover();
  }

  public CompiledArchetype archetype() {
    return archetype;
  }

  public StateMachine machine() {
    return machine;
  }

  /** Null if no clip travels and there is no capsule. */
  public @Nullable Mover mover() {
    return mover;
  }

  /** Null without a capsule. */
  public @Nullable CharacterRig character() {
    return mover == null ? null : mover.character();
  }

  /** The last step's. */
  public RootMotionEvent rootMotion() {
    return mover == null ? Mover.NO_MOTION : mover.rootMotion();
  }

  /** What the capsule collides with; a floor at height 0 until this is called. */
  public void setWorld(CollisionWorld world) {
    if (mover != null) {
      mover.setWorld(world);
    }
  }

  /** From the model's space and units into the world. */
  public Matrix4f placement(Matrix4f out) {
    CharacterRig character = character();
    return character != null
        ? out.set(character.model())
        : out.scaling((float) archetype.assets().visual().value().scale());
  }

  public void step(long nanos, FrameInput input) {
    if (mover != null) {
      input.steer(mover.character());
      // Nothing plays before the first frame, so its step does not count.
      mover.step(machine.hasStarted() ? nanos : 0, machine);
    }
    if (blends != null) {
      blends.step(machine, nanos, input.tags());
    } else {
      machine.step(nanos, input.tags());
    }
  }

  /** The local pose after the last step. */
  public void pose(Pose out) {
    archetype.poser().pose(machine, out);
    if (blends != null) {
      blends.apply(out);
    }
    archetype.breath().apply(machine, out);
  }

  public void copyFrom(RigInstance other) {
    machine.copyFrom(other.machine);
    if (blends != null && other.blends != null) {
      blends.copyFrom(other.blends);
    }
    if (mover != null && other.mover != null) {
      mover.copyFrom(other.mover);
    }
  }
}
