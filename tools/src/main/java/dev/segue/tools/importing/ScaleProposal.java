package dev.segue.tools.importing;

import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.pose.Bounds;
import dev.segue.runtime.pose.Mesh;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.tools.convert.ModelFormat;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;

/** Guesses a model's unit from its size. */
final class ScaleProposal {
  /** Centimetres, inches, millimetres, decimetres, and the errors of applying a unit twice. */
  private static final double[] UNITS = {0.01, 0.0254, 0.001, 0.1, 100, 10};

  private ScaleProposal() {}

  /** The box around these meshes as they stand, or around the joints if there are none. */
  static Bounds boundsOf(Skeleton skeleton, List<Mesh> meshes) {
    ModelPose rest = ModelPose.standing(skeleton);
    Bounds bounds = Bounds.ofMeshes(meshes, skeleton.standingPose(), rest);
    return bounds.isEmpty() ? Bounds.ofJoints(rest) : bounds;
  }

  /** What turns the model into metres; 1 wherever its size is believable as it is. */
  static double of(Model model, ModelFormat format) {
    Bounds bounds = boundsOf(model.skeleton(), model.meshes());
    Vector3f extent = new Vector3f(bounds.max()).sub(bounds.min());
    double size = extent.get(extent.maxComponent());
    if (!(size > 0 && Double.isFinite(size))) {
      return 1;
    }
    if (!Humanoid.of(model.skeleton()).has(HumanBone.Hips, HumanBone.LeftFoot)) {
      // A thing may have any size, and an FBX states its unit.
      return format == ModelFormat.FBX || size <= 30 ? 1 : size <= 1000 ? 0.01 : 0.001;
    }
    if (size >= 0.3 && size <= 8) {
      return 1;
    }
    return Arrays.stream(UNITS)
        .filter(unit -> unit * size >= 1 && unit * size <= 2.5)
        .findFirst()
        .orElse(BigDecimal.valueOf(1.8 / size).round(new MathContext(2)).doubleValue());
  }
}
