package dev.segue.runtime.character;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Where a {@link CollisionWorld#sweep} was stopped. */
public final class SweepHit {
  private final Vector3d normal = new Vector3d(0, 1, 0);
  private double fraction;

  /** A hit to be filled. */
  public SweepHit() {}

  /**
   * Reports a hit.
   *
   * @param fraction the share of the path that is free, from 0 to 1
   * @param normalX with the next two, the unit vector from the point of contact towards the
   *     capsule's axis
   */
  public void set(double fraction, double normalX, double normalY, double normalZ) {
    this.fraction = fraction;
    normal.set(normalX, normalY, normalZ);
  }

  /** The share of the path that is free. */
  public double fraction() {
    return fraction;
  }

  /** Points away from the surface. */
  public Vector3dc normal() {
    return normal;
  }
}
