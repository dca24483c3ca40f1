package dev.segue.runtime.pose;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;

/** Binds one geometry's vertices to joints. Immutable. */
public final class Skin {
  final int[] joints;
  final float[] inverseBinds;
  final Influences influences;

  /**
   * @param joints the skeleton's joint for each bone of the influences
   * @param inverseBinds for each bone, the matrix from the geometry's space to the joint's
   */
  public Skin(int[] joints, List<? extends Matrix4fc> inverseBinds, Influences influences) {
    this.influences = influences;
    int[] bones = influences.usedBones;
    this.joints = new int[bones.length];
    this.inverseBinds = new float[Affine.SIZE * bones.length];
    for (int i = 0; i < bones.length; i++) {
      this.joints[i] = joints[bones[i]];
      Affine.put(this.inverseBinds, Affine.SIZE * i, inverseBinds.get(bones[i]));
    }
  }

  /** A skin in which one joint moves every vertex. */
  static Skin rigid(int joint, int vertexCount) {
    return new Skin(new int[] {joint}, List.of(new Matrix4f()), new Influences(vertexCount));
  }

  /** How much each bone moves each vertex. */
  public Influences influences() {
    return influences;
  }

  /** How many joints move at least one vertex. */
  public int boneCount() {
    return joints.length;
  }

  /** The skeleton's joint for one of the {@link #boneCount} bones. */
  public int joint(int bone) {
    return joints[bone];
  }

  public Matrix4f inverseBind(int bone, Matrix4f out) {
    return Affine.get(inverseBinds, Affine.SIZE * bone, out);
  }
}
