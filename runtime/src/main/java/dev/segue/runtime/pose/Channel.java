package dev.segue.runtime.pose;

/** The part of a joint that a track drives. */
public enum Channel {
  /** x, y, z. */
  TRANSLATION,
  /** A quaternion: x, y, z, w. */
  ROTATION,
  /** x, y, z. */
  SCALE,
  /** A weight for each morph target of the joint's mesh. */
  MORPH_WEIGHTS
}
