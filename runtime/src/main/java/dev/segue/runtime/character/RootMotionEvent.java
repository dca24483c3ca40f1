package dev.segue.runtime.character;

/**
 * How far the clips carried the character in one frame, mixed by their weights. The displacement is
 * in the model's own units and axes as they stood before the turn; {@link CharacterRig#worldDelta}
 * maps it into the world.
 */
public interface RootMotionEvent {
  /** The displacement along the model's X. */
  double x();

  /** The displacement along the model's Y. */
  double y();

  /** The displacement along the model's Z. */
  double z();

  /** The turn about Y, in radians. */
  double yaw();
}
