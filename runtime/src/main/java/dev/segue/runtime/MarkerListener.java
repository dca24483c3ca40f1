package dev.segue.runtime;

import dev.segue.model.ClipMarker;

/** Hears the markers that playing clips pass: each once a lap, in time order. */
@FunctionalInterface
public interface MarkerListener {
  /**
   * Called during an update. A clip that is fading out still fires its markers.
   *
   * @param weight the clip's weight in its layer as the step began
   */
  void onMarker(ClipMarker marker, String clip, int layerId, double weight);
}
