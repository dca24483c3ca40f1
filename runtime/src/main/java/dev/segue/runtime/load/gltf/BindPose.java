package dev.segue.runtime.load.gltf;

import dev.segue.runtime.pose.Mesh;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Skin;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The pose in which a rig is taken to stand upright. That is the pose its skin was bound in, since
 * an FBX rests in whatever frame was showing when it was exported.
 */
final class BindPose {
  /** The cosine of half of 3°. */
  private static final float SAME_TURN = 0.99966f;

  private BindPose() {}

  static Pose of(Skeleton skeleton, List<Mesh> meshes) {
    Pose pose = skeleton.restPose();
    ModelPose placed = new ModelPose(skeleton);
    NavigableMap<Integer, Matrix4f> binds = bindsOf(meshes);
    if (binds.isEmpty() || isBindPose(placed, binds)) {
      return pose;
    }
    Matrix4f toModel = bindSpaceToModel(placed, binds.firstKey(), binds.firstEntry().getValue());
    toModel.setTranslation(
        originOf(
            placed,
            meshes,
            binds.firstKey(),
            toModel.mul(binds.firstEntry().getValue(), new Matrix4f())));
    for (int joint = 0; joint < skeleton.jointCount(); joint++) {
      Matrix4f bind = binds.get(joint);
      if (bind != null) {
        Matrix4f local =
            placed
                .matrix(skeleton.parent(joint), new Matrix4f())
                .invertAffine()
                .mul(toModel)
                .mul(bind);
        if (local.isFinite() && local.determinant() > 0) {
          pose.setRotation(joint, local.getUnnormalizedRotation(new Quaternionf()));
          pose.setTranslation(joint, local.getTranslation(new Vector3f()));
        }
      }
      placed.update(pose, new int[] {joint});
    }
    return pose;
  }

  /** Skins may be bound in different spaces, and then the one with the most bones wins. */
  private static NavigableMap<Integer, Matrix4f> bindsOf(List<Mesh> meshes) {
    NavigableMap<Integer, Matrix4f> binds = new TreeMap<>();
    List<Mesh> skinned = meshes.stream().filter(mesh -> mesh.skin() != null).toList();
    for (Mesh mesh : skinned) {
      Skin skin = Objects.requireNonNull(mesh.skin());
      Map<Integer, Matrix4f> own = new TreeMap<>();
      for (int bone = 0; bone < skin.boneCount(); bone++) {
        own.put(skin.joint(bone), skin.inverseBind(bone, new Matrix4f()).invertAffine());
      }
      boolean sameSpace =
          own.entrySet().stream()
              .allMatch(
                  bind ->
                      binds
                          .getOrDefault(bind.getKey(), bind.getValue())
                          .equals(bind.getValue(), 1e-3f));
      if (!sameSpace && own.size() > binds.size()) {
        binds.clear();
      }
      if (sameSpace || binds.isEmpty()) {
        binds.putAll(own);
      }
    }
    return binds;
  }

  /** Whether the rest pose is the bind pose, turned as a whole at most. */
  private static boolean isBindPose(ModelPose rest, NavigableMap<Integer, Matrix4f> binds) {
    List<Quaternionf> turns =
        binds.entrySet().stream()
            .map(
                bind ->
                    rest.rotation(bind.getKey(), new Quaternionf())
                        .mul(bind.getValue().getUnnormalizedRotation(new Quaternionf()).invert())
                        .normalize())
            .toList();
    return turns.stream().allMatch(turn -> Math.abs(turn.dot(turns.get(0))) > SAME_TURN);
  }

  /**
   * A mesh may be bound with other axes and units. Quarter turns keep the rest pose's own tilt out
   * of it.
   */
  private static Matrix4f bindSpaceToModel(ModelPose rest, int joint, Matrix4f bind) {
    Matrix4f exact = rest.matrix(joint, new Matrix4f()).mul(bind.invertAffine(new Matrix4f()));
    Vector3f x = exact.getColumn(0, new Vector3f());
    float scale = x.length();
    snap(x);
    Vector3f y = snap(exact.getColumn(1, new Vector3f()).setComponent(x.maxComponent(), 0));
    return new Matrix4f().set3x3(new Matrix3f(x, y, x.cross(y, new Vector3f()))).scale(scale);
  }

  /**
   * A skin is bound about the model's origin or, as in an FBX, about its mesh's. The right one puts
   * a joint nearest to where it rests.
   */
  private static Vector3f originOf(ModelPose rest, List<Mesh> meshes, int joint, Matrix4f bound) {
    Vector3f gap = rest.position(joint, new Vector3f()).sub(bound.getTranslation(new Vector3f()));
    return Stream.concat(
            Stream.of(new Vector3f()),
            meshes.stream()
                .filter(mesh -> mesh.skin() != null)
                .map(mesh -> rest.position(mesh.joint(), new Vector3f())))
        .min(Comparator.comparingDouble(gap::distance))
        .orElseThrow();
  }

  private static Vector3f snap(Vector3f direction) {
    int axis = direction.maxComponent();
    float sign = Math.signum(direction.get(axis));
    return direction.zero().setComponent(axis, sign);
  }
}
