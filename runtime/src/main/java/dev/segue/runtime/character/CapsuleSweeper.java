package dev.segue.runtime.character;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Moves a capsule up to surfaces and along them. Positions are its feet. */
final class CapsuleSweeper {
  /**
   * The gap kept from every surface, so that rounding never starts a sweep inside one. The shape is
   * lifted by as much, which leaves the feet on the floor.
   */
  static final double SKIN = 1e-3;

  static final int MOST_SLIDES = 4;

  /** Smaller corrections are an engine's noise, and would make a resting character "move". */
  private static final double STILL = 1e-5;

  private static final double NO_MOTION = 1e-12;

  private final CollisionWorld world;
  private final double leastWalkableY;
  private final SweepHit hit = new SweepHit();
  private final SweepHit rayHit = new SweepHit();
  private final Vector3d from = new Vector3d();
  private final Vector3d path = new Vector3d();
  private final Vector3d rest = new Vector3d();
  private double radius;
  private double halfHeight;

  CapsuleSweeper(CollisionWorld world, double slopeLimitDegrees) {
    this.world = world;
    leastWalkableY = Math.cos(Math.toRadians(slopeLimitDegrees)) - 1e-6;
  }

  void use(CharacterRig rig) {
    radius = rig.radius();
    halfHeight = rig.halfHeight();
  }

  boolean isWalkable(Vector3dc normal) {
    return normal.y() >= leastWalkableY;
  }

  /** Of the surface that last stopped the capsule. */
  Vector3dc normal() {
    return hit.normal();
  }

  /** Of the surface that the last ray met. */
  Vector3dc rayNormal() {
    return rayHit.normal();
  }

  /**
   * Moves as far as is free, leaves in {@code motion} what was not, and returns whether anything
   * was in the way.
   */
  boolean move(Vector3d feet, Vector3d motion) {
    double length = motion.length();
    if (length < NO_MOTION) {
      return false;
    }
    double reach = length + 2 * SKIN;
    from.set(feet.x, feet.y + radius + halfHeight + SKIN, feet.z);
    if (world.sweep(from, radius, halfHeight, motion.mul(reach / length, path), hit)) {
      double approach = Math.max(-hit.normal().dot(motion) / length, SKIN);
      double free = hit.fraction() * reach - SKIN / approach;
      if (free <= length + STILL) {
        double share = free < STILL ? 0 : Math.min(1, free / length);
        feet.fma(share, motion);
        motion.mul(1 - share);
        return true;
      }
    }
    feet.add(motion);
    motion.zero();
    return false;
  }

  /** Moves straight up or down, and returns whether anything was in the way. */
  boolean moveVertically(Vector3d feet, double dy) {
    return move(feet, rest.set(0, dy, 0));
  }

  /** Moves up, and returns whether a ceiling stopped it. A steep overhang only deflects it. */
  boolean rise(Vector3d feet, double dy) {
    rest.set(0, dy, 0);
    for (int slide = 0; slide < MOST_SLIDES && move(feet, rest); slide++) {
      if (-normal().y() >= leastWalkableY) {
        return true;
      }
      rest.fma(-rest.dot(normal()), normal());
    }
    return false;
  }

  /**
   * Moves level, and returns whether anything was in the way. All that is too steep to stand on
   * counts as an upright wall, so that pushing never climbs it.
   */
  boolean slideAlongWalls(Vector3d feet, double dx, double dz) {
    boolean blocked = false;
    rest.set(dx, 0, dz);
    for (int slide = 0; slide < MOST_SLIDES && move(feet, rest); slide++) {
      blocked = true;
      Vector3dc normal = normal();
      double level = normal.x() * normal.x() + normal.z() * normal.z();
      if (isWalkable(normal) || level < NO_MOTION) {
        rest.fma(-rest.dot(normal), normal);
      } else {
        double into = (rest.x * normal.x() + rest.z * normal.z()) / level;
        rest.set(rest.x - into * normal.x(), 0, rest.z - into * normal.z());
      }
      // Turning back would make it tremble in a corner.
      if (rest.x * dx + rest.z * dz <= 0) {
        break;
      }
    }
    return blocked;
  }

  /** The height of the first surface within {@code depth} below a point, or NaN. */
  double rayDown(double x, double y, double z, double depth) {
    return world.sweep(from.set(x, y, z), 0, 0, path.set(0, -depth, 0), rayHit)
        ? y - rayHit.fraction() * depth
        : Double.NaN;
  }
}
