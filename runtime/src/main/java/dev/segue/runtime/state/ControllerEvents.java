package dev.segue.runtime.state;

/**
 * The events of the last frame, layer by layer: exits, then the enter, then updates. Reading them
 * by index allocates nothing.
 */
public interface ControllerEvents {
  /** How many there are. */
  int size();

  /** One event, valid until the next frame. */
  AnimatorControllerEvent get(int index);
}
