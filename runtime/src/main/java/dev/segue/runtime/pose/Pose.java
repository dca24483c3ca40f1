package dev.segue.runtime.pose;

import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Each joint's transform relative to its parent, and the morph weights. Getters fill and return
 * their last argument, so nothing allocates.
 */
public final class Pose {
  final float[] values;
  private final Skeleton skeleton;

  /** Starts at rest. */
  public Pose(Skeleton skeleton) {
    this.skeleton = skeleton;
    this.values = skeleton.rest.clone();
  }

  public Skeleton skeleton() {
    return skeleton;
  }

  public void setToRest() {
    System.arraycopy(skeleton.rest, 0, values, 0, values.length);
  }

  /** Copies a pose of the same skeleton. */
  public void copyFrom(Pose other) {
    System.arraycopy(other.values, 0, values, 0, values.length);
  }

  /** Moves a share of the way, from 0 to 1, to another pose of the same skeleton. */
  public void blendToward(Pose other, float share) {
    PoseArrays.blend(skeleton, values, other.values, share);
  }

  public Vector3f translation(int joint, Vector3f out) {
    int at = skeleton.translationAt(joint);
    return out.set(values[at], values[at + 1], values[at + 2]);
  }

  public Quaternionf rotation(int joint, Quaternionf out) {
    int at = skeleton.rotationAt(joint);
    return out.set(values[at], values[at + 1], values[at + 2], values[at + 3]);
  }

  public Vector3f scale(int joint, Vector3f out) {
    int at = skeleton.scaleAt(joint);
    return out.set(values[at], values[at + 1], values[at + 2]);
  }

  public float morphWeight(int joint, int target) {
    return values[skeleton.morphAt(joint) + target];
  }

  public void setTranslation(int joint, Vector3fc translation) {
    put(values, skeleton.translationAt(joint), translation);
  }

  /** Sets a rotation, which is normalized here. */
  public void setRotation(int joint, Quaternionfc rotation) {
    put(values, skeleton.rotationAt(joint), rotation);
    Rotations.normalize(values, skeleton.rotationAt(joint));
  }

  public void setScale(int joint, Vector3fc scale) {
    put(values, skeleton.scaleAt(joint), scale);
  }

  public void setMorphWeight(int joint, int target, float weight) {
    values[skeleton.morphAt(joint) + target] = weight;
  }

  /** Whether every number equals that of the other pose. */
  public boolean sameAs(Pose other) {
    return Arrays.equals(values, other.values);
  }

  static void put(float[] values, int at, Vector3fc vector) {
    values[at] = vector.x();
    values[at + 1] = vector.y();
    values[at + 2] = vector.z();
  }

  static void put(float[] values, int at, Quaternionfc rotation) {
    values[at] = rotation.x();
    values[at + 1] = rotation.y();
    values[at + 2] = rotation.z();
    values[at + 3] = rotation.w();
  }
}
