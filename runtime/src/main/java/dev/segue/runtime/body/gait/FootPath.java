package dev.segue.runtime.body.gait;

import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** One foot through a clip, at even steps: how high its sole is, and how its lowest point moves. */
record FootPath(float[] heights, Vector3f[] velocities) {
  /** Samples {@code steps + 1} poses. Heights count from where each joint rests. */
  static List<FootPath> sample(Clip clip, List<Foot> feet, int steps) {
    ModelPose rest = ModelPose.standing(clip.skeleton());
    ModelPose model = new ModelPose(clip.skeleton());
    Pose pose = clip.skeleton().restPose();
    int[] joints = Foot.pointsOf(feet);
    Vector3f[][] points = new Vector3f[joints.length][steps + 1];
    int[] legs = clip.skeleton().withAncestors(joints);
    Vector3f resting = new Vector3f();
    for (int step = 0; step <= steps; step++) {
      clip.sample(clip.length() * step / steps, pose);
      model.update(pose, legs);
      for (int i = 0; i < joints.length; i++) {
        points[i][step] =
            model
                .position(joints[i], new Vector3f())
                .sub(0, rest.position(joints[i], resting).y, 0);
      }
    }
    return IntStream.range(0, feet.size())
        .mapToObj(foot -> of(points[2 * foot], points[2 * foot + 1], clip.length() / steps))
        .toList();
  }

  private static FootPath of(Vector3f[] ankle, Vector3f[] toes, double stepSeconds) {
    float[] heights = new float[ankle.length];
    Vector3f[] velocities = new Vector3f[ankle.length];
    for (int step = 0; step < ankle.length; step++) {
      Vector3f[] lowest = ankle[step].y < toes[step].y ? ankle : toes;
      int before = Math.max(0, step - 1);
      int after = Math.min(ankle.length - 1, step + 1);
      float perSecond = stepSeconds == 0 ? 0 : (float) (1 / (stepSeconds * (after - before)));
      heights[step] = lowest[step].y;
      velocities[step] =
          new Vector3f(lowest[after]).sub(lowest[before]).mul(perSecond, 0, perSecond);
    }
    return new FootPath(heights, velocities);
  }
}
