package dev.segue.runtime.feature.ik;

import dev.segue.model.IkGoal;
import dev.segue.model.IkRule;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.body.humanoid.BodySide;
import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.feature.feet.Feet;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/** Finds the joints that a rule moves: those that it names, or else by the bones' names. */
final class IkJoints {
  private final Skeleton skeleton;
  private final Humanoid body;
  private final ModelPose rest;

  IkJoints(Skeleton skeleton) {
    this.skeleton = skeleton;
    body = Humanoid.of(skeleton);
    rest = ModelPose.standing(skeleton);
  }

  ModelPose rest() {
    return rest;
  }

  /** Whether the skeleton has all that the rule needs. */
  boolean fits(IkRule rule) {
    return rule.goal() == IkGoal.Feet ? !feet(rule).isEmpty() : constraint(rule).isPresent();
  }

  List<Foot> feet(IkRule rule) {
    List<Foot> known = Foot.allOf(skeleton);
    List<Foot> feet =
        rule.joints().isEmpty()
            ? known
            : rule.joints().stream()
                .map(skeleton::indexOf)
                .filter(joint -> joint != Skeleton.NONE)
                .distinct()
                .map(
                    joint ->
                        known.stream()
                            .filter(foot -> foot.ankle() == joint)
                            .findFirst()
                            .orElseGet(() -> Foot.at(skeleton, joint)))
                .toList();
    return feet.stream().allMatch(Foot::hasLeg) ? feet : List.of();
  }

  Optional<TargetConstraint> constraint(IkRule rule) {
    return switch (rule.goal()) {
      case Feet -> Optional.empty();
      case LeftHand -> hand(rule, BodySide.LEFT);
      case RightHand -> hand(rule, BodySide.RIGHT);
      case LookAt -> lookAt(rule);
    };
  }

  private int tip(IkRule rule, HumanBone bone) {
    return rule.joints().isEmpty() ? body.joint(bone) : skeleton.indexOf(rule.joints().get(0));
  }

  private Optional<TargetConstraint> hand(IkRule rule, BodySide side) {
    int hand = tip(rule, HumanBone.LeftHand.on(side));
    int elbow = above(hand, HumanBone.LeftLowerArm.on(side));
    int shoulder = above(elbow, HumanBone.LeftUpperArm.on(side));
    return shoulder == Skeleton.NONE
        ? Optional.empty()
        : Optional.of(
            new HandConstraint(
                new TwoBoneSolver.Limb(
                    shoulder, elbow, hand, rest.intoAxesOf(shoulder, facing(rest).negate()))));
  }

  /** The named bone if the joint hangs from it, and otherwise the joint's parent. */
  private int above(int joint, HumanBone bone) {
    if (joint == Skeleton.NONE) {
      return Skeleton.NONE;
    }
    int parent = skeleton.parent(joint);
    return body.has(bone) && skeleton.isAtOrBelow(parent, body.joint(bone))
        ? body.joint(bone)
        : parent;
  }

  private Optional<TargetConstraint> lookAt(IkRule rule) {
    int head = tip(rule, HumanBone.Head);
    if (head == Skeleton.NONE) {
      return Optional.empty();
    }
    int neck = body.joint(HumanBone.Neck);
    boolean hasNeck = neck != Skeleton.NONE && skeleton.isAtOrBelow(skeleton.parent(head), neck);
    Vector3f forward = rest.intoAxesOf(head, facing(rest));
    return Optional.of(
        new LookAtConstraint(
            head, hasNeck ? neck : Skeleton.NONE, forward, Math.toRadians(rule.maxAngle())));
  }

  /** glTF's characters face +Z, but the legs say so more surely. */
  static Vector3f facing(ModelPose rest) {
    Humanoid body = Humanoid.of(rest.skeleton());
    if (body.has(HumanBone.LeftUpperLeg, HumanBone.RightUpperLeg)) {
      Vector3f facing =
          rest.position(body.joint(HumanBone.LeftUpperLeg), new Vector3f())
              .sub(rest.position(body.joint(HumanBone.RightUpperLeg), new Vector3f()))
              .cross(0, 1, 0);
      if (facing.length() > 0) {
        return facing.normalize();
      }
    }
    return new Vector3f(0, 0, 1);
  }
}
