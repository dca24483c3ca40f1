package dev.segue.runtime.state;

/** Free-form switches that show overlays. Each is off until it is set, and then stays as set. */
public interface EntityFlags {
  /** Turns a flag on or off. */
  void set(String name, boolean on);
}
