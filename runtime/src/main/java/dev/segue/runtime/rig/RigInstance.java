package dev.segue.runtime.rig;

import dev.segue.runtime.character.CharacterRig;
import dev.segue.runtime.character.CollisionWorld;
import dev.segue.runtime.character.RootMotionEvent;
import dev.segue.runtime.controller.Snapshots;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.feature.cues.CueTracker;
import dev.segue.runtime.feature.effects.Animator;
import dev.segue.runtime.feature.feet.FootLocks;
import dev.segue.runtime.feature.ik.Ground;
import dev.segue.runtime.feature.ik.IkState;
import dev.segue.runtime.feature.inertia.Inertia;
import dev.segue.runtime.feature.movement.Mover;
import dev.segue.runtime.feature.visual.Overlay;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.procedural.TransformDelta;
import dev.segue.runtime.procedural.TransformPositionData;
import dev.segue.runtime.procedural.TransformRotationData;
import dev.segue.runtime.procedural.TransformScaleData;
import dev.segue.runtime.stepper.NamedSnapshot;
import dev.segue.runtime.stepper.Stepper;
import java.util.Map;
import java.util.Set;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * One character: a stepper with the stages that its archetype needs. It owns no pose unless it
 * locks feet, so that a crowd can share its buffers.
 */
public final class RigInstance extends Stepper {
  public static final Set<Slot> EVERY_STAGE = Set.of(Slot.values());
  private final CompiledArchetype archetype;
  private final @Nullable Mover mover;
  private final @Nullable Inertia inertia;
  private final @Nullable FootLocks locks;
  private @Nullable CueTracker cues;
  private @Nullable Animator animator;

  public RigInstance(CompiledArchetype archetype, boolean withEvents) {
    this(archetype, new StateMachine(archetype.controller(), withEvents));
  }

  /** Carries on from a controller of this archetype. */
  public RigInstance(CompiledArchetype archetype, StateMachine machine) {
    this(archetype, machine, EVERY_STAGE);
  }

  /** With some of its stages only. The controller may be a trial version of the archetype's. */
  public RigInstance(CompiledArchetype archetype, StateMachine machine, Set<Slot> wanted) {
    this(archetype, machine, wanted, null);
  }

  private RigInstance(
      CompiledArchetype archetype,
      StateMachine machine,
      Set<Slot> wanted,
      @Nullable CharacterRig kept) {
    super(machine);
    this.archetype = archetype;
    CompiledBlends blends = archetype.blends();
    mover = wanted.contains(Slot.Movement) ? archetype.movement().newMover(machine, kept) : null;
    put(Slot.Movement, mover);
    trackCues(wanted.contains(Slot.Cues));
    boolean isTrial = !machine.compiled().equals(archetype.controller());
    inertia =
        wanted.contains(Slot.Inertia) && (blends.inertial() || isTrial)
            ? new Inertia(machine, archetype.skeleton(), archetype.poser(), blends.probes())
            : null;
    put(Slot.Inertia, inertia);
    locks =
        wanted.contains(Slot.Feet) && blends.locksFeet()
            ? new FootLocks(
                blends.footing(),
                archetype.assets().rigPolicy().value().steps(),
                machine,
                mover,
                pose -> poseFromClips(Slot.Feet, pose))
            : null;
    put(Slot.Feet, locks);
    if (wanted.contains(Slot.Effects) && !archetype.procedural().isEmpty()) {
      animator();
    }
    if (wanted.contains(Slot.Ik) && !archetype.parts().ik().isEmpty()) {
      put(
          Slot.Ik,
          new IkState(
              archetype.parts().ik(),
              machine,
              character(),
              mover != null && mover.character() != null ? mover::groundAt : Ground.FLAT));
    }
  }

  /** Whether an inertial blend is still dying away. */
  public boolean isInertial() {
    return inertia != null && inertia.isBlending();
  }

