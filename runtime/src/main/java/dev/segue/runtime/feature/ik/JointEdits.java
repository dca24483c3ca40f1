package dev.segue.runtime.feature.ik;

import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/**
 * Changes a pose's joints by amounts given in model space. It reads the model pose as it was
 * before, and the caller derives as much of that again as it needs. Not thread-safe.
 */
public final class JointEdits {
  private final Quaternionf local = new Quaternionf();
  private final Vector3f offset = new Vector3f();
  private final Vector3f translation = new Vector3f();

  /** Turns a joint about itself. The quaternion may have any length. */
  public void turn(Pose pose, ModelPose model, int joint, Quaternionfc rotation) {
    turn(pose, model, joint, Skeleton.NONE, rotation);
  }

  /** The same by a rotation given in the axes of a joint above it. */
  void turn(Pose pose, ModelPose model, int joint, int axes, Quaternionfc rotation) {
    int parent = pose.skeleton().parent(joint);
    float before = offset.set(rotation.x(), rotation.y(), rotation.z()).lengthSquared();
    if (parent != axes) {
      // The axis goes through the matrix rather than its rotation, so that mirrored limbs work too.
      float after = model.axisInto(parent, model.outOfAxesOf(axes, offset)).lengthSquared();
      if (!(after > 0)) {
        return;
      }
      offset.mul((float) Math.sqrt(before / after) * (model.isMirrored(axes) ? -1 : 1));
    }
    pose.setRotation(
        joint, pose.rotation(joint, local).premul(offset.x, offset.y, offset.z, rotation.w()));
  }

  public void move(Pose pose, ModelPose model, int joint, float x, float y, float z) {
    model.intoAxesOf(pose.skeleton().parent(joint), offset.set(x, y, z));
    pose.setTranslation(joint, pose.translation(joint, translation).add(offset));
  }
}
