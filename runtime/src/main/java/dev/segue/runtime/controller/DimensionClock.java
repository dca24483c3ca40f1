package dev.segue.runtime.controller;

import dev.segue.model.asset.TagRef;
import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One character's state in a dimension that has one clock: its move, and the change that it holds
 * back from the layers.
 */
public final class DimensionClock {
  private final CompiledClock compiled;
  private final PolicyTable policies;
  private final LayerController[] layers;
  private final int dimension;
  private final transient Decision waiting = new Decision();
  private transient @Nullable LayerController waitsOn;

  /** The tag that a press gave it. */
  int move = TagSchema.NONE;

  /** The game's tag on the last frame. */
  int reported = TagSchema.NONE;

  /** Whether that tag was a move, and was cancelled. */
  boolean barred;

  /** Whether the game asked again for the tag that still plays: a second hit. */
  boolean again;

  private boolean cancelled;

  DimensionClock(CompiledClock compiled, PolicyTable policies, LayerController[] all) {
    this.compiled = compiled;
    this.policies = policies;
    dimension = compiled.dimension();
    layers =
        Arrays.stream(compiled.layers()).mapToObj(id -> all[id]).toArray(LayerController[]::new);
  }

  public CompiledClock compiled() {
    return compiled;
  }

  /** The tag that a press gave the dimension, or {@link TagSchema#NONE}. */
  public int move() {
    return move;
  }

  /** Begins a move as a press would, for a tool that measures it. */
  public void begin(int tag) {
    move = tag;
  }

  /** Whether a tag that cancels it is present. */
  public boolean isCancelled() {
    return cancelled;
  }

  /** The first layer whose winning entry names the dimension, and plays a state. */
  public @Nullable LayerController owner() {
    for (LayerController layer : layers) {
      if (layer.playsTagOf(dimension)) {
        return layer;
      }
    }
    return null;
  }

  /** Comes first for every dimension, so that each one's conditions see the others' new tags. */
  void takeReport(StateTagSet game, StateTagSet wanted) {
    int tag = game.get(dimension);
    if (tag != reported && (move == TagSchema.NONE || tag != TagSchema.NONE)) {
      wanted.set(dimension, tag);
    }
  }

  /**
   * Works out the dimension's tag in {@code wanted}, and lets it into {@code shown} when its waits
   * are over.
   */
  void step(
      StateTagSet game,
      StateTagSet wanted,
      StateTagSet shown,
      PressBuffer presses,
      boolean isFirst) {
    int tag = game.get(dimension);
    if (tag != reported) {
      noteReport(tag, wanted, shown);
    }
    cancelled = isAnyIn(game) || isAnyIn(shown);
    if (cancelled) {
      move = TagSchema.NONE;
      again = false;
      barred |= compiled.isMove(tag);
    } else if (isSettled(shown)
        && !takeArrow(wanted, shown, presses)
        && move != TagSchema.NONE
        && hasEnded(barred ? TagSchema.NONE : tag, wanted)) {
      move = TagSchema.NONE;
    }
    wanted.set(
        dimension, move != TagSchema.NONE ? move : cancelled || barred ? TagSchema.NONE : tag);
    waitsOn = null;
    if (!cancelled && !isFirst && (again || wanted.get(dimension) != shown.get(dimension))) {
      waitsOn = findWait(wanted, shown);
    }
    if (waitsOn == null) {
      shown.set(dimension, wanted.get(dimension));
      for (int i = 0; again && i < layers.length; i++) {
        layers[i].repeat(dimension);
      }
      again = false;
    }
  }

  boolean isIdle() {
    return move == TagSchema.NONE && waitsOn == null;
  }

  /** After the layers have decided, so that the one that is waited for can say so. */
  void explainWait() {
    if (waitsOn != null) {
      waitsOn.showWait(waiting);
    }
  }

