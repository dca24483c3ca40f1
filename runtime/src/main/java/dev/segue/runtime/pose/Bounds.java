package dev.segue.runtime.pose;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A box along the axes, which grows to hold what it is given. It starts empty. */
public final class Bounds {
  private final Vector3f min = new Vector3f(Float.POSITIVE_INFINITY);
  private final Vector3f max = new Vector3f(Float.NEGATIVE_INFINITY);

  /** The box around these meshes, morphed and then skinned. This allocates. */
  public static Bounds ofMeshes(List<Mesh> meshes, Pose pose, ModelPose modelPose) {
    return ofMeshes(meshes, pose, modelPose, new Matrix4f());
  }

  /** The same in the world, where {@code placement} puts the model. */
  public static Bounds ofMeshes(
      List<Mesh> meshes, Pose pose, ModelPose modelPose, Matrix4fc placement) {
    Vector3f point = new Vector3f();
    int longest = meshes.stream().mapToInt(m -> m.geometry().positions().length).max().orElse(0);
    float[] positions = new float[longest];
    float[] normals = new float[longest];
    Bounds bounds = new Bounds();
    for (Mesh mesh : meshes) {
      new Deformer(mesh).deform(pose, modelPose, positions, normals);
      for (int at = 0; at < mesh.geometry().positions().length; at += 3) {
        placement.transformPosition(positions[at], positions[at + 1], positions[at + 2], point);
        bounds.add(point.x, point.y, point.z);
      }
    }
    return bounds;
  }

  /** The box around every joint. */
  public static Bounds ofJoints(ModelPose modelPose) {
    Bounds bounds = new Bounds();
    Vector3f position = new Vector3f();
    for (int joint = 0; joint < modelPose.skeleton().jointCount(); joint++) {
      modelPose.position(joint, position);
      bounds.add(position.x, position.y, position.z);
    }
    return bounds;
  }

  public void add(float x, float y, float z) {
    min.set(Math.min(min.x, x), Math.min(min.y, y), Math.min(min.z, z));
    max.set(Math.max(max.x, x), Math.max(max.y, y), Math.max(max.z, z));
  }

  public boolean isEmpty() {
    return min.x > max.x;
  }

  public Vector3fc min() {
    return min;
  }

  public Vector3fc max() {
    return max;
  }

  public float diagonal() {
    return isEmpty() ? 0 : min.distance(max);
  }
}
