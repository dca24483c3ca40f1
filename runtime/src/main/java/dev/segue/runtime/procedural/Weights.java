package dev.segue.runtime.procedural;

/** Keeps a weight usable, whatever a game's layer computed. */
final class Weights {
  private Weights() {}

  /** From 0 to 1, and 0 for NaN. */
  static float clamp(float weight) {
    return weight > 0 ? Math.min(1, weight) : 0;
  }
}
