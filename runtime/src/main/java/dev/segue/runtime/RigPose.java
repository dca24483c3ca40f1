package dev.segue.runtime;

import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.rig.RigInstance;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A character's joints after its last update, by their place in {@link Archetype#jointNames()}.
 * Each method fills and returns {@code out}.
 */
public final class RigPose {
  private final Pose local;
  private final ModelPose model;
  private boolean modelIsCurrent;

  RigPose(Skeleton skeleton) {
    local = new Pose(skeleton);
    model = new ModelPose(skeleton);
  }

  /** A joint's position relative to its parent. */
  public Vector3f localTranslation(int joint, Vector3f out) {
    return local.translation(joint, out);
  }

  /** A joint's rotation relative to its parent. */
  public Quaternionf localRotation(int joint, Quaternionf out) {
    return local.rotation(joint, out);
  }

  /** A joint's scale relative to its parent. */
  public Vector3f localScale(int joint, Vector3f out) {
    return local.scale(joint, out);
  }

  /** The weight of one morph target of the mesh at a node. */
  public float morphWeight(int joint, int target) {
    return local.morphWeight(joint, target);
  }

  /** A joint's transform in the model's own space and units. */
  public Matrix4f modelMatrix(int joint, Matrix4f out) {
    return inModelSpace().matrix(joint, out);
  }

  /** A joint's position in the model's own space and units. */
  public Vector3f modelPosition(int joint, Vector3f out) {
    return inModelSpace().position(joint, out);
  }

  void update(RigInstance rig) {
    rig.pose(local);
    modelIsCurrent = false;
  }

  /** Engines with their own scene graph read only local transforms, and never pay for this. */
  private ModelPose inModelSpace() {
    if (!modelIsCurrent) {
      model.update(local);
      modelIsCurrent = true;
    }
    return model;
  }
}
