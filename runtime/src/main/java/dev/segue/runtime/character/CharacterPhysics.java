package dev.segue.runtime.character;

import dev.segue.model.MovementDefinition;
import org.joml.Vector3d;

/**
 * Moves capsules through a world. It keeps nothing between steps, so one serves any number of
 * characters on one thread. A step allocates nothing.
 */
public final class CharacterPhysics {
  /** A long step is cut up, so that it climbs and falls as short ones would. */
  private static final double LONGEST_PART_SECONDS = 0.05;

  private static final int MOST_PARTS = 1024;

  private final double gravity;
  private final CapsuleSweeper sweeper;
  private final GroundWalker walker;
  private final Vector3d motion = new Vector3d();

  /** Physics with the gravity, step height and slope limit of {@code settings}. */
  public CharacterPhysics(CollisionWorld world, MovementDefinition settings) {
    gravity = settings.gravity();
    sweeper = new CapsuleSweeper(world, settings.slopeLimit());
    walker = new GroundWalker(sweeper, settings);
  }

  /**
   * Adds the root motion and the desired move, takes the jump if the capsule is grounded, applies
   * gravity, and then sweeps and slides the capsule.
   *
   * @throws IllegalArgumentException if the step is negative, infinite or NaN; nothing changes then
   */
  public void step(CharacterRig rig, RootMotionEvent rootMotion, double seconds) {
    if (!(seconds >= 0 && Double.isFinite(seconds))) {
      throw new IllegalArgumentException(
          "A step must be a finite time of 0 or more, but is " + seconds + " s.");
    }
    Vector3d feet = rig.position;
    double x = feet.x;
    double y = feet.y;
    double z = feet.z;
    sweeper.use(rig);
    if (rig.placed) {
      rig.placed = false;
      rig.grounded = walker.land(rig, 0);
    }
    rig.worldDelta(motion.set(rootMotion.x(), rootMotion.y(), rootMotion.z()), motion)
        .fma(seconds, rig.desiredMove());
    if (rootMotion.yaw() != 0) {
      rig.setYaw(Math.IEEEremainder(rig.yaw() + rootMotion.yaw(), 2 * Math.PI));
    }
    if (rig.grounded && rig.jumpVelocity() > 0) {
      rig.verticalVelocity = rig.jumpVelocity();
      rig.grounded = false;
    }
    rig.setJumpVelocity(0);

    double distance = motion.length();
    // Speeds near the largest double overflow, and there is nowhere to go then.
    if (Double.isFinite(distance)) {
      int parts =
          (int)
              Math.min(
                  MOST_PARTS,
                  Math.ceil(Math.max(seconds / LONGEST_PART_SECONDS, 2 * distance / rig.radius())));
      for (int part = 0; part < parts; part++) {
        advance(rig, motion.x / parts, motion.y / parts, motion.z / parts, seconds / parts);
      }
    }
    rig.moved |= feet.x != x || feet.y != y || feet.z != z;
  }

  private void advance(CharacterRig rig, double dx, double dy, double dz, double seconds) {
    // The exact parabola, so that a jump is as high at any frame rate.
    double rise = dy + (rig.verticalVelocity - gravity * seconds / 2) * seconds;
    rig.verticalVelocity -= gravity * seconds;
    if (rig.grounded && rise <= 0) {
      rig.grounded = walker.walk(rig, dx, dz) || walker.land(rig, -rise);
    } else {
      sweeper.slideAlongWalls(rig.position, dx, dz);
      if (rise > 0) {
        rig.grounded = false;
        if (sweeper.rise(rig.position, rise)) {
          rig.verticalVelocity = Math.min(rig.verticalVelocity, 0);
        }
      } else {
        rig.grounded = walker.land(rig, -rise);
      }
    }
    if (rig.grounded) {
      rig.verticalVelocity = 0;
    }
  }
}
