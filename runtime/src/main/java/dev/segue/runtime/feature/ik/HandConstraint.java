package dev.segue.runtime.feature.ik;

import dev.segue.runtime.pose.Pose;

/** Puts a hand on a target by bending its arm. */
record HandConstraint(TwoBoneSolver.Limb arm) implements TargetConstraint {
  @Override
  public int end() {
    return arm.end();
  }

  @Override
  public void apply(Pose pose, float weight, IkScratch scratch) {
    scratch.model.position(arm.end(), scratch.point).lerp(scratch.target, weight);
    scratch.limbs.solve(pose, scratch.model, arm, scratch.point);
    scratch.model.updateBelow(pose, arm.upper());
  }
}
