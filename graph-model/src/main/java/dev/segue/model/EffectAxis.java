package dev.segue.model;

/** A direction: for joints the character's own at rest, whatever axes its bones have. */
public enum EffectAxis {
  /** The character's left. Turning about it bends forwards. */
  X,
  /** Up. */
  Y,
  /** Forwards. */
  Z,
  /** All three. A drift differs on each. */
  All
}
