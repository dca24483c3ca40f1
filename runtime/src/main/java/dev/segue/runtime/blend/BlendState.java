package dev.segue.runtime.blend;

import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.state.StateTagSet;
import org.jspecify.annotations.Nullable;

/** One character's running inertial blend and foot locks. Stepping and posing allocate nothing. */
public final class BlendState {
  /** The look-ahead from which velocities come. */
  private static final long PROBE = 4_000_000;

  private final Blending blending;
  private final PoseOffsets offsets;
  private final @Nullable FootLocks locks;

  BlendState(Blending blending, PoseOffsets offsets, @Nullable FootLocks locks) {
    this.blending = blending;
    this.offsets = offsets;
    this.locks = locks;
  }

  /** Runs one frame of the controller, and of the blends that it starts. */
  public void step(StateMachine machine, long nanos, StateTagSet tags) {
    BlendScratch scratch = blending.scratch();
    scratch.outgoing.copyFrom(machine);
    machine.step(nanos, tags);
    offsets.advance(Nanos.toSeconds(nanos));
    long inertia = 0;
    for (int id = 0; id < machine.layerCount(); id++) {
      inertia = Math.max(inertia, machine.layer(id).mixer().inertiaNanos());
    }
    if (Nanos.remains(inertia)) {
      startInertia(machine, nanos, inertia, scratch);
    }
    if (locks == null) {
      return;
    }
    boolean blends = offsets.isRunning() || machine.layer(0).mixer().isFading();
    if (blends || locks.isHolding()) {
      blending.pose(machine, scratch.newNow);
      offsets.apply(scratch.newNow, 0);
      scratch.model.update(scratch.newNow);
      scratch.feet.read(scratch.model);
      locks.step(
          scratch.feet, blending.ground(machine, scratch.point), blends, Nanos.toSeconds(nanos));
    }
  }

  /** Whether an inertial blend is still dying away. */
  public boolean isBlending() {
    return offsets.isRunning();
  }

  /** Changes the pose of the controller's clips. */
  public void apply(Pose pose) {
    offsets.apply(pose, 0);
    if (locks != null) {
      locks.apply(pose, blending.scratch());
    }
  }

  public void copyFrom(BlendState other) {
    offsets.copyFrom(other.offsets);
    if (locks != null && other.locks != null) {
      locks.copyFrom(other.locks);
    }
  }

  /** The old pose includes what is left of an earlier blend, so an interruption is smooth too. */
  private void startInertia(StateMachine machine, long step, long length, BlendScratch scratch) {
    scratch.outgoing.coast(step);
    blending.pose(scratch.outgoing, scratch.oldNow);
    offsets.apply(scratch.oldNow, 0);
    scratch.outgoing.coast(PROBE);
    blending.pose(scratch.outgoing, scratch.oldNext);
    offsets.apply(scratch.oldNext, Nanos.toSeconds(PROBE));
    blending.pose(machine, scratch.newNow);
    scratch.incoming.copyFrom(machine);
    scratch.incoming.coast(PROBE);
    blending.pose(scratch.incoming, scratch.newNext);
    offsets.start(scratch, Nanos.toSeconds(PROBE), Nanos.toSeconds(length));
  }
}
