package dev.segue.runtime.feature.feet;

import dev.segue.model.StepsDefinition;
import dev.segue.runtime.character.CharacterRig;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.feature.movement.Mover;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.stepper.FrameInput;
import dev.segue.runtime.stepper.RigStage;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Holds each foot from when it lands until it lifts, steps with one that is left behind, and moves
 * the hips so that the legs can reach.
 */
public final class FootLocks implements RigStage {
  /**
   * Shares of the leg's length. A knee near straight would snap, so the hips begin to drop early.
   */
  private static final float EASY_REACH = 0.96f;

  private static final float FULL_REACH = 0.995f;
  private static final float STRANDED = 0.5f;
  private static final float TIPTOE = 0.1f;
  private static final float SHIFT = 0.035f;

  /** In legs a second. A foot that the clips are still moving has no place to step to yet. */
  private static final float QUIET = 0.35f;

  private static final double TWISTED = Math.toRadians(20);
  private static final double FORESIGHT = 0.07;
  private static final double HIPS_SECONDS = 0.035;

  private final Footing footing;
  private final Feet feet;
  private final StepsDefinition steps;
  private final StateMachine machine;
  private final @Nullable Mover mover;
  private final transient UnlockedPose unlocked;
  private final FootLock[] locks;
  private final Vector3f hips = new Vector3f();
  private final Vector3f hipsEased = new Vector3f();
  private final Vector3d lastPlace = new Vector3d();
  private double lastYaw;
  private float drop;
  private boolean started;
  private final transient Vector3f travel = new Vector3f();
  private final transient Vector3f wanted = new Vector3f();
  private final transient Vector3f point = new Vector3f();

  /** {@code poser} gives the pose before the locks. */
  public FootLocks(
      Footing footing,
      StepsDefinition steps,
      StateMachine machine,
      @Nullable Mover mover,
      Consumer<Pose> poser) {
    this.footing = footing;
    this.steps = steps;
    this.machine = machine;
    this.mover = mover;
    feet = footing.feet();
    unlocked = new UnlockedPose(feet, machine, poser);
    locks = Stream.generate(FootLock::new).limit(feet.count()).toArray(FootLock[]::new);
  }

  /** The pose that {@link #apply} is to be given. It must not be changed. */
  public Pose unlocked() {
    return unlocked.pose();
  }

  public int count() {
    return locks.length;
  }

  /** How firmly a foot is held, from 0 to 1. */
  public float grip(int foot) {
    return locks[foot].grip;
  }

  public boolean isStepping(int foot) {
    return locks[foot].isStepping();
  }

  /** Whether no foot is stepping, or far enough from its place to need to. */
  public boolean isSettled() {
    for (FootLock lock : locks) {
      if (lock.isStepping() || lock.isFartherThan(steps.after() * feet.legLength())) {
        return false;
      }
    }
    return true;
  }

  /** How far a foot is from where the clips put it, in the model's units. */
  public float distance(int foot) {
    return locks[foot].distance();
  }

  @Override
  public void beforeControl(long nanos, FrameInput input) {
    if (!isMovedByCapsule()) {
      footing.groundAhead(machine, nanos, travel);
    }
  }

  @Override
  public void afterControl(long nanos, FrameInput input) {
    double seconds = Nanos.toSeconds(nanos);
    FootFrame clips = unlocked.feet();
    float turn = readCapsule();
    float hold = hold();
    for (int foot = 0; foot < locks.length; foot++) {
      FootLock lock = locks[foot];
      if (!started || (mover != null && mover.wasTeleported())) {
        lock.release(clips, foot);
      } else {
        lock.carryAlong(travel, turn);
      }

      lock.follow(
          clips,
          foot,
          hold,
          footing.swing(machine, foot, point),
          machine.layer(0).mixer().isFading() && !walks() && isSupportedWithout(foot),
          feet.legLength(),
          steps,
          seconds);
    }
    started = true;
    moveHips(clips, seconds);
    beginStep(clips, turn != 0);
    for (int foot = 0; foot < locks.length; foot++) {
      locks[foot].settle(clips, foot);
    }
  }

  @Override
  public void apply(Pose pose) {
    if (feet.pelvis() == Skeleton.NONE) {
      return;
    }
    Footing.Work work = footing.work.take();
    ModelPose model = unlocked.legs();
    work.edits().move(pose, model, feet.pelvis(), hipsEased.x, -drop, hipsEased.z);
    for (int foot = 0; foot < locks.length; foot++) {
      if (feet.get(foot).hasLeg()) {
        // The hips have taken the whole leg along, which the model pose does not show.
        Vector3f target =
            model
                .position(feet.get(foot).ankle(), point)
                .add(locks[foot].offset)
                .sub(hipsEased.x, -drop, hipsEased.z);
        if (locks[foot].yaw != 0) {
          work.edits()
              .turn(pose, model, feet.get(foot).ankle(), work.turn().rotationY(locks[foot].yaw));
        }
        work.solver().solve(pose, model, feet.leg(foot), target);
      }
    }
    footing.work.give(work);
  }

  @Override
  public void carry(Carrier carrier) {
    for (FootLock lock : locks) {
      carrier.part("foot", lock);
    }
    carrier.carry("hips", hips);
    carrier.carry("hipsEased", hipsEased);
    carrier.carry("lastPlace", lastPlace);
    lastYaw = carrier.carry("lastYaw", lastYaw);
    drop = carrier.carry("drop", drop);
    started = carrier.carry("started", started);
  }

  /** A capsule that nothing moves would pin the feet of a walk on the spot. */
  private boolean isMovedByCapsule() {
    CharacterRig capsule = mover == null ? null : mover.character();
    return capsule != null && (footing.clipsTravel() || capsule.desiredMove().lengthSquared() > 0);
  }

