package dev.segue.runtime.pose;

import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * How a surface looks.
 *
 * @param baseColor linear red, green, blue and alpha, which multiply the texture
 * @param texture the base colour's image as its file holds it, PNG or JPEG; shared, not copied
 * @param opaque whether alpha is to be ignored
 */
public record Material(
    String name,
    Vector4fc baseColor,
    byte @Nullable [] texture,
    boolean opaque,
    boolean doubleSided) {

  /** The look of a mesh that names no material. */
  public static final Material DEFAULT = new Material("", new Vector4f(1), null, true, false);
}
