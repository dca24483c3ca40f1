package dev.segue.runtime.controller;

import dev.segue.model.asset.TagRef;
import dev.segue.runtime.snapshot.Carried;
import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.snapshot.Copier;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One character's controller: all its layers, in preallocated state that can be copied. A step
 * allocates nothing.
 */
public final class StateMachine implements Carried {
  private final CompiledController compiled;
  private final LayerController[] layers;
  private final EventBuffer events;
  private final GraphValues values;
  private final @Nullable Moves moves;
  private long seed;
  private StateTagSet asked;
  private transient StateTagSet askedBefore;
  private @Nullable TagRef spawnTag;
  private boolean started;
  private long sinceMiss;
  private transient long revision;

  /**
   * A controller before its first frame. Without {@code withEvents} it has no buffer, and does no
   * work for one.
   */
  public StateMachine(CompiledController compiled, boolean withEvents) {
    this.compiled = compiled;
    events = new EventBuffer(compiled);
    if (withEvents) {
      events.switchOn();
    }
    values = new GraphValues(compiled.values());
    layers =
        compiled.layers().stream()
            .map(layer -> new LayerController(compiled, layer, events, values))
            .toArray(LayerController[]::new);
    moves =
        compiled.clocks().isEmpty() && compiled.inputs().isEmpty()
            ? null
            : new Moves(compiled, layers);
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
   * The last frame's tags, with the spawn tag and the moves standing in, and without what is
   * cancelled. Valid until the next step, and not to be changed.
   */
  public StateTagSet asked() {
    return moves != null ? moves.wanted : asked;
  }

  /** The same as the game gave them, but for the spawn tag. */
  public StateTagSet reported() {
    return asked;
  }

  /** Null for a graph with no inputs, and no dimension that has one clock. */
  public @Nullable Moves moves() {
    return moves;
  }

  public GraphValues values() {
    return values;
  }

  public long seed() {
    return seed;
  }

  /** Starts the random variants' numbers afresh from a seed. */
  public void setSeed(long newSeed) {
    seed = newSeed;
    for (LayerController layer : layers) {
      layer.mixer().picker.seed(seed);
    }
  }

  /** Whether there has been a frame. */
  public boolean hasStarted() {
    return started;
  }

  /** The time since layer 0 last lost its target, which is the phase of the breath. */
  public long nanosSinceMiss() {
    return sinceMiss;
  }

  /** A number that changes whenever the controller may have, for those who keep its pose. */
  public long revision() {
    return revision;
  }

  public boolean hasEvents() {
    return events.isOn();
  }

  /** Keeps events from the next frame on. */
  public void enableEvents() {
    events.switchOn();
  }

  /** Updates are most of the events, so a tool that reads none can leave them out. */
  public void reportUpdates(boolean wanted) {
    events.withUpdates = wanted;
  }

  /** The last frame's events, if the controller was made with them. */
  public ControllerEvents events() {
    if (!events.isOn()) {
      throw new IllegalStateException(
          "This controller was built without events. Call enableEvents, or ask for them when you make it.");
    }
    return events;
  }

  /** Who sees each step's clips; null for nobody. Copies do not take it over. */
  public void observe(@Nullable MixerObserver observer) {
    for (LayerController layer : layers) {
      layer.mixer().observe(observer);
    }
  }

  /**
   * Brings the values up to date, and with them each copy's shares and pace. It comes before {@link
   * #step}.
   */
  public void follow(long nanos, ValueSet reported) {
    revision++;
    if (!compiled.values().isEmpty()) {
      values.follow(nanos, reported, !started);
      for (LayerController layer : layers) {
        layer.mixer().follow();
      }
    }
  }

  /** Runs one frame with the tags that the game reports. */
  public void step(long nanos, StateTagSet reported) {
    step(nanos, reported, List.of());
  }

  /** The same with presses, named as the graph spells them. */
  public void step(long nanos, StateTagSet reported, List<String> presses) {
    if (nanos < 0) {
      throw new IllegalArgumentException("A step cannot be negative, but is " + nanos + " ns.");
    }
    revision++;
    events.clear();
    StateTagSet before = takeTags(reported);
    boolean wasPlaying = !started || (layers.length > 0 && layers[0].mixer().target() != null);
    for (LayerController layer : layers) {
      layer.advance(nanos);
    }
    Moves moving =
        moves != null && (before != null || !presses.isEmpty() || !moves.isIdle()) ? moves : null;
    if (moving != null) {
      before = moving.step(nanos, asked, presses, !started);
    }
    started = true;
    for (LayerController layer : layers) {
      layer.act(moves != null ? moves.shown : asked, before);
    }
    if (moving != null) {
      moving.explainWaits();
    }
    boolean missedNow = wasPlaying && (layers.length == 0 || layers[0].mixer().target() == null);
    sinceMiss = missedNow ? 0 : Nanos.plus(sinceMiss, nanos);
  }

  /** Lets the clips and fades run on without deciding anything, to see where they are heading. */
  public void coast(long nanos) {
    revision++;
    events.clear();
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

  /** Only by position: {@link Snapshots} goes by names. Events are carried where both have them. */
  @Override
  public void carry(Carrier carrier) {
    revision += carrier.isLoading() ? 1 : 0;
    carry(carrier, asked);
    values.carry(carrier);
    if (moves != null) {
      moves.carry(carrier);
    }
    seed = carrier.carry("seed", seed);
    spawnTag = carrier.carry("spawning", spawnTag != null) ? compiled.spawnTag() : null;
    started = carrier.carry("started", started);
    sinceMiss = carrier.carry("sinceMiss", sinceMiss);
    for (LayerController layer : layers) {
      layer.carry(carrier);
    }
    if (!carrier.part("events", events.isOn() ? events : null)) {
      events.clear();
    }
  }

  /** Carries a set's tags by position. */
  public static void carry(Carrier carrier, StateTagSet tags) {
    for (int dimension = 0; dimension < tags.schema().dimensions().size(); dimension++) {
      tags.set(dimension, carrier.carry("tag", tags.get(dimension)));
    }
  }

  /** Becomes the same as another of this controller. It allocates. */
  public void copyFrom(StateMachine other) {
    Copier.copy(other, this);
  }

  public StateMachine copy() {
    StateMachine copy = new StateMachine(compiled, hasEvents());
    Copier.copy(this, copy);
    return copy;
  }

  boolean isSpawning() {
    return spawnTag != null;
  }

  void restore(StateTagSet savedAsked, boolean spawning, long savedSinceMiss) {
    sinceMiss = savedSinceMiss;
    asked.copyFrom(savedAsked);
    spawnTag = spawning ? compiled.spawnTag() : null;
    started = true;
  }
}
