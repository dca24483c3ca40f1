package dev.segue.editor.cli;

import dev.segue.model.json.JsonWriter;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.pose.Bounds;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One line of the {@code pose} command. */
final class PoseLine {
  private static final int DIGITS = 6;

  private PoseLine() {}

  /** {@code placement} takes the model into the world, and {@code file} is blamed for overflow. */
  static String of(Path file, double time, Model model, Pose pose, Matrix4fc placement) {
    Skeleton skeleton = model.skeleton();
    ModelPose modelPose = new ModelPose(skeleton);
    modelPose.update(pose);
    Bounds bounds = Bounds.ofMeshes(model.meshes(), pose, modelPose, placement);
    // A model of a few millimetres keeps as many digits as one of a metre.
    int decimals =
        DIGITS + (bounds.diagonal() > 0 ? (int) Math.max(0, -Math.log10(bounds.diagonal())) : 0);
    StringJoiner joints = new StringJoiner(",", "{", "}");
    for (int joint = 0; joint < skeleton.jointCount(); joint++) {
      if (skeleton.indexOf(skeleton.name(joint)) == joint) {
        Vector3f position = placement.transformPosition(modelPose.position(joint, new Vector3f()));
        joints.add(JsonWriter.quote(skeleton.name(joint)) + ":" + point(file, position, decimals));
      }
    }
    String line = "{\"time\":" + Numbers.exact(time) + ",\"joints\":" + joints;
    if (bounds.isEmpty()) {
      return line + "}";
    }
    return line
        + ",\"bounds\":{\"min\":"
        + point(file, bounds.min(), decimals)
        + ",\"max\":"
        + point(file, bounds.max(), decimals)
        + "}}";
  }

  private static String point(Path file, Vector3fc point, int decimals) {
    if (!point.isFinite()) {
      throw new BadInputException(
          file,
          0,
          "The pose is too large to compute: a position is not finite.",
          "Check the model's scales and translations.");
    }
    return IntStream.range(0, 3)
        .mapToObj(axis -> Numbers.rounded(point.get(axis), decimals))
        .collect(Collectors.joining(",", "[", "]"));
  }
}
