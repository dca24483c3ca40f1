package dev.segue.model;

/** How one clip gives way to the next. */
public enum BlendMode {
  /** Both play while their weights cross. */
  Crossfade,
  /**
   * The new clip takes over at once, and the old pose's offset and velocity die away over the
   * crossfade's time.
   */
  Inertial
}
