package dev.segue.runtime.character;

import org.joml.Vector3dc;

/** The scenery that capsules move through. A game puts its own physics engine behind this. */
@FunctionalInterface
public interface CollisionWorld {
  /**
   * Finds the first surface that an upright capsule meets along a straight path. A surface that it
   * already touches or overlaps counts only if the path leads deeper into it. A radius and
   * half-height of 0 make the sweep a ray. The arguments are reused, so do not keep them.
   *
   * @param centre the middle of the capsule at the start, in metres
   * @param radius of the capsule
   * @param halfHeight half the straight part between its two caps
   * @param motion the whole path, never of length 0
   * @param hit is to be filled if the result is true
   * @return whether anything is in the way
   */
  boolean sweep(Vector3dc centre, double radius, double halfHeight, Vector3dc motion, SweepHit hit);
}
