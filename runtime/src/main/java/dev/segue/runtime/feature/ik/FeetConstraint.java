package dev.segue.runtime.feature.ik;

import dev.segue.model.IkRule;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Moves each foot by the height of the ground under it, so that it keeps the lift that the clips
 * gave it. The hips sink for the lowest foot. On a level floor nothing changes.
 */
final class FeetConstraint {
  /**
   * @param ankleHeight at rest
   * @param forward where the foot points at rest, in the ankle's own axes
   * @param length from the ankle to the tip
   */
  private record Leg(TwoBoneSolver.Limb limb, float ankleHeight, Vector3fc forward, float length) {}

  private static final float HEEL_SHARE = 0.35f;
  private static final int EDGE_SEARCH_STEPS = 7;

  private final List<Leg> legs;
  private final int hips;
  private final double maxStep;
  private final double maxTilt;

  FeetConstraint(List<Foot> feet, ModelPose rest, IkRule rule, double scale) {
    legs = feet.stream().map(foot -> legOf(foot, rest)).toList();
    hips = Foot.pelvisOf(rest.skeleton(), feet);
    maxStep = rule.maxStep() / scale;
    maxTilt = Math.toRadians(rule.maxAngle());
  }

  int footCount() {
    return legs.size();
  }

  void apply(Pose pose, float weight, Ground ground, IkScratch scratch) {
    float sink = 0;
    for (int i = 0; i < legs.size(); i++) {
      Vector3f target = scratch.model.position(legs.get(i).limb().end(), scratch.footTargets[i]);
      float rise = weight * (float) plant(legs.get(i), target, weight, ground, scratch);
      scratch.footTilts[i].set(scratch.turn);
      target.y += rise;
      sink = Math.min(sink, rise);
    }
    if (hips != Skeleton.NONE) {
      scratch.edits.move(pose, scratch.model, hips, 0, sink, 0);
    }
    for (int i = 0; i < legs.size(); i++) {
      scratch.edits.turn(pose, scratch.model, legs.get(i).limb().end(), scratch.footTilts[i]);
      // The hips have taken the whole leg down, which the model pose does not show yet.
      scratch.footTargets[i].y -= hips == Skeleton.NONE ? 0 : sink;
      scratch.limbs.solve(pose, scratch.model, legs.get(i).limb(), scratch.footTargets[i]);
    }
    scratch.model.update(pose);
  }

  /** How far a foot must rise. Its tilt is left in {@code scratch.turn}. */
  private double plant(Leg leg, Vector3f ankle, float weight, Ground ground, IkScratch scratch) {
    double height = ground.heightAt(ankle.x, 0, ankle.z, maxStep, maxStep, scratch.normal);
    if (Double.isNaN(height) || scratch.normal.y < 0.1f) {
      scratch.turn.identity();
      return 0;
    }
    float lift = Math.max(0, ankle.y - leg.ankleHeight());
    Turns.between(scratch.point.set(0, 1, 0), scratch.normal, scratch.turn);
    Turns.limit(scratch.turn, maxTilt, weight * Math.max(0, 1 - lift / leg.length()));

    Vector3f along =
        scratch
            .model
            .matrix(leg.limb().end(), scratch.matrix)
            .transformDirection(leg.forward(), scratch.direction);
    if (along.setComponent(1, 0).length() == 0) {
      return height;
    }
    double slope = -along.normalize().dot(scratch.normal) / scratch.normal.y;
    // A lifted foot starts to climb before the edge; a planted one must not hover beside it.
    double ramp = leg.length() * 0.1 + Math.min(3 * lift, leg.length());
    double ahead = stepBeside(ankle, height, slope, leg.length(), ramp, ground, scratch);
    along.negate();
    double behind =
        stepBeside(ankle, height, -slope, leg.length() * HEEL_SHARE, ramp, ground, scratch);
    return Math.min(maxStep, height + Math.max(ahead, behind));
  }

  /**
   * The extra rise for a higher step along {@code scratch.direction}: all of it once the foot
   * overlaps the step, and less over the {@code ramp} before that, so that a foot does not jump.
   */
  private double stepBeside(
      Vector3f ankle,
      double height,
      double slope,
      double overlap,
      double ramp,
      Ground ground,
      IkScratch scratch) {
    double near = 0;
    double far = overlap + ramp;
    double step = 0;
    for (int i = 0; i <= EDGE_SEARCH_STEPS; i++) {
      double distance = i == 0 ? far : (near + far) / 2;
      double there =
          ground.heightAt(
              ankle.x + distance * scratch.direction.x,
              0,
              ankle.z + distance * scratch.direction.z,
              maxStep,
              maxStep,
              scratch.point);
      double above = there - height - slope * distance;
      if (above > 0.01 * overlap && there > height) {
        far = distance;
        step = Math.max(step, above * Math.min(1, (overlap + ramp - distance) / ramp));
      } else if (i == 0) {
        return 0;
      } else {
        near = distance;
      }
    }
    return step;
  }

  private static Leg legOf(Foot foot, ModelPose rest) {
    Vector3f ankle = rest.position(foot.ankle(), new Vector3f());
    float legLength = ankle.distance(rest.position(foot.hip(), new Vector3f()));
    Vector3f forward =
        rest.position(foot.toes() == Skeleton.NONE ? foot.ankle() : foot.toes(), new Vector3f())
            .sub(ankle)
            .setComponent(1, 0);
    float length = Math.max(1.3f * forward.length(), 0.15f * legLength);
    if (forward.length() < 0.01f * legLength) {
      forward.set(IkJoints.facing(rest));
    }
    rest.intoAxesOf(foot.ankle(), forward);
    return new Leg(TwoBoneSolver.Limb.leg(foot, rest), Math.max(0, ankle.y), forward, length);
  }
}
