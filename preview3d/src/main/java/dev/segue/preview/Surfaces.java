package dev.segue.preview;

import dev.segue.runtime.pose.Material;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import org.joml.Vector4fc;

/** Turns a model's materials, and plain colours, into what JavaFX lights. */
public final class Surfaces {
  private static final Color SHEEN = Color.gray(0.1);
  private static final double SHEEN_POWER = 14;

  private Surfaces() {}

  /** A matt surface for things in the world. The colour may be translucent. */
  public static PhongMaterial plain(Color color) {
    return new PhongMaterial(premultiplied(color));
  }

  /** A linear colour, as glTF and the runtime have them, as the screen shows it. */
  public static Color fromLinear(double red, double green, double blue, double alpha) {
    return new Color(encode(red), encode(green), encode(blue), Math.max(0, Math.min(1, alpha)));
  }

  static PhongMaterial of(Material material) {
    PhongMaterial surface = plain(baseColor(material));
    surface.setDiffuseMap(Textures.of(material));
    if (material.opaque()) {
      surface.setSpecularColor(SHEEN);
      surface.setSpecularPower(SHEEN_POWER);
    }
    return surface;
  }

  static Color baseColor(Material material) {
    Vector4fc color = material.baseColor();
    return fromLinear(color.x(), color.y(), color.z(), material.opaque() ? 1 : color.w());
  }

  /** JavaFX blends a material's colour as if it were premultiplied, though it is not. */
  static Color premultiplied(Color color) {
    double alpha = color.getOpacity();
    return new Color(
        color.getRed() * alpha, color.getGreen() * alpha, color.getBlue() * alpha, alpha);
  }

  private static double encode(double linear) {
    double value = linear > 0 ? Math.min(1, linear) : 0;
    return value <= 0.0031308
        ? 12.92 * value
        : Math.min(1, 1.055 * Math.pow(value, 1 / 2.4) - 0.055);
  }
}