  /** Leaves the step's travel in the last frame's model space, and returns its turn. */
  private float readCapsule() {
    CharacterRig capsule = mover == null ? null : mover.character();
    if (capsule == null) {
      return mover == null ? 0 : (float) mover.rootMotion().yaw();
    }
    if (isMovedByCapsule()) {
      travel
          .set(capsule.position().x() - lastPlace.x, 0, capsule.position().z() - lastPlace.z)
          .rotateY((float) -lastYaw)
          .div((float) capsule.baseModel().m11());
    }
    float turn = (float) Math.IEEEremainder(capsule.yaw() - lastYaw, 2 * Math.PI);
    lastPlace.set(capsule.position());
    lastYaw = capsule.yaw();
    return turn;
  }

  private float hold() {
    CharacterRig capsule = mover == null ? null : mover.character();
    if (feet.pelvis() == Skeleton.NONE || (capsule != null && !capsule.grounded())) {
      return 0;
    }
    return feet.uprightness(unlocked.legs(), point);
  }

  /**
   * The hips lean over the feet that bear the weight, and drop for any that is far. A foot that is
   * out of reach even so is drawn in.
   */
  private void moveHips(FootFrame clips, double seconds) {
    float leg = feet.legLength();
    float deepest = (float) steps.sink() * leg;
    float needed = 0;
    wanted.zero();
    for (int foot = 0; foot < locks.length; foot++) {
      FootLock lock = locks[foot];
      if (!feet.get(foot).hasLeg()) {
        continue;
      }
      Vector3f reach = unlocked.legs().position(feet.get(foot).hip(), point).sub(clips.ankle(foot));
      float own = reach.length();
      reach.sub(lock.offset).add(hipsEased.x, 0, hipsEased.z);
      float across = (float) Math.sqrt(reach.x * reach.x + reach.z * reach.z);
      float full = Math.max(own, FULL_REACH * leg);
      float most = side(full, Math.max(0, reach.y - deepest));
      if (across > most) {
        lock.drawIn(
            reach.x * (1 - most / across), reach.z * (1 - most / across), clips.height(foot), leg);
        across = most;
      }
      needed = Math.max(needed, reach.y - side(full, across));
      float now = reach.y - side(Math.max(own, EASY_REACH * leg), across);
      // The hips and a step both take time, so they go by where the strain is heading.
      float strain =
          now
              + (seconds > 0 && lock.grip > 0
                  ? (float) Math.min(deepest, Math.max(0, now - lock.strain) * FORESIGHT / seconds)
                      * Math.min(1, lock.distance() / (0.1f * leg))
                  : 0);
      lock.strain = now;
      wanted.y = Math.max(wanted.y, Math.min(deepest, strain));
      if (lock.grip > 0
          && !lock.isStepping()
          && (lock.distance() > STRANDED * leg
              || strain > deepest * (isSupportedWithout(foot) ? 0.7 : walks() ? 2 : 1.3))) {
        lock.beginStep(steps, leg);
      }
      if (lock.isStepping() && locks.length == 2) {
        point.set(locks[1 - foot].ankle()).sub(lock.ankle()).y = 0;
        wanted.fma(
            SHIFT
                * leg
                * (float) Math.min(1, 3 * (1 - lock.step))
                / Math.max(point.length(), 0.2f * leg),
            point);
      }
    }
    float share = (float) (1 - StrictMath.exp(-seconds / HIPS_SECONDS));
    hipsEased.lerp(hips.lerp(wanted, share), share);
    drop = Math.max(hipsEased.y, needed);
    hipsEased.y = drop;
  }

  private boolean isSupportedWithout(int foot) {
    for (int other = 0; other < locks.length; other++) {
      if (other != foot && locks[other].grip == 1 && !locks[other].isStepping()) {
        return true;
      }
    }
    return false;
  }

  /** One at a time, the farthest first, and only while every other foot is down. */
  private void beginStep(FootFrame clips, boolean turning) {
    FootLock farthest = null;
    for (int foot = 0; foot < locks.length; foot++) {
      FootLock lock = locks[foot];
      // A turn moves the foot's place all the while, so there is nothing to wait for.
      if (lock.isStepping()
          || (lock.grip < 1 && !isOnTiptoe(clips, foot))
          || (!turning && lock.slip > QUIET * feet.legLength())) {
        return;
      }
      if (lock.grip == 1
          && (lock.isFartherThan(steps.after() * feet.legLength()) || Math.abs(lock.yaw) > TWISTED)
          && (farthest == null
              || lock.astray(feet.legLength()) > farthest.astray(feet.legLength()))) {
        farthest = lock;
      }
    }
    if (farthest != null && !walks()) {
      farthest.beginStep(steps, feet.legLength());
    }
  }

  /** Such a foot bears weight with none of its joints on the floor, and will not come lower. */
  private boolean isOnTiptoe(FootFrame clips, int foot) {
    float height = clips.height(foot);
    return height < TIPTOE * feet.legLength()
        && locks[foot].offset.y < height / 2
        && !machine.layer(0).mixer().isFading();
  }

  /** Whether the clips will soon lift the feet themselves. */
  private boolean walks() {
    StateCopy target = machine.layer(0).mixer().target();
    return target != null
        && target.rate() > 0
        && target.leadClip().cycles()
        && footing.stepsOf(target.leadClip().index()).gait().stridesPerLap() > 0;
  }

  private static float side(float longest, float other) {
    return (float) Math.sqrt(Math.max(0, longest * longest - other * other));
  }
}
