package dev.segue.runtime.feature.ik;

import org.joml.Quaternionf;
import org.joml.Vector3fc;

/** Rotations between directions. */
final class Turns {
  /** Directions this near to opposite have no one axis between them. */
  private static final float OPPOSITE = 1e-5f;

  private Turns() {}

  /**
   * The shortest turn from one direction to another; none if either has no length. The quaternion's
   * length is not 1: it is normalized once, where it is used.
   */
  static Quaternionf between(Vector3fc from, Vector3fc to, Quaternionf out) {
    float lengths = (float) Math.sqrt((double) from.lengthSquared() * to.lengthSquared());
    if (!(lengths > 0)) {
      return out.identity();
    }
    float scale = 1 / lengths;
    float w = 1 + from.dot(to) * scale;
    if (w < OPPOSITE) {
      return out.rotationTo(from, to);
    }
    return out.set(
        (from.y() * to.z() - from.z() * to.y()) * scale,
        (from.z() * to.x() - from.x() * to.z()) * scale,
        (from.x() * to.y() - from.y() * to.x()) * scale,
        w);
  }

  /** Cuts a rotation down to an angle in radians, and then to a share of that, with length 1. */
  static Quaternionf limit(Quaternionf rotation, double maxAngle, double share) {
    double sine =
        Math.sqrt(rotation.x * rotation.x + rotation.y * rotation.y + rotation.z * rotation.z);
    if (sine < 1e-7) {
      return rotation.identity();
    }
    // An angle is below its tangent, so this needs no trigonometry.
    if (share == 1 && sine <= Math.abs(rotation.w) * maxAngle / 2) {
      return rotation.normalize();
    }
    double half = share * Math.min(StrictMath.atan2(sine, Math.abs(rotation.w)), maxAngle / 2);
    double cut = StrictMath.sin(half);
    float factor = (float) Math.copySign(cut / sine, rotation.w);
    return rotation.set(
        rotation.x * factor,
        rotation.y * factor,
        rotation.z * factor,
        (float) Math.sqrt(1 - cut * cut));
  }
}
