package dev.segue.model;

/** Which wiring an entity gets. */
public enum EntityKind {
  /** Steered by a player. */
  Player,
  /** Steered by the game. */
  AiCharacter,
  /** A door, a lever, a chest. */
  Interactable,
  /** Scenery, or a source of sound. */
  Ambient,
  /** Not chosen yet; the validator flags it. */
  Unspecified
}
