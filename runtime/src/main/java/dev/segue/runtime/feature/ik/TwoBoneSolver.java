package dev.segue.runtime.feature.ik;

import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Bends a leg or an arm so that its end is at a target. The limb keeps the plane that it bends in,
 * and its end keeps its rotation in model space. Allocates nothing; use one for each thread.
 */
public final class TwoBoneSolver {
  /**
   * A limb whose middle is nearer to straight than this share of its length has no plane to keep.
   */
  private static final float STRAIGHT = 0.01f;

  private final JointEdits edits = new JointEdits();
  private final Vector3f start = new Vector3f();
  private final Vector3f upperBone = new Vector3f();
  private final Vector3f lowerBone = new Vector3f();
  private final Vector3f reach = new Vector3f();
  private final Vector3f side = new Vector3f();
  private final Vector3f wanted = new Vector3f();
  private final Quaternionf swing = new Quaternionf();
  private final Quaternionf upperFold = new Quaternionf();
  private final Quaternionf lowerFold = new Quaternionf();
  private final Quaternionf total = new Quaternionf();

  /**
   * Three joints, each below the one before; twist bones may lie between them.
   *
   * @param bendsTowards where the middle of a straight limb goes, in the upper joint's own axes
   */
  public record Limb(int upper, int middle, int end, Vector3fc bendsTowards) {
    /** Its knee bends the way that the body faces. */
    public static Limb leg(Foot foot, ModelPose rest) {
      return new Limb(
          foot.hip(),
          foot.knee(),
          foot.ankle(),
          rest.intoAxesOf(foot.hip(), IkJoints.facing(rest)));
    }
  }

  /**
   * A target out of reach is pointed at. {@code model} must match {@code pose}, and is left as it
   * was.
   */
  public void solve(Pose pose, ModelPose model, Limb limb, Vector3fc target) {
    // In the axes of what the limb hangs from, its bones keep their lengths on a stretched body
    // too.
    int base = pose.skeleton().parent(limb.upper());
    model.position(limb.upper(), start);
    model.intoAxesOf(base, model.position(limb.middle(), upperBone).sub(start));
    model.intoAxesOf(base, model.position(limb.end(), reach).sub(start));
    float upper = upperBone.length();
    float lower = lowerBone.set(reach).sub(upperBone).length();
    float distance = model.intoAxesOf(base, wanted.set(target).sub(start)).length();
    float tiny = 1e-6f * (upper + lower);
    if (!(upper > tiny
            && lower > tiny
            && distance > tiny
            && reach.lengthSquared() > tiny * tiny
            && Float.isFinite(distance))
        || wanted.distanceSquared(reach) <= tiny * tiny) {

      return;
    }
    distance = Math.max(Math.abs(upper - lower) + tiny, Math.min(distance, upper + lower));
    findSide(model, base, limb, upper + lower);
    float along = (upper * upper - lower * lower + distance * distance) / (2 * distance);
    float out = (float) Math.sqrt(Math.max(0, upper * upper - along * along));

    // First the limb folds along the line that it lies on, and then that line swings to the target.
    // Each bone's turn is of the limb as it stands, so nothing has to be derived between them.
    Turns.between(reach, wanted, swing);
    Turns.between(upperBone, side.mul(out).fma(along, reach), upperFold);
    Turns.between(lowerBone, reach.mul(distance).sub(side), lowerFold);
    edits.turn(pose, model, limb.upper(), base, swing.mul(upperFold, total));
    edits.turn(pose, model, limb.middle(), base, upperFold.conjugate().mul(lowerFold));
    edits.turn(pose, model, limb.end(), base, swing.mul(lowerFold, total).conjugate());
  }

  /** Leaves {@code reach} and {@code side} as the unit axes of the limb's plane. */
  private void findSide(ModelPose model, int base, Limb limb, float length) {
    reach.normalize();
    side.set(upperBone).fma(-upperBone.dot(reach), reach);
    float lack = STRAIGHT * length - side.length();
    if (lack > 0) {
      side.add(
          model
              .intoAxesOf(base, model.outOfAxesOf(limb.upper(), start.set(limb.bendsTowards())))
              .normalize(2 * lack));
      side.fma(-side.dot(reach), reach);
    }
    if (side.length() < 1e-6f * length) {
      side.set(reach).cross(Math.abs(reach.x) < 0.9f ? 1 : 0, Math.abs(reach.x) < 0.9f ? 0 : 1, 0);
    }
    side.normalize();
  }
}
