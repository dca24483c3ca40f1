package dev.segue.runtime.procedural;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One target's position. It is reused on the next frame. */
public final class TransformPositionData {
  private final Vector3f offset = new Vector3f();
  private float weight;

  TransformPositionData() {}

  /** What is added to its own position. */
  public Vector3fc offset() {
    return offset;
  }

  /** The weight that the writer has blended by already. Appliers ignore it. */
  public float weight() {
    return weight;
  }

  void set(Vector3fc value, float newWeight) {
    offset.set(value);
    weight = Weights.clamp(newWeight);
  }

  void copyFrom(TransformPositionData other) {
    set(other.offset, other.weight);
  }
}
