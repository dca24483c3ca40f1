package dev.segue.runtime.procedural;

import org.joml.Vector4f;
import org.joml.Vector4fc;

/** One material's change. It is reused on the next frame. */
public final class MaterialPropertyData {
  private final Vector4f color = new Vector4f();
  private float weight;

  MaterialPropertyData() {}

  /** The linear RGBA at full weight. */
  public Vector4fc color() {
    return color;
  }

  /** How far the applier blends, from 0 to 1. */
  public float weight() {
    return weight;
  }

  void set(Vector4fc value, float newWeight) {
    color.set(value);
    weight = Weights.clamp(newWeight);
  }

  void copyFrom(MaterialPropertyData other) {
    set(other.color, other.weight);
  }
}
