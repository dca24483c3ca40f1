package dev.segue.runtime.procedural;

/** One target's scale. It is reused on the next frame. */
public final class TransformScaleData {
  private float scale;
  private float weight;

  TransformScaleData() {}

  /** What its own scale is multiplied by. */
  public float scale() {
    return scale;
  }

  /** The weight that the writer has blended by already. Appliers ignore it. */
  public float weight() {
    return weight;
  }

  void set(float value, float newWeight) {
    scale = value;
    weight = Weights.clamp(newWeight);
  }

  void copyFrom(TransformScaleData other) {
    set(other.scale, other.weight);
  }
}
