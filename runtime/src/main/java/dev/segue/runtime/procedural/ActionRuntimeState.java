package dev.segue.runtime.procedural;

/**
 * One playing action or layer: its timing, and numbers of its own that last from frame to frame.
 */
public interface ActionRuntimeState {
  /** How many numbers {@link #data} holds. */
  int DATA_SIZE = 8;

  /** Whether it has started and not yet ended or blended out. */
  boolean isActive();

  /** Seconds since it last started. */
  double elapsed();

  /** An action's length in seconds; infinite for a layer. */
  double duration();

  /** The share of an action that has passed; 0 for a layer. */
  double progress();

  /** From 0 to 1, by its rule's blend in and out. */
  double weight();

  /** One of its own numbers. Each is 0 at a start, and is copied with the rig. */
  double data(int index);

  /** Stores one of its own numbers. */
  void setData(int index, double value);
}
