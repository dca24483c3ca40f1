package dev.segue.runtime.stepper;

import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.snapshot.Carried;
import dev.segue.runtime.snapshot.Carrier;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Advances one character, for a game, the timeline, a measure or a check alike. By itself it runs
 * only the controller; a rig adds its stages. A step allocates nothing.
 */
public class Stepper implements Carried {
  /** The stages in the order in which they run. Their names are part of the trace format. */
  public enum Slot {
    Movement,
    Cues,
    Inertia,
    Feet,
    Effects,
    Ik
  }

  private static final List<Slot> SLOTS = List.of(Slot.values());
  private final StateMachine machine;
  private final @Nullable RigStage[] stages = new RigStage[SLOTS.size()];

  /** One past the last slot in use, so that a bare controller looks at none. */
  private transient int end;

  public Stepper(StateMachine machine) {
    this.machine = machine;
  }

  /** A bare controller before its first frame. */
  public Stepper(CompiledController controller, boolean withEvents) {
    this(new StateMachine(controller, withEvents));
  }

  public final StateMachine machine() {
    return machine;
  }

  public final void step(long nanos, FrameInput input) {
    // Nothing plays before the first frame, so its step does not count.
    long played = machine.hasStarted() ? nanos : 0;
    machine.follow(played, input.values());
    for (int slot = 0; slot < end; slot++) {
      RigStage stage = stages[slot];
      if (stage != null) {
        stage.beforeControl(played, input);
      }
    }
    machine.step(nanos, input.tags(), input.presses());
    for (int slot = 0; slot < end; slot++) {
      RigStage stage = stages[slot];
      if (stage != null) {
        stage.afterControl(played, input);
      }
    }
  }

  @Override
  public final void carry(Carrier carrier) {
    machine.carry(carrier);
    carryStages(carrier);
  }

  final void carryStages(Carrier carrier) {
    for (int slot = 0; slot < stages.length; slot++) {
      carrier.part(SLOTS.get(slot).name(), stages[slot]);
    }
  }

  /** Null takes a stage out. */
  protected final void put(Slot slot, @Nullable RigStage stage) {
    stages[slot.ordinal()] = stage;
    end = stage == null ? end : Math.max(end, slot.ordinal() + 1);
  }

  /**
   * Lets the stages from {@code first} change a pose, up to but without {@code limit}; null for all
   * the rest.
   */
  protected final void apply(Slot first, @Nullable Slot limit, Pose pose) {
    for (int slot = first.ordinal(); slot < (limit == null ? end : limit.ordinal()); slot++) {
      RigStage stage = stages[slot];
      if (stage != null) {
        stage.apply(pose);
      }
    }
  }
}