  void carry(Carrier carrier) {
    move = carrier.carry("move", move);
    reported = carrier.carry("reported", reported);
    barred = carrier.carry("barred", barred);
    again = carrier.carry("again", again);
    cancelled = carrier.carry("cancelled", cancelled);
  }

  private void noteReport(int tag, StateTagSet wanted, StateTagSet shown) {
    again = false;
    if (tag != TagSchema.NONE && reported == TagSchema.NONE && tag == shown.get(dimension)) {
      policies.resolve(TagSchema.NONE, tag, wanted, waiting.timing);
      again = waiting.timing.isUrgent();
    }
    move = tag == TagSchema.NONE ? move : TagSchema.NONE;
    barred = false;
    reported = tag;
  }

  private boolean isAnyIn(StateTagSet set) {
    for (int i = 0; i < compiled.cancelledBy().size(); i++) {
      TagRef tag = compiled.cancelledBy().get(i);
      if (set.get(tag.dimension()) == tag.tag()) {
        return true;
      }
    }
    return false;
  }

  /** Until every layer has begun the last move, another would skip it. */
  private boolean isSettled(StateTagSet shown) {
    for (LayerController layer : layers) {
      if (layer.accepted().get(dimension) != shown.get(dimension)) {
        return false;
      }
    }
    return move == TagSchema.NONE || move == shown.get(dimension);
  }

  private boolean takeArrow(StateTagSet wanted, StateTagSet shown, PressBuffer presses) {
    CompiledClock.Arrow best = null;
    int from = shown.get(dimension);
    for (int i = 0; i < compiled.arrows().size(); i++) {
      CompiledClock.Arrow arrow = compiled.arrows().get(i);
      if (presses.isWaiting(arrow.input())
          && (best == null || presses.isBefore(arrow.input(), best.input()))
          && arrow.rule().to() != from
          && arrow.rule().fits(from, wanted)
          && isOpen(arrow.window())) {
        best = arrow;
      }
    }
    if (best != null) {
      presses.use(best.input());
      move = best.rule().to();
      barred |= move == TagSchema.NONE || compiled.isMove(reported);
      again = false;
    }
    return best != null;
  }

  private boolean isOpen(@Nullable String window) {
    StateCopy playing = window == null ? null : playing();
    return window == null || (playing != null && playing.isInWindow(window));
  }

  private @Nullable StateCopy playing() {
    LayerController owner = owner();
    return owner == null ? null : owner.mixer().target();
  }

  private boolean hasEnded(int next, StateTagSet wanted) {
    LayerController owner = owner();
    StateCopy playing = playing();
    if (owner == null || playing == null) {
      return true;
    }
    policies.resolve(move, next, wanted, waiting.timing);
    double exitTime = waiting.timing.exitTime();
    boolean leadsOn = owner.layer().followers()[playing.stateId] != CompiledEntry.NO_STATE;
    return !leadsOn
        && (exitTime > 0
            ? playing.hasReached(exitTime)
            : !playing.motion.loop() && playing.hasReached(1));
  }

  private @Nullable LayerController findWait(StateTagSet wanted, StateTagSet shown) {
    waiting.dimension = dimension;
    waiting.from = again ? TagSchema.NONE : shown.get(dimension);
    waiting.to = wanted.get(dimension);
    policies.resolve(waiting.from, waiting.to, wanted, waiting.timing);
    for (LayerController layer : layers) {
      if (layer.holdLeftNanos() > 0 && !waiting.timing.isUrgent()) {
        waiting.outcome = Decision.Outcome.WAITS_FOR_HOLD;
        waiting.wait = layer.holdLeftNanos();
        return layer;
      }
    }
    LayerController owner = owner();
    waiting.outcome = Decision.Outcome.WAITS_FOR_EXIT_TIME;
    waiting.wait = owner == null ? 0 : owner.nanosUntilExit(waiting.timing.exitTime());
    return waiting.wait > 0 ? owner : null;
  }
}
