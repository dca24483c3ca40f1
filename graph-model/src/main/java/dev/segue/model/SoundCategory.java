package dev.segue.model;

/** The groups of a sound profile, which a game may send to different mixer buses. */
public enum SoundCategory {
  /** A foot meets the ground. A fade never doubles these. */
  Footstep,
  /** Breath, effort and pain. */
  Vocal,
  /** Cloth, gear and bodies. */
  Foley,
  /** Swings, shots and impacts. */
  Weapon
}
