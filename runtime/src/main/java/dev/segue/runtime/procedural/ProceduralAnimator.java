package dev.segue.runtime.procedural;

import org.jspecify.annotations.Nullable;

/** One character's procedural layers and actions. The rig steps it, and applies its pose. */
public interface ProceduralAnimator {
  /**
   * The last frame's changes, for the game's appliers. Ask on each frame, and do not change them.
   */
  ProceduralDeltas deltas();

  /** The state of one of the rig policy's effects; null if it has none of this name. */
  @Nullable ActionRuntimeState state(String effect);

  /**
   * Gives an effect of the rig policy its code, in place of any that it has. Its rules still start
   * and blend it.
   *
   * @throws IllegalArgumentException if the rig policy has no such effect
   */
  void define(String effect, ProceduralBehaviour behaviour);

  /** Adds a layer that always plays at full weight, and writes after all others. */
  void addLayer(ProceduralBehaviour behaviour);
}
