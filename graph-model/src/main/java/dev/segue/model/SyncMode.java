package dev.segue.model;

/** Where an incoming looping clip starts. */
public enum SyncMode {
  /** At the policy's offset. */
  None,
  /** At the outgoing clip's phase. */
  Phase,
  /** At the same point of its stride, left foot on left, staying in step through the fade. */
  Steps
}
