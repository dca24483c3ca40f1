package dev.segue.runtime.feature.movement;

import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import org.joml.Vector3f;

/** The path on which an in-place clip's planted foot stands still. */
final class ImpliedTravel {
  private static final int SAMPLES_A_SECOND = 120;
  private static final int MOST_SAMPLES = 20_000;

  /** In legs a second. A stance that sways is going nowhere. */
  private static final double STANDING = 0.03;

  /**
   * Samples on each side over which the speed is evened out, so that a change of foot is no jolt.
   */
  private static final int EVENED = 2;

  private ImpliedTravel() {}

  static RootPath of(Clip clip) {
    FootContacts contacts = FootContacts.of(clip);
    Vector3f way = contacts.missingVelocity(new Vector3f());
    double mean = way.length();
    int steps =
        (int) Math.max(2, Math.min(MOST_SAMPLES, Math.ceil(clip.length() * SAMPLES_A_SECOND)));
    if (mean <= STANDING * FootContacts.legLength(clip.skeleton(), contacts.feet())) {
      return RootPath.straight(way.zero(), clip.length());
    }
    double[] speeds = speedsOf(clip, contacts, way.normalize(), mean, steps);
    double[] times = new double[steps + 1];
    double[] keys = new double[times.length * RootPath.WIDTH];
    double distance = 0;
    for (int step = 0; step < steps; step++) {
      for (int near = -EVENED; near <= EVENED; near++) {
        distance +=
            speeds[Math.floorMod(step + near, steps)] / (2 * EVENED + 1) * clip.length() / steps;
      }
      times[step + 1] = clip.length() * (step + 1) / steps;
      keys[(step + 1) * RootPath.WIDTH] = way.x * distance;
      keys[(step + 1) * RootPath.WIDTH + 2] = way.z * distance;
    }
    return new RootPath(times, keys);
  }

  /**
   * A foot rolls on its lowest point. Of two that are down, the one nearer the mean speed counts;
   * with none, the body keeps that speed.
   */
  private static double[] speedsOf(
      Clip clip, FootContacts contacts, Vector3f way, double mean, int steps) {
    int[] points = Foot.pointsOf(contacts.feet());
    int[] legs = clip.skeleton().withAncestors(points);
    Pose pose = clip.skeleton().restPose();
    ModelPose rest = ModelPose.standing(clip.skeleton());
    ModelPose before = new ModelPose(clip.skeleton());
    ModelPose now = new ModelPose(clip.skeleton());
    clip.sample(0, pose);
    now.update(pose, legs);
    double[] speeds = new double[steps];
    for (int step = 0; step < steps; step++) {
      before.copyFrom(now);
      clip.sample(clip.length() * (step + 1) / steps, pose);
      now.update(pose, legs);
      double nearest = Double.POSITIVE_INFINITY;
      speeds[step] = mean;
      for (int foot = 0; foot < points.length / 2; foot++) {
        int point =
            points[
                heightOf(points[2 * foot], now, rest) < heightOf(points[2 * foot + 1], now, rest)
                    ? 2 * foot
                    : 2 * foot + 1];
        double speed =
            before.position(point, new Vector3f()).sub(now.position(point, new Vector3f())).dot(way)
                * steps
                / clip.length();
        if (Math.abs(speed - mean) < nearest
            && contacts.isPlanted(foot, clip.length() * (step + 0.5) / steps)) {
          nearest = Math.abs(speed - mean);
          speeds[step] = Math.max(mean / 2, Math.min(1.5 * mean, speed));
        }
      }
    }
    return speeds;
  }

  private static float heightOf(int joint, ModelPose now, ModelPose rest) {
    return now.position(joint, new Vector3f()).y - rest.position(joint, new Vector3f()).y;
  }
}
