package dev.segue.runtime.state;

/**
 * One thing that a state did on the last frame. The controller reuses these objects, so copy what
 * you need to keep.
 */
public interface AnimatorControllerEvent {
  /** What happened. */
  EventType eventType();

  /** The layer's position in the animation profile. */
  int layerId();

  /** Counts the layer's distinct clips, in the order in which its entries first name them. */
  int stateId();

  /** The name of the state's clip. */
  String state();

  /** How far the clip has played, from 0 to 1. */
  double timeInState();

  /** The state's weight in its layer after this frame; 0 on an exit. */
  double weight();
}
