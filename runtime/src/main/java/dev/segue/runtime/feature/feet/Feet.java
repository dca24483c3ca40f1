package dev.segue.runtime.feature.feet;

import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.feature.ik.TwoBoneSolver;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A rig's feet, each as two points, ankle and toes, with the heights at which they rest on the
 * floor.
 */
public final class Feet {
  /** Shares of the leg's length above the floor: about 13 and 35 mm for a person. */
  private static final float DOWN = 0.015f;

  private static final float UP = 0.04f;

  /** With the hips this low the character lies or sits, and its feet bear no weight. */
  private static final float LYING = 0.2f;

  private static final float UPRIGHT = 0.35f;
  private static final float STRAIGHT = 0.75f;
  private static final float ANKLE_AT_MOST = 0.3f;
  private static final int STANCE_SAMPLES = 12;
  private final List<Foot> feet;
  private final List<TwoBoneSolver.Limb> legs;
  private final int[] points;
  private final float[] restHeights;
  private final float legLength;
  private final int pelvis;

  /** The feet and every joint above them. */
  final int[] chain;

  final Skeleton skeleton;

  Feet(Skeleton skeleton, @Nullable Clip stance) {
    this.skeleton = skeleton;
    feet = Foot.allOf(skeleton);
    ModelPose rest = ModelPose.standing(skeleton);
    legs = feet.stream().map(foot -> TwoBoneSolver.Limb.leg(foot, rest)).toList();
    points = Foot.pointsOf(feet);
    chain = skeleton.withAncestors(points);
    restHeights = new float[points.length];
    for (int i = 0; i < points.length; i++) {
      restHeights[i] = rest.position(points[i], new Vector3f()).y;
    }
    legLength = (float) FootContacts.legLength(skeleton, feet);
    pelvis = Foot.pelvisOf(skeleton, feet.stream().filter(Foot::hasLeg).toList());
    if (stance != null) {
      standAs(stance);
    }
  }

  public int count() {
    return feet.size();
  }

  public Foot get(int foot) {
    return feet.get(foot);
  }

  /** The joint of a foot's toes, or its ankle if it has none. */
  public int tipOf(int foot) {
    return points[2 * foot + 1];
  }

  /** Whether there are legs for foot locks to bend. */
  public boolean hasLegs() {
    return pelvis != Skeleton.NONE;
  }

  /** 1 while the legs bear the body, and 0 while it lies. */
  public float uprightness(ModelPose model, Vector3f scratch) {
    float height = 0;
    for (int foot = 0; foot < feet.size(); foot++) {
      Foot each = feet.get(foot);
      height =
          Math.max(
              height,
              each.hasLeg()
                  ? model.position(each.hip(), scratch).y - model.position(each.ankle(), scratch).y
                  : legLength);
    }
    return Math.max(0, Math.min(1, (height / legLength - LYING) / (UPRIGHT - LYING)));
  }

  TwoBoneSolver.Limb leg(int foot) {
    return legs.get(foot);
  }

  int pelvis() {
    return pelvis;
  }

  public float legLength() {
    return legLength;
  }

  int joint(int point) {
    return points[point];
  }

  float above(int point, float height) {
    return height - restHeights[point];
  }

  /**
   * A bind pose seldom stands just as the character does. It may be far off too, as with its hips
   * at the origin: a stance on upright legs at height 0 then settles where the floor is.
   */
  private void standAs(Clip stance) {
    Pose pose = stance.skeleton().restPose();
    ModelPose model = new ModelPose(stance.skeleton());
    float[] lowest = new float[points.length];
    Arrays.fill(lowest, Float.POSITIVE_INFINITY);
    for (int sample = 0; sample < STANCE_SAMPLES; sample++) {
      stance.sample(stance.length() * sample / STANCE_SAMPLES, pose);
      model.update(pose);
      for (int i = 0; i < points.length; i++) {
        lowest[i] = Math.min(lowest[i], model.position(points[i], new Vector3f()).y);
      }
    }
    boolean settles = standsOnZero(model) && !standsOnZero(ModelPose.standing(skeleton));
    for (int i = 0; i < points.length; i++) {
      if (settles || Math.abs(lowest[i] - restHeights[i]) < 2 * UP * legLength) {
        restHeights[i] = lowest[i];
      }
    }
  }

  private boolean standsOnZero(ModelPose model) {
    for (Foot foot : feet) {
      float ankle = model.position(foot.ankle(), new Vector3f()).y;
      if (!foot.hasLeg()
          || Math.abs(ankle) > ANKLE_AT_MOST * legLength
          || model.position(foot.hip(), new Vector3f()).y - ankle < STRAIGHT * legLength) {
        return false;
      }
    }
    return true;
  }

  /** 1 on the floor or below it, 0 in the air, and a ramp between. */
  float planted(int point, float height) {
    float lift = above(point, height) / Math.max(legLength, Float.MIN_NORMAL);
    return Math.max(0, Math.min(1, (UP - lift) / (UP - DOWN)));
  }
}
