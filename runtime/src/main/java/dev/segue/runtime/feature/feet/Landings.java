package dev.segue.runtime.feature.feet;

import dev.segue.model.FadeCurve;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Where each foot of a loop is best put down. A foot that skates in the clip is held all the same,
 * and so drifts from where the clip has it. Landing half that drift ahead halves the distance.
 */
final class Landings {
  /** Seconds before a foot lands: when it begins to aim, and when it is on its mark. */
  private static final double AIMING = 0.17;

  private static final double AIMED = 0.07;

  private static final double HALF_A_FRAME = 0.5 / 60;

  private Landings() {}

  /**
   * For each sample of one foot, the offset from the clip that it should have. It serves a clip
   * that is played backwards too.
   *
   * @param grips how firmly the foot is held at the end of each sample
   * @param moves how far the clip moves it over the ground in each
   */
  static Vector3f[] of(float[] grips, Vector3f[] moves, double length) {
    int samples = grips.length;
    // A lock takes up a frame's move only if it holds the foot at both ends of that frame.
    int near = (int) Math.round(HALF_A_FRAME / length * samples);
    @Nullable Vector3f[] drifts = new Vector3f[samples];
    for (int i = 0; i < samples; i++) {
      float grip =
          Math.min(grips[Math.floorMod(i - 1 - near, samples)], grips[(i + near) % samples]);
      drifts[i] = grip > 0 ? new Vector3f(moves[i]).mul(grip) : null;
    }

    if (Stream.of(drifts).allMatch(Objects::nonNull)) {
      return ofSway(drifts);
    }
    Vector3f[] aims = Stream.generate(Vector3f::new).limit(samples).toArray(Vector3f[]::new);
    for (int first = 0; first < samples; first++) {
      if (drifts[first] == null || drifts[Math.floorMod(first - 1, samples)] != null) {
        continue;
      }
      List<Vector3f> stance = stanceFrom(first, drifts);
      int reach = (int) Math.min((samples - stance.size()) / 2.0, AIMING / length * samples);
      for (int i = -reach; i < stance.size() + reach; i++) {
        int nearest = Math.max(0, Math.min(stance.size() - 1, i));
        double away = Math.abs(i - nearest) * length / samples;
        double share = Math.min(1, (AIMING - away) / (AIMING - AIMED));
        aims[Math.floorMod(first + i, samples)].fma(
            (float) FadeCurve.EaseInOut.apply(share), stance.get(nearest));
      }
    }
    return aims;
  }

  /** A foot that never lifts belongs in the middle of its sway, leaving out any steady drag. */
  private static Vector3f[] ofSway(@Nullable Vector3f[] drifts) {
    List<Vector3f> stance = stanceFrom(0, drifts);
    Vector3f dragged = new Vector3f(stance.get(drifts.length)).sub(stance.get(0));
    return IntStream.range(0, drifts.length)
        .mapToObj(i -> stance.get(i).fma(0.5f - (float) i / drifts.length, dragged))
        .toArray(Vector3f[]::new);
  }

  /**
   * A held foot's offsets through one stance, centred so that the largest is as small as it can be.
   */
  private static List<Vector3f> stanceFrom(int first, @Nullable Vector3f[] drifts) {
    List<Vector3f> offsets = new ArrayList<>(List.of(new Vector3f()));
    Vector3f least = new Vector3f();
    Vector3f most = new Vector3f();
    for (Vector3f drift = drifts[first];
        drift != null && offsets.size() <= drifts.length;
        drift = drifts[(first + offsets.size() - 1) % drifts.length]) {
      Vector3f offset = new Vector3f(offsets.get(offsets.size() - 1)).sub(drift);
      offsets.add(offset);
      least.min(offset);
      most.max(offset);
    }
    Vector3f middle = least.add(most).div(2);
    offsets.forEach(offset -> offset.sub(middle));
    return offsets;
  }
}
