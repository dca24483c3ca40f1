package dev.segue.runtime.pose;

/** Whole-pose arithmetic on arrays laid out by a {@link Skeleton}, which may be longer than it. */
final class PoseArrays {
  private PoseArrays() {}

  static void copy(Skeleton skeleton, float[] from, float[] to) {
    System.arraycopy(from, 0, to, 0, skeleton.rest.length);
  }

  /** Moves {@code pose} a share of the way to {@code target}. */
  static void blend(Skeleton skeleton, float[] pose, float[] target, float share) {
    Rotations.blend(pose, target, skeleton.everyJoint, skeleton.jointCount(), share);
    lerp(pose, target, skeleton.translationAt(0), skeleton.rest.length, share);
  }

  static void lerp(float[] pose, float[] target, int start, int end, float share) {
    for (int i = start; i < end; i++) {
      pose[i] += share * (target[i] - pose[i]);
    }
  }

  /** Replaces {@code pose} with its change from {@code reference}. */
  static void subtract(Skeleton skeleton, float[] pose, float[] reference) {
    int rotationsEnd = skeleton.translationAt(0);
    for (int at = 0; at < rotationsEnd; at += 4) {
      Rotations.multiply(reference, -1, pose, pose, at);
    }
    for (int i = rotationsEnd; i < skeleton.rest.length; i++) {
      pose[i] -= reference[i];
    }
  }

  /** Replaces {@code change} with the pose that it makes of {@code base}. */
  static void addTo(Skeleton skeleton, float[] change, float[] base) {
    int rotationsEnd = skeleton.translationAt(0);
    for (int at = 0; at < rotationsEnd; at += 4) {
      Rotations.multiply(base, 1, change, change, at);
    }
    for (int i = rotationsEnd; i < skeleton.rest.length; i++) {
      change[i] += base[i];
    }
  }
}
