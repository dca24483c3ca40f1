package dev.segue.runtime.pose;

import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Quaternionf;

/** Small skeletons and tracks for tests. */
final class Rigs {
  private Rigs() {}

  /** Each joint is one unit above the last. */
  static Skeleton chain(String... names) {
    Skeleton.Builder builder = Skeleton.builder();
    for (int i = 0; i < names.length; i++) {
      builder.add(names[i], i - 1, 0, 1, 0);
    }
    return builder.build();
  }

  static Track turning(int joint, Quaternionf from, Quaternionf to) {
    return Track.linear(
        joint,
        Channel.ROTATION,
        new float[] {0, 1},
        from.x,
        from.y,
        from.z,
        from.w,
        to.x,
        to.y,
        to.z,
        to.w);
  }

  static Quaternionf randomRotation(Random random) {
    return new Quaternionf(
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian())
        .normalize();
  }

  static double degreesOffSlerp(Quaternionf actual, Quaternionf from, Quaternionf to, double t) {
    Quaterniond exact =
        new Quaterniond(from).normalize().slerp(new Quaterniond(to).normalize(), t).normalize();
    double dot = Math.abs(exact.dot(new Quaterniond(actual).normalize()));
    return Math.toDegrees(2 * Math.acos(Math.min(1, dot)));
  }
}
