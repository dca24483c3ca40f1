package dev.segue.model;

/** The places on a body that equipment mounts on. Left and right are the character's own. */
public enum SocketId {
  /** For hats and helmets. */
  Head,
  /** For collars and amulets. */
  Neck,
  /** The breastbone. */
  ChestUpper,
  /** The belly. */
  ChestLower,
  /** Between the shoulder blades. */
  SpineAttachUpper,
  /** The small of the back. */
  SpineAttachLower,
  /** The belt, on the right. */
  WaistRight,
  /** The belt, on the left. */
  WaistLeft,
  /** The belt, at the back. */
  HipBack,
  /** The left shoulder. */
  LeftShoulder,
  /** The right shoulder. */
  RightShoulder,
  /** The left hand. */
  LeftHand,
  /** The right hand. */
  RightHand,
  /** The left foot. */
  LeftFoot,
  /** The right foot. */
  RightFoot,
  /** Between the eyes. */
  EyesAnchor,
  /** The mouth. */
  MouthAnchor,
  /** The main weapon's grip. */
  WeaponPrimary,
  /** The other grip, or a shield. */
  WeaponSecondary,
  /** Any other place, known by its binding's name. */
  Custom
}
