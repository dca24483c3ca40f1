package dev.segue.runtime.feature.ik;

import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import org.joml.Quaternionf;
import org.joml.Vector3fc;

/**
 * Turns the head, and the neck with it, to a target.
 *
 * @param neck {@link Skeleton#NONE} if the head turns alone
 * @param forward where the face points, in the head's own axes
 * @param maxAngle in radians, from where the clips have it
 */
record LookAtConstraint(int head, int neck, Vector3fc forward, double maxAngle)
    implements TargetConstraint {
  private static final double NECK_SHARE = 0.4;

  /** The cosine past which the head lets go, so that it cannot snap as a target passes behind. */
  private static final float LETS_GO = -0.5f;

  @Override
  public int end() {
    return head;
  }

  @Override
  public void apply(Pose pose, float weight, IkScratch scratch) {
    float cosine = aim(scratch);
    double share = weight * Math.max(0, Math.min(1, (cosine + 1) / (LETS_GO + 1)));
    double used = neck == Skeleton.NONE ? 0 : share * NECK_SHARE;
    if (used > 0) {
      scratch.edits.turn(pose, scratch.model, neck, Turns.limit(scratch.turn, maxAngle, used));
      // The neck has moved the head, so it aims again for what is left.
      scratch.model.updateBelow(pose, neck);
      aim(scratch);
    }
    scratch.edits.turn(
        pose,
        scratch.model,
        head,
        Turns.limit(scratch.turn, maxAngle * (1 - used), (share - used) / (1 - used)));
    scratch.model.updateBelow(pose, head);
  }

  /** Leaves the whole turn in {@code scratch.turn}, and returns its cosine. */
  private float aim(IkScratch scratch) {
    scratch.model.outOfAxesOf(head, scratch.direction.set(forward));
    scratch.target.sub(scratch.model.position(head, scratch.point), scratch.point);
    Quaternionf turn = Turns.between(scratch.direction, scratch.point, scratch.turn);
    return 2 * turn.w * turn.w / turn.lengthSquared() - 1;
  }
}
