package dev.segue.runtime.controller;

/** Sees a layer's clips once they have advanced, before the step weighs or removes any. */
public interface ClipObserver {
  void advanced(int layer, ClipMixer mixer, long step);
}
