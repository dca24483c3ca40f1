package dev.segue.runtime.procedural;

import org.joml.Vector4f;
import org.joml.Vector4fc;

/** One element's tint. It is reused on the next frame. */
public final class UiColorEntry {
  private final Vector4f tint = new Vector4f();
  private float weight;

  UiColorEntry() {}

  /** The sRGB colour and alpha that multiply its own. */
  public Vector4fc tint() {
    return tint;
  }

  /** How far the applier blends, from 0 to 1. */
  public float weight() {
    return weight;
  }

  void set(Vector4fc value, float newWeight) {
    tint.set(value);
    weight = Weights.clamp(newWeight);
  }

  void copyFrom(UiColorEntry other) {
    set(other.tint, other.weight);
  }
}
