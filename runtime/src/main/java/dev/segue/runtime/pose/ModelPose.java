package dev.segue.runtime.pose;

import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * Each joint's transform in model space, derived from a {@link Pose}. Getters fill and return their
 * last argument, so nothing allocates.
 */
public final class ModelPose {
  /** From {@link #start}: the identity, as the parent of the roots, and then each joint. */
  final float[] matrices;

  private final int start;

  private final Skeleton skeleton;

  /** Starts at rest. */
  public ModelPose(Skeleton skeleton) {
    this(skeleton, new float[lengthFor(skeleton)], 0);
  }

  /** Takes a stretch of zeros in a larger array. */
  ModelPose(Skeleton skeleton, float[] matrices, int start) {
    this.skeleton = skeleton;
    this.matrices = matrices;
    this.start = start;
    matrices[start] = 1;
    matrices[start + 5] = 1;
    matrices[start + 10] = 1;
    derive(skeleton.rest, 0, skeleton.jointCount());
  }

  /** Starts in the skeleton's {@linkplain Skeleton#standingPose standing pose}. */
  public static ModelPose standing(Skeleton skeleton) {
    ModelPose model = new ModelPose(skeleton);
    model.update(skeleton.standingPose());
    return model;
  }

  public Skeleton skeleton() {
    return skeleton;
  }

  /** Derives every joint. */
  public void update(Pose pose) {
    derive(pose.values, 0, skeleton.jointCount());
  }

  /** Derives a joint and all below it again, after an edit of the pose there. */
  public void updateBelow(Pose pose, int joint) {
    derive(pose.values, joint, skeleton.subtreeEnd(joint));
  }

  /** Derives these joints alone. Each one's parent must be among them, before it. */
  public void update(Pose pose, int[] joints) {
    for (int first = 0, last = 0; first < joints.length; first = ++last) {
      // A limb's joints mostly stand in a row, and are then derived in one go.
      while (last + 1 < joints.length && joints[last + 1] == joints[last] + 1) {
        last++;
      }
      derive(pose.values, joints[first], joints[last] + 1);
    }
  }

  /** Copies the matrices of the same skeleton. */
  public void copyFrom(ModelPose other) {
    System.arraycopy(other.matrices, other.start, matrices, start, lengthFor(skeleton));
  }

  public Vector3f position(int joint, Vector3f out) {
    int at = offsetOf(joint);
    return out.set(matrices[at + 3], matrices[at + 7], matrices[at + 11]);
  }

  /** The joint's rotation with its scale taken out. No turn where the scale is 0. */
  public Quaternionf rotation(int joint, Quaternionf out) {
    return Affine.rotationOf(matrices, offsetOf(joint), out);
  }

  /** The joint's matrix; the identity for {@link Skeleton#NONE}, the parent of a root. */
  public Matrix4f matrix(int joint, Matrix4f out) {
    return Affine.get(matrices, offsetOf(joint), out);
  }

  /**
   * Changes a direction from model space into a joint's own axes and units, in place. It has no
   * length where the scale is 0.
   */
  public Vector3f intoAxesOf(int joint, Vector3f direction) {
    return Affine.undoDirection(matrices, offsetOf(joint), direction);
  }

  /** The other way. */
  public Vector3f outOfAxesOf(int joint, Vector3f direction) {
    return Affine.applyToDirection(matrices, offsetOf(joint), direction);
  }

  /** As {@link #intoAxesOf} for the axis of a turn, which a mirror reverses. Any length results. */
  public Vector3f axisInto(int joint, Vector3f axis) {
    return Affine.adjugate(matrices, offsetOf(joint), axis);
  }

  /** Whether the scales down to a joint make a mirror image of it. */
  public boolean isMirrored(int joint) {
    return Affine.determinant(matrices, offsetOf(joint)) < 0;
  }

  static int lengthFor(Skeleton skeleton) {
    return Affine.SIZE * (skeleton.jointCount() + 1);
  }

  /** Checked here, because the array's own bounds would let a bad index read a neighbour's pose. */
  int offsetOf(int joint) {
    return start + Affine.SIZE * Objects.checkIndex(joint + 1, skeleton.jointCount() + 1);
  }

  /** Three of these make one branch, where three comparisons of floats would make six. */
  private static int bitsOffOne(float value) {
    return Float.floatToRawIntBits(value) ^ Float.floatToRawIntBits(1);
  }

  private void derive(float[] pose, int first, int end) {
    int[] parents = skeleton.parents;
    float[] m = matrices;
    int firstJoint = start + Affine.SIZE;
    int translations = skeleton.translationAt(0);
    int scales = skeleton.scaleAt(0);
    for (int joint = first; joint < end; joint++) {
      float x = pose[4 * joint];
      float y = pose[4 * joint + 1];
      float z = pose[4 * joint + 2];
      float w = pose[4 * joint + 3];
      float x2 = x + x;
      float y2 = y + y;
      float z2 = z + z;
      float sx = pose[scales + 3 * joint];
      float sy = pose[scales + 3 * joint + 1];
      float sz = pose[scales + 3 * joint + 2];
      float l00 = 1 - y * y2 - z * z2;
      float l10 = x * y2 + w * z2;
      float l20 = x * z2 - w * y2;
      float l01 = x * y2 - w * z2;
      float l11 = 1 - x * x2 - z * z2;
      float l21 = y * z2 + w * x2;
      float l02 = x * z2 + w * y2;
      float l12 = y * z2 - w * x2;
      float l22 = 1 - x * x2 - y * y2;
      if ((bitsOffOne(sx) | bitsOffOne(sy) | bitsOffOne(sz)) != 0) {
        l00 *= sx;
        l10 *= sx;
        l20 *= sx;
        l01 *= sy;
        l11 *= sy;
        l21 *= sy;
        l02 *= sz;
        l12 *= sz;
        l22 *= sz;
      }
      float tx = pose[translations + 3 * joint];
      float ty = pose[translations + 3 * joint + 1];
      float tz = pose[translations + 3 * joint + 2];
      int parent = firstJoint + Affine.SIZE * parents[joint];
      int at = firstJoint + Affine.SIZE * joint;
      for (int row = 0; row < Affine.SIZE; row += 4) {
        float a = m[parent + row];
        float b = m[parent + row + 1];
        float c = m[parent + row + 2];
        float d = m[parent + row + 3];
        m[at + row] = a * l00 + b * l10 + c * l20;
        m[at + row + 1] = a * l01 + b * l11 + c * l21;
        m[at + row + 2] = a * l02 + b * l12 + c * l22;
        m[at + row + 3] = a * tx + b * ty + (c * tz + d);
      }
    }
  }
}
