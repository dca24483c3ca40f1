package dev.segue.runtime.feature.feet;

import dev.segue.model.FadeCurve;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/**
 * When a clip means each foot to be moving over the ground, however low it carries it. Such a foot
 * is lifted clear, not held.
 *
 * @param table an x, y and z for each sample of each foot, in one array since every frame reads it
 */
record Swings(float[] table) {
  private static final int SAMPLES = 128;

  /** Seconds in which a foot that has begun to move is wholly clear. */
  private static final double RAMP = 0.03;

  /** In legs a second. */
  private static final double STILL = 0.15;

  /**
   * In legs a second. A foot that touches down this fast cannot be stopped without a jolt, so it
   * skims on.
   */
  private static final double SKID = 4;

  static Swings of(Clip clip, ClipSpec spec, Footing footing) {
    ClipSpec forwards =
        new ClipSpec(
            spec.index(),
            spec.name(),
            spec.length(),
            1,
            spec.loop(),
            0,
            spec.rootMotion(),
            List.of());
    List<Object> ground =
        List.of(spec.loop(), footing.addGround(forwards, 0, 1, 1, new Vector3f()));
    return clip.memo().get(Swings.class, ground, () -> measure(clip, forwards, footing));
  }

  /**
   * Adds what the clip asks of a foot at a share of its own timeline, times a weight: in y how much
   * it swings, from 0 to 1, and in x and z its {@linkplain Landings aim}.
   */
  void add(int foot, double share, float weight, Vector3f sum) {
    double at = Math.max(0, Math.min(share, 1)) * SAMPLES;
    int sample = Math.min((int) at, SAMPLES - 1);
    int x = offsetOf(foot, sample);
    float swing = (float) (table[x + 1] + (table[x + 4] - table[x + 1]) * (at - sample));
    sum.add(weight * table[x], weight * swing, weight * table[x + 2]);
  }

  private static int offsetOf(int foot, int sample) {
    return 3 * (foot * (SAMPLES + 1) + sample);
  }

  private static Swings measure(Clip clip, ClipSpec spec, Footing footing) {
    Feet feet = footing.feet();
    Pose pose = clip.skeleton().restPose();
    ModelPose model = new ModelPose(clip.skeleton());
    FootFrame before = new FootFrame(feet);
    FootFrame now = new FootFrame(feet);
    float[][] heights = new float[feet.count()][SAMPLES];
    Vector3f[][] moves = new Vector3f[feet.count()][SAMPLES];
    boolean[][] still = new boolean[feet.count()][SAMPLES];
    for (int sample = 0; sample <= SAMPLES; sample++) {
      clip.sample(clip.length() * sample / SAMPLES, pose);
      model.update(pose, feet.chain);
      now.read(model);
      if (sample > 0) {
        Vector3f ground =
            footing.addGround(
                spec, (sample - 1.0) / SAMPLES, (double) sample / SAMPLES, 1, new Vector3f());
        double[] slips = new double[feet.count()];
        for (int foot = 0; foot < slips.length; foot++) {
          heights[foot][sample - 1] = now.height(foot);
          moves[foot][sample - 1] = now.moveSince(before, foot, ground, new Vector3f());
          slips[foot] =
              now.planted(foot) > 0
                  ? moves[foot][sample - 1].length() * SAMPLES / clip.length()
                  : Double.POSITIVE_INFINITY;
        }
        // The foot that slips least bears the weight, even in a clip that skates.
        double limit =
            Math.max(
                STILL * feet.legLength(),
                Arrays.stream(slips).filter(Double::isFinite).min().orElse(0));
        for (int foot = 0; foot < slips.length; foot++) {
          still[foot][sample - 1] = slips[foot] <= Math.min(limit, SKID * feet.legLength());
        }
      }
      before.copyFrom(now);
    }
    float[] table = new float[offsetOf(feet.count(), 0)];
    for (int foot = 0; foot < feet.count(); foot++) {
      float[] swings =
          ramps(settled(still[foot], clip.length(), spec.loop()), clip.length(), spec.loop());
      float[] grips = new float[SAMPLES];
      for (int sample = 0; spec.loop() && sample < SAMPLES; sample++) {
        grips[sample] =
            FootLock.gripAt(heights[foot][sample], swings[sample + 1], feet.legLength());
      }
      Vector3f[] aims = Landings.of(grips, moves[foot], clip.length());
      for (int sample = 0; sample <= SAMPLES; sample++) {
        int x = offsetOf(foot, sample);
        table[x] = aims[sample % SAMPLES].x;
        table[x + 1] = swings[sample];
        table[x + 2] = aims[sample % SAMPLES].z;
      }
    }
    return new Swings(table);
  }

  /** A foot counts as still a little after it stops, so that it is not gripped on its way down. */
  private static boolean[] settled(boolean[] still, double length, boolean loops) {
    int late = (int) Math.round(RAMP / 3 / length * SAMPLES);
    boolean[] settled = new boolean[SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
      settled[sample] =
          still[sample]
              && still[loops ? Math.floorMod(sample - late, SAMPLES) : Math.max(0, sample - late)];
    }
    return settled;
  }

  private static float[] ramps(boolean[] still, double length, boolean loops) {
    float[] swings = new float[SAMPLES + 1];
    int reach = (int) Math.min(SAMPLES, RAMP / length * SAMPLES + 1);
    for (int sample = 0; sample <= SAMPLES; sample++) {
      double away = Double.POSITIVE_INFINITY;
      for (int other = sample - reach; other < sample + reach; other++) {
        if ((loops || (other >= 0 && other < SAMPLES)) && still[Math.floorMod(other, SAMPLES)]) {
          away = Math.min(away, Math.abs(sample - other - 0.5) - 0.5);
        }
      }
      swings[sample] =
          (float) FadeCurve.EaseInOut.apply(Math.min(1, away * length / SAMPLES / RAMP));
    }
    return swings;
  }
}
