package dev.segue.model;

/** What a procedural effect changes. */
public enum EffectChannel {
  /** Turns joints, by degrees. */
  JointRotation,
  /** Moves joints, by metres. */
  JointPosition,
  /** Blends materials to a colour. */
  MaterialColor,
  /** Shows or hides nodes, overlays or elements of a HUD. */
  Activation,
  /** Scales nodes or elements of a HUD. */
  Scale,
  /** Turns elements of a HUD about Z, by degrees. */
  Rotation,
  /** Moves elements of a HUD that allow it, by pixels. */
  Position,
  /** Tints elements of a HUD. */
  UiColor;

  /** Whether its targets are joints. */
  public boolean isJoint() {
    return this == JointRotation || this == JointPosition;
  }

  /** Whether it writes a colour. */
  public boolean isColor() {
    return this == MaterialColor || this == UiColor;
  }
}
