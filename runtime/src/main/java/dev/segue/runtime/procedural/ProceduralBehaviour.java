package dev.segue.runtime.procedural;

/**
 * The code of a layer or an action. Keep what changes in the {@link ActionRuntimeState}, and read
 * neither a clock nor an unseeded random source: then it plays the same on every run.
 */
@FunctionalInterface
public interface ProceduralBehaviour {
  /** Runs once on each frame on which it is active. By default it does nothing. */
  default void tick(ProceduralContext context, ActionRuntimeState state) {}

  /** Writes this frame's changes. It runs only when they are read, so it must change no state. */
  void write(ProceduralContext context, ActionRuntimeState state, ProceduralDeltas out);
}
