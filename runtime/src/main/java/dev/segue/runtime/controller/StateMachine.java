package dev.segue.runtime.controller;

import dev.segue.model.asset.TagRef;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import org.jspecify.annotations.Nullable;

/**
 * One character's controller: all its layers, in preallocated state that can be copied. A step
 * allocates nothing.
 */
public final class StateMachine {
  private final CompiledController compiled;
  private final LayerController[] layers;
  private final @Nullable EventBuffer events;
  private StateTagSet asked;
  private StateTagSet askedBefore;
  private @Nullable TagRef spawnTag;
  private boolean started;
  private long sinceMiss;

  /**
   * A controller before its first frame. Without {@code withEvents} it has no buffer, and does no
   * work for one.
   */
  public StateMachine(CompiledController compiled, boolean withEvents) {
    this.compiled = compiled;
    EventBuffer buffer = withEvents ? new EventBuffer(compiled.layers().size()) : null;
    events = buffer;
    layers =
        compiled.layers().stream()
            .map(layer -> new LayerController(compiled, layer, buffer))
            .toArray(LayerController[]::new);
    asked = new StateTagSet(compiled.schema());
    askedBefore = new StateTagSet(compiled.schema());
    spawnTag = compiled.spawnTag();
  }

  public CompiledController compiled() {
    return compiled;
  }

  public int layerCount() {
    return layers.length;
  }

  public LayerController layer(int id) {
    return layers[id];
  }

  /**
   * The last frame's tags, with the spawn tag standing in. Valid until the next step, and not to be
   * changed.
   */
  public StateTagSet asked() {
    return asked;
  }

  /** Whether there has been a frame. */
  public boolean hasStarted() {
    return started;
  }

  /** The time since layer 0 last lost its target, which is the phase of the breath. */
  public long nanosSinceMiss() {
    return sinceMiss;
  }

  public boolean hasEvents() {
    return events != null;
  }

  /** The last frame's events, if the controller was made with them. */
  public ControllerEvents events() {
    if (events == null) {
      throw new IllegalStateException(
          "This controller was built without events. Call enableEvents, or ask for them when you make it.");
    }
    return events;
  }

  /** Who sees each step's clips; null for nobody. Copies do not take it over. */
  public void observe(@Nullable ClipObserver observer) {
    for (LayerController layer : layers) {
      layer.mixer().observe(observer);
    }
  }

  /** Runs one frame with the tags that the game reports. */
  public void step(long nanos, StateTagSet reported) {
    if (nanos < 0) {
      throw new IllegalArgumentException("A step cannot be negative, but is " + nanos + " ns.");
    }
    if (events != null) {
      events.clear();
    }
    StateTagSet before = takeTags(reported);
    boolean wasPlaying = !started || (layers.length > 0 && layers[0].mixer().target() != null);
    started = true;
    for (LayerController layer : layers) {
      layer.step(nanos, asked, before);
    }
    boolean missedNow = wasPlaying && (layers.length == 0 || layers[0].mixer().target() == null);
    sinceMiss = missedNow ? 0 : Nanos.plus(sinceMiss, nanos);
  }

  /** Lets the clips and fades run on without deciding anything, to see where they are heading. */
  public void coast(long nanos) {
    if (events != null) {
      events.clear();
    }
    for (LayerController layer : layers) {
      layer.mixer().advance(nanos);
    }
  }

  /** Returns the set that was asked for until now, or null if nothing changed. */
  private @Nullable StateTagSet takeTags(StateTagSet reported) {
    if (spawnTag == null && asked.equals(reported)) {
      return null;
    }
    StateTagSet before = asked;
    asked = askedBefore;
    askedBefore = before;
    asked.copyFrom(reported);
    if (spawnTag != null && asked.get(spawnTag.dimension()) == TagSchema.NONE) {
      asked.set(spawnTag.dimension(), spawnTag.tag());
    } else {
      spawnTag = null;
    }
    return before;
  }

  /**
   * Becomes the same as another instance of the same compiled controller. Events are copied where
   * both have them.
   */
  public void copyFrom(StateMachine other) {
    if (other.compiled.schema() != compiled.schema()) {
      throw new IllegalArgumentException(
          "The controllers were compiled apart: use a ControllerSnapshot.");
    }
    asked.copyFrom(other.asked);
    spawnTag = other.spawnTag;
    started = other.started;
    sinceMiss = other.sinceMiss;
    for (int id = 0; id < layers.length; id++) {
      layers[id].copyFrom(other.layers[id]);
    }
    if (events != null && other.events != null) {
      events.copyFrom(other.events);
    } else if (events != null) {
      events.clear();
    }
  }

  public StateMachine copy() {
    StateMachine copy = new StateMachine(compiled, hasEvents());
    copy.copyFrom(this);
    return copy;
  }

  boolean isSpawning() {
    return spawnTag != null;
  }

  void restore(StateTagSet savedAsked, boolean spawning) {
    asked.copyFrom(savedAsked);
    spawnTag = spawning ? compiled.spawnTag() : null;
    started = true;
  }
}
