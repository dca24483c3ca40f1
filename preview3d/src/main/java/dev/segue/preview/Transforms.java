package dev.segue.preview;

import javafx.scene.transform.Affine;
import org.joml.Matrix4fc;

/** Carries JOML's matrices over to JavaFX. */
final class Transforms {
  private Transforms() {}

  static void copy(Matrix4fc m, Affine to) {
    to.setToTransform(
        m.m00(), m.m10(), m.m20(), m.m30(), m.m01(), m.m11(), m.m21(), m.m31(), m.m02(), m.m12(),
        m.m22(), m.m32());
  }
}