  /** Null unless the rig policy locks feet. */
  public @Nullable FootLocks locks() {
    return locks;
  }

  public CompiledArchetype archetype() {
    return archetype;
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

  /** Made on first use for a rig policy with no rules, so that a crowd of those pays nothing. */
  public Animator animator() {
    if (animator == null) {
      animator = new Animator(archetype.procedural(), machine());
      put(Slot.Effects, animator);
      if (archetype.procedural().needsEvents()) {
        machine().enableEvents();
      }
    }
    return animator;
  }

  /**
   * Whether a node or an overlay shows: as an effect has switched it, or else {@code otherwise}.
   */
  public boolean isSwitchedOn(String name, boolean otherwise) {
    return animator == null ? otherwise : animator.deltas().activations().isActive(name, otherwise);
  }

  /**
   * Whether an overlay shows: by the asked tags and these flags, unless an effect has switched it.
   */
  public boolean shows(Overlay overlay, Map<String, Boolean> flags) {
    return isSwitchedOn(overlay.definition().name(), overlay.isActive(machine().asked(), flags));
  }

  /** From an overlay's model into the space of its mount, as effects have it now. */
  public Matrix4f overlayOffset(Overlay overlay, Matrix4f out) {
    out.set(overlay.offset());
    if (animator == null) {
      return out;
    }
    TransformDelta effects = animator.deltas().transforms();
    String id = overlay.definition().name();
    TransformPositionData move = effects.position(id);
    TransformRotationData turn = effects.rotation(id);
    TransformScaleData scale = effects.scale(id);
    if (move != null) {
      out.translateLocal(move.offset());
    }
    return out.rotateZ(turn == null ? 0 : (float) Math.toRadians(turn.degrees()))
        .scale(scale == null ? 1 : scale.scale());
  }

  /** The last step's markers and sounds; null if the clips have none, or they are not tracked. */
  public @Nullable CueTracker cues() {
    return cues;
  }

  /** A rig that nobody listens to need not look for markers. */
  public void trackCues(boolean wanted) {
    if (!wanted || archetype.parts().cues().isEmpty()) {
      cues = null;
    } else if (cues == null) {
      cues = new CueTracker(archetype.parts().cues(), machine());
    }
    machine().observe(cues);
    put(Slot.Cues, cues);
  }

  /** The local pose after the last step. */
  public void pose(Pose out) {
    poseBefore(Slot.Effects, out);
    // A miss has the head breathe, with no state of its own. An animator sees to that itself.
    if (animator == null) {
      archetype.procedural().breathe(machine(), out);
    }
    apply(Slot.Effects, null, out);
  }

  /** The pose as one stage gets it. */
  public void poseBefore(Slot slot, Pose out) {
    if (locks != null && slot.compareTo(Slot.Feet) >= 0) {
      out.copyFrom(locks.unlocked());
      apply(Slot.Feet, slot, out);
    } else {
      poseFromClips(slot, out);
    }
  }

  private void poseFromClips(Slot limit, Pose out) {
    archetype.poser().pose(machine(), out);
    apply(Slot.Movement, limit, out);
  }

  /**
   * A rig of another version of the archetype that carries on from this one, by names, and takes
   * over its capsule.
   */
  public RigInstance reboundTo(CompiledArchetype edited) {
    boolean withEvents = machine().hasEvents();
    StateMachine carried =
        machine().hasStarted()
            ? Snapshots.restore(Snapshots.save(machine()), edited.controller(), withEvents)
            : new StateMachine(edited.controller(), withEvents);
    if (!carried.hasStarted()) {
      carried.setSeed(machine().seed());
    }
    RigInstance rebound = new RigInstance(edited, carried, EVERY_STAGE, character());
    if (animator != null) {
      rebound.animator().adoptCodeOf(animator);
    }
    NamedSnapshot.carryStages(this, rebound);
    return rebound;
  }
}
