package dev.segue.runtime.rig;

import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.pose.Pose;

/** One character's mutable state. It owns no pose, so that a crowd can share its buffers. */
public final class RigInstance {
  private final CompiledArchetype archetype;
  private final StateMachine machine;

  public RigInstance(CompiledArchetype archetype, boolean withEvents) {
    this(archetype, new StateMachine(archetype.controller(), withEvents));
  }

  /** Carries on from a controller of this archetype. */
  public RigInstance(CompiledArchetype archetype, StateMachine machine) {
    this.archetype = archetype;
    this.machine = machine;
  }

  public CompiledArchetype archetype() {
    return archetype;
  }

  public StateMachine machine() {
    return machine;
  }

  public void step(long nanos, FrameInput input) {
    machine.step(nanos, input.tags());
  }

  /** The local pose after the last step. */
  public void pose(Pose out) {
    archetype.poser().pose(machine, out);
    archetype.breath().apply(machine, out);
  }

  public void copyFrom(RigInstance other) {
    machine.copyFrom(other.machine);
  }
}
