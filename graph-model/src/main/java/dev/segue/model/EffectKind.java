package dev.segue.model;

/** The signal of a procedural effect. Layers come first, and then actions. */
public enum EffectKind {
  /** A sine. */
  Oscillation,
  /** Smooth noise, the same on every run. */
  NoiseDrift,
  /** A reported value. */
  ValueOffset,
  /** A loop through colours. */
  ColorSequence,
  /** A loop through scales. */
  ScaleSequence,
  /** Always 1. */
  Constant,
  /** A layer that the game defines in Java. */
  CustomLayer,
  /** A quick jolt that eases back. */
  Flinch,
  /** A sway to and fro that dies away. */
  Stumble,
  /** Full at once, and then fading. */
  Flash,
  /** A smooth rise and fall. */
  Pulse,
  /** An action that the game defines in Java. */
  CustomAction;

  /** Whether it runs for a duration, and not for as long as a rule holds. */
  public boolean isAction() {
    return compareTo(Flinch) >= 0;
  }

  /** Whether a game gives its code. */
  public boolean isCustom() {
    return this == CustomLayer || this == CustomAction;
  }

  /** What it changes unless the effect says otherwise. */
  public EffectChannel usualChannel() {
    return switch (this) {
      case ColorSequence, Flash -> EffectChannel.MaterialColor;
      case ScaleSequence, Pulse -> EffectChannel.Scale;
      case Constant -> EffectChannel.Activation;
      default -> EffectChannel.JointRotation;
    };
  }
}
