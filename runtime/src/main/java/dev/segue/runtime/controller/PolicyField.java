package dev.segue.runtime.controller;

/** The fields of a policy, each of which is inherited on its own. */
public enum PolicyField {
  TRIGGER,
  MIN_HOLD,
  CROSSFADE,
  CURVE,
  EXIT_TIME,
  OFFSET,
  SYNC,
  BLEND
}
