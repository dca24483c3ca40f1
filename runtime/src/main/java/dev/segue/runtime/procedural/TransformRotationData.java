package dev.segue.runtime.procedural;

/** One target's rotation. It is reused on the next frame. */
public final class TransformRotationData {
  private float degrees;
  private float weight;

  TransformRotationData() {}

  /** The turn about its own Z. */
  public float degrees() {
    return degrees;
  }

  /** The weight that the writer has blended by already. Appliers ignore it. */
  public float weight() {
    return weight;
  }

  void set(float value, float newWeight) {
    degrees = value;
    weight = Weights.clamp(newWeight);
  }

  void copyFrom(TransformRotationData other) {
    set(other.degrees, other.weight);
  }
}
