package dev.segue.runtime.pose;

/** How a track moves between its keys. */
public enum Interpolation {
  STEP,
  /** Spherical, for rotations. */
  LINEAR,
  /** A Hermite spline. Each key has three values: in-tangent, value and out-tangent. */
  CUBIC_SPLINE;

  /** How many values each key has. */
  public int valuesPerKey() {
    return this == CUBIC_SPLINE ? 3 : 1;
  }
}
