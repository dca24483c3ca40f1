package dev.segue.runtime.state;

/** What happened to a state on a frame. */
public enum EventType {
  /** Its fade in started. */
  StateEnter,
  /** It was faded out, dropped or restarted. */
  StateExit,
  /** It played on. */
  StateUpdate
}
