package dev.segue.tools.quality;

import dev.segue.model.RigPolicyDefinition;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.coverage.MadeUp;
import dev.segue.tools.coverage.TagChange;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** A made-up pair of bent legs, whose clips put the feet wherever a test wants them. */
public final class Biped {
  private static final int KEYS_A_SECOND = 60;

  private final Skeleton skeleton;
  private final float unit;
  private String atSpawn;
  private final List<Clip> clips = new ArrayList<>();

  /** Modelled in this many units to the metre. */
  public Biped(float unit) {
    this(unit, 0.9f);
  }

  /** Its hips rest at this height, and every clip has them at 0.9 m. */
  Biped(float unit, float hipsAtRest) {
    this.unit = unit;
    Skeleton.Builder builder = Skeleton.builder();
    int hips = builder.add("hips", Skeleton.NONE, 0, hipsAtRest * unit, 0);
    for (String side : List.of("_l", "_r")) {
      int thigh =
          builder.add("thigh" + side, hips, (side.equals("_l") ? 0.1f : -0.1f) * unit, 0, 0);
      int shin = builder.add("shin" + side, thigh, 0, -0.4f * unit, 0.25f * unit);
      builder.add("foot" + side, shin, 0, -0.4f * unit, -0.25f * unit);
    }
    skeleton = builder.build();
  }

  /** Each function gives, for a time, how many metres its foot is from where it rests. */
  public Biped clip(
      String name, double length, DoubleFunction<Vector3f> left, DoubleFunction<Vector3f> right) {
    clips.add(
        new Clip(
            name,
            skeleton,
            List.of(
                Track.linear(
                    0, Channel.TRANSLATION, new float[] {0}, new float[] {0, 0.9f * unit, 0}),
                track("foot_l", length, left),
                track("foot_r", length, right))));
    return this;
  }

  /** Still, with the left foot this far up and ahead. */
  public Biped stance(String name, float up, float ahead) {
    return clip(name, 1, time -> new Vector3f(0, up, ahead), time -> new Vector3f());
  }

  /** In place, with the left foot landing at a share of each stride. */
  public Biped gait(
      String name, double strideSeconds, int strides, double speed, double leftLands) {
    double reach = speed * strideSeconds / 4;
    return clip(
        name,
        strideSeconds * strides,
        time -> step(time / strideSeconds - leftLands, reach),
        time -> step(time / strideSeconds - leftLands + 0.5, reach));
  }

  /**
   * One dimension, whose tags play the clips of their names, with a policy such as "'crossfade':
   * 1".
   */
  public CompiledArchetype archetype(String policy, boolean footLock) {
    List<String> names = clips.stream().map(Clip::name).toList();
    return MadeUp.compile(
        model(),
        MadeUp.graph(
            "{'name': 'Move', 'tags': ['"
                + String.join("', '", names)
                + "'], 'policy': {"
                + policy
                + "}}"),
        MadeUp.profile(
            Stream.concat(
                    names.stream().map(name -> name + ": " + name), Stream.ofNullable(atSpawn))
                .toArray(String[]::new)),
        RigPolicyDefinition.DEFAULT.withFootLock(footLock),
        1 / unit);
  }

  /**
   * A run in place at 3 m/s, whose feet touch down short of their place and skid there in 0.05 s.
   */
  public Biped skiddingRun(String name, double skid) {
    DoubleFunction<Vector3f> foot =
        time -> {
          double phase = time % 0.6;
          if (phase <= 0.2) {
            return new Vector3f(
                0, 0, (float) (0.3 - 3 * phase - skid * Math.max(0, 1 - phase / 0.05)));
          }
          double swing = (phase - 0.2) / 0.4;
          return new Vector3f(
              0, (float) (0.2 * Math.sin(Math.PI * swing)), (float) (-0.3 + (0.6 - skid) * swing));
        };
    return clip(name, 0.6, foot, time -> foot.apply(time + 0.3));
  }

  /** This clip plays while no tag is set. */
  Biped spawningIn(String clip) {
    atSpawn = clip + ":";
    return this;
  }

  public Model model() {
    return Model.of(skeleton, clips);
  }

  /** The change from the first clip to the second. */
  public static Transition firstToSecond(CompiledArchetype archetype) {
    return Transition.of(archetype.controller(), new TagChange(0, 0, 1)).get(0);
  }

  /** On the floor for the first half of a stride, and in the air for the second. */
  private static Vector3f step(double strides, double reach) {
    double half = 2 * (strides - Math.floor(strides));
    return half <= 1
        ? new Vector3f(0, 0, (float) (reach * (1 - 2 * half)))
        : new Vector3f(
            0, (float) (0.15 * Math.sin(Math.PI * (half - 1))), (float) (reach * (2 * half - 3)));
  }

  private Track track(String foot, double length, DoubleFunction<Vector3f> offset) {
    int keys = (int) Math.round(length * KEYS_A_SECOND) + 1;
    float[] times = new float[keys];
    float[] values = new float[3 * keys];
    for (int key = 0; key < keys; key++) {
      times[key] = (float) key / KEYS_A_SECOND;
      Vector3f at = offset.apply((double) key / KEYS_A_SECOND).add(0, -0.4f, -0.25f).mul(unit);
      for (int axis = 0; axis < 3; axis++) {
        values[3 * key + axis] = at.get(axis);
      }
    }
    return Track.linear(skeleton.indexOf(foot), Channel.TRANSLATION, times, values);
  }
}
