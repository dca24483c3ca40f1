package dev.segue.runtime.procedural;

import dev.segue.runtime.state.StateTagSet;

/** What a layer or an action may read: the entity's state and the time. Do not keep it. */
public interface ProceduralContext {
  /** Seconds since the rig's first frame. */
  double time();

  /** The length of this frame's step, in seconds. */
  double deltaTime();

  /** This frame's tags. Not to be changed. */
  StateTagSet tags();

  /** A number that the game has reported, else its {@code initial}, else {@code fallback}. */
  double value(String name, double fallback);
}
