package dev.segue.model;

/** The shape of a crossfade. */
public enum FadeCurve {
  /** Constant rate. */
  Linear,
  /** Starts slowly. */
  EaseIn,
  /** Ends slowly. */
  EaseOut,
  /** Starts and ends slowly. */
  EaseInOut;

  /** The incoming weight after the share {@code x} of the fade, both from 0 to 1. */
  public double apply(double x) {
    return switch (this) {
      case Linear -> x;
      case EaseIn -> x * x;
      case EaseOut -> 1 - (1 - x) * (1 - x);
      case EaseInOut -> x * x * (3 - 2 * x);
    };
  }
}
