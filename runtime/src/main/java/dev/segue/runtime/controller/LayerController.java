package dev.segue.runtime.controller;

import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.TagRef;
import dev.segue.runtime.controller.Decision.Outcome;
import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One layer of one character: gates each change by its policy, and hands those that pass to the
 * mixer.
 */
public final class LayerController {
  private static final TransitionPolicy AFTER_RELOAD = TransitionPolicy.fallbackFor("");

  private final CompiledLayer layer;
  private final List<PolicyTable> policies;

  /** A bit for each dimension whose changes have done their waiting before they come here. */
  private final long clocked;

  private final StateTagSet accepted;
  private final StateMixer mixer;
  private final Decision decision = new Decision();
  private final Decision followed = new Decision();
  private boolean started;

  /** The state that the accepted set resolved to. After a {@code then}, the target is another. */
  private int head = CompiledEntry.NO_STATE;

  /** A bit for each dimension whose state has given way. */
  private long spent;

  private int spentEntries;
  private long holdLeft;

  /** A bit for each dimension whose tag came back while its removal still waited: a second hit. */
  private long repeated;

  /** Set where a restored state plays another clip than its accepted set now resolves to. */
  private boolean outdated;

  LayerController(
      CompiledController controller, CompiledLayer layer, EventBuffer events, GraphValues values) {
    this.layer = layer;
    policies = controller.policies();
    clocked = controller.clockedDimensions();
    accepted = new StateTagSet(controller.schema());
    mixer = new StateMixer(layer, controller.gaits(), events, values);
  }

  public CompiledLayer layer() {
    return layer;
  }

  /** The last tag set that this layer acted on; not to be changed. */
  public StateTagSet accepted() {
    return accepted;
  }

  public StateMixer mixer() {
    return mixer;
  }

  public Decision decision() {
    return decision;
  }

  /**
   * What came of a {@code then} on the last frame: steady if none was taken. Its dimension is the
   * one that it spent.
   */
  public Decision followed() {
    return followed;
  }

  /** Whether the last frame had nothing to decide. */
  public boolean isSteady() {
    return decision.outcome == Outcome.STEADY && followed.outcome == Outcome.STEADY;
  }

  public int head() {
    return head;
  }

  /** Whether a dimension counts as having no tag, because its state has given way. */
  public boolean isSpent(int dimension) {
    return (spent >>> dimension & 1) != 0;
  }

  /** How many of the entries with no tags, strongest first, have given way for good. */
  public int spentEntries() {
    return spentEntries;
  }

  /**
   * The time until the target's {@code then} is due at this frame's pace, or {@link
   * Long#MAX_VALUE}.
   */
  public long nanosUntilFollower() {
    StateCopy target = mixer.target();
    Timing follower = target == null ? null : target.motion.follower();
    return target == null || follower == null
        ? Long.MAX_VALUE
        : target.hasReached(follower.exitTime()) ? 0 : target.nanosUntil(follower.exitTime());
  }

  /** 0 where no hold runs. */
  public long holdLeftNanos() {
    return Nanos.remains(holdLeft) ? holdLeft : 0;
  }

  /** Whether the asked set differs from the accepted one in a dimension, a second hit included. */
  public boolean differs(int dimension, StateTagSet asked) {
    return asked.get(dimension) != accepted.get(dimension) || isRepeated(dimension);
  }

  /** The tag that a change in this dimension starts from. */
  public int changesFrom(int dimension) {
    if (isRepeated(dimension)) {
      return TagSchema.NONE;
    }
    int follower = isSpent(dimension) ? CompiledEntry.NO_STATE : targetState();
    for (int i = 0; i < layer.origins().size() && (isSpent(dimension) || follower != head); i++) {
      Origin origin = layer.origins().get(i);
      if (origin.state() == follower && origin.dimension() == dimension) {
        return origin.tag();
      }
    }
    return accepted.get(dimension);
  }

  /** Whether its winning entry names a dimension, and plays a state. */
  public boolean playsTagOf(int dimension) {
    return mixer.target() != null
        && decision.entry != AnimationProfileResolver.NO_MATCH
        && layer.entries().get(decision.entry).tagIn(dimension) != TagSchema.NONE;
  }

  /** How long a change with this exit time still waits for the target; 0 if it does not. */
  public long nanosUntilExit(double exitTime) {
    StateCopy target = mixer.target();
    return exitTime == 0 || target == null || target.hasReached(exitTime) || isFollowerDue(target)
        ? 0
        : Math.max(1, Math.min(target.nanosUntil(exitTime), nanosUntilFollower()));
  }

  void repeat(int dimension) {
    repeated |= 1L << dimension;
  }

  /** Shows a wait that is measured on this layer, unless it has something of its own to say. */
  void showWait(Decision wait) {
    if (decision.outcome == Outcome.STEADY) {
      decision.copyFrom(wait);
    }
  }

  void advance(long step) {
    mixer.advance(step);
    holdLeft = Math.max(0, holdLeft - step);
  }

  /** {@code before} is the last frame's asked set, or null if that was the same. */
  void act(StateTagSet asked, @Nullable StateTagSet before) {
    if (!started) {
      started = true;
      acceptWithoutPolicy(asked, null);
    } else if (before != null || decision.outcome != Outcome.STEADY || outdated || repeated != 0) {
      if (before != null) {
        noteRepeats(asked, before);
      }
      decide(asked);
    }
    followIfDue();
    mixer.report();
  }

  private void noteRepeats(StateTagSet asked, StateTagSet before) {
    for (int dimension : layer.dimensions()) {
      int tag = asked.get(dimension);
      if (tag != accepted.get(dimension)) {
        repeated &= ~(1L << dimension);
      } else if (tag != TagSchema.NONE && before.get(dimension) == TagSchema.NONE) {
        policies.get(dimension).resolve(TagSchema.NONE, tag, asked, decision.timing);
        repeated |= decision.timing.isUrgent() ? 1L << dimension : 0;
      }
    }
  }

  private void decide(StateTagSet asked) {
    int first = nextDiffering(0, asked);
    if (first < 0) {
      decision.outcome = Outcome.STEADY;
      if (outdated) {
        acceptWithoutPolicy(asked, AFTER_RELOAD);
      }
      return;
    }
    consider(first, asked);
    long untilExit = nanosUntilExit(decision.timing.exitTime());
    if ((clocked >>> decision.dimension & 1) != 0) {
      accept(asked);
    } else if (Nanos.remains(holdLeft) && !decision.timing.isUrgent()) {
      decision.outcome = Outcome.WAITS_FOR_HOLD;
      decision.wait = holdLeft;
    } else if (untilExit > 0 && !considerUrgentAfter(first, asked)) {
      consider(first, asked);
      decision.outcome = Outcome.WAITS_FOR_EXIT_TIME;
      decision.wait = untilExit;
    } else {
      accept(asked);
    }
  }

  private boolean considerUrgentAfter(int position, StateTagSet asked) {
    for (int later = nextDiffering(position + 1, asked);
        later >= 0;
        later = nextDiffering(later + 1, asked)) {
      consider(later, asked);
      if (decision.timing.isUrgent()) {
        return true;
      }
    }
    return false;
  }

  /** A position among the dimensions that the layer sees, or -1. */
  private int nextDiffering(int start, StateTagSet asked) {
    int[] dimensions = layer.dimensions();
    for (int position = start; position < dimensions.length; position++) {
      if (differs(dimensions[position], asked)) {
        return position;
      }
    }
    return -1;
  }

  private void consider(int position, StateTagSet asked) {
    int dimension = layer.dimensions()[position];
    decision.dimension = dimension;
    decision.from = changesFrom(dimension);
    decision.to = asked.get(dimension);
    policies.get(dimension).resolve(decision.from, decision.to, asked, decision.timing);
  }

  private void acceptWithoutPolicy(StateTagSet asked, @Nullable TransitionPolicy standIn) {
    decision.dimension = TagSchema.NONE;
    decision.from = TagSchema.NONE;
    decision.to = TagSchema.NONE;
    if (standIn != null) {
      decision.timing.overlay(standIn, Timing.FROM_DEFAULTS);
    }
    accept(asked);
  }

  private void accept(StateTagSet asked) {
    for (int i = 0; spent != 0 && i < layer.dimensions().length; i++) {
      int dimension = layer.dimensions()[i];
      if (dimension == decision.dimension || asked.get(dimension) != accepted.get(dimension)) {
        spent &= ~(1L << dimension);
      }
    }
    accepted.copyFrom(asked);
    repeated = 0;
    outdated = false;
    decision.wait = 0;
    int state = resolve();
    Timing timing = decision.timing;
    if (state == CompiledEntry.NO_STATE) {
      decision.outcome = Outcome.MISS;
      holdLeft = 0;
      miss(timing);
    } else if (state == head
        ? !layer.restarts(decision.entry, decision.dimension)
        : state == targetState() && layer.states().get(state).loop()) {
      decision.outcome = Outcome.SAME_CLIP;
      holdLeft = Math.max(holdLeft, timing.minHoldNanos());
    } else {
      decision.outcome = Outcome.NEW_CLIP;
      holdLeft = timing.minHoldNanos();
      mixer.enter(state, timing, decision.dimension != TagSchema.NONE);
    }
    head = state;
  }

  private void followIfDue() {
    followed.outcome = Outcome.STEADY;
    StateCopy target = mixer.target();
    if (target == null || mixer.hasJustEntered() || !isFollowerDue(target)) {
      return;
    }
    followed.timing.copyFrom(Objects.requireNonNull(target.motion.follower()));
    followed.dimension = TagSchema.NONE;
    followed.entry = decision.entry;
    int next = layer.followers()[target.stateId];
    boolean givesWay = next == CompiledEntry.NO_STATE;
    if (givesWay) {
      spendWinner();
      next = resolve();
      head = next;
    }
    if (next == CompiledEntry.NO_STATE) {
      followed.outcome = Outcome.MISS;
      miss(followed.timing);
    } else if (givesWay && next == target.stateId) {
      followed.outcome = Outcome.SAME_CLIP;
    } else {
      followed.outcome = Outcome.NEW_CLIP;
      mixer.enter(next, followed.timing, true);
    }
  }

  private static boolean isFollowerDue(StateCopy target) {
    Timing follower = target.motion.follower();
    return follower != null && target.hasReached(follower.exitTime());
  }

  private void spendWinner() {
    // After a reload, a state may play on for a moment with no entry behind it.
    if (decision.entry == AnimationProfileResolver.NO_MATCH) {
      return;
    }
    List<TagRef> tags = layer.entries().get(decision.entry).tags();
    if (tags.isEmpty()) {
      spentEntries++;
    } else {
      followed.dimension = tags.get(0).dimension();
      spent |= 1L << followed.dimension;
    }
  }

  /** Finds the winning entry for the accepted set, and returns its state. */
  private int resolve() {
    decision.entry = layer.resolver().resolveBestMatch(accepted, spent, spentEntries);
    return layer.stateOf(decision.entry);
  }

  private void miss(Timing timing) {
    if (layer.id() == 0) {
      mixer.freeze();
    } else {
      mixer.fadeOut(timing);
    }
  }

  private int targetState() {
    StateCopy target = mixer.target();
    return target == null ? CompiledEntry.NO_STATE : target.stateId;
  }

  boolean isRepeated(int dimension) {
    return (repeated & (1L << dimension)) != 0;
  }

  void carry(Carrier carrier) {
    StateMachine.carry(carrier, accepted);
    mixer.carry(carrier);
    decision.carry(carrier);
    followed.carry(carrier);
    head = carrier.carry("head", head);
    spent = carrier.carry("spent", spent);
    spentEntries = carrier.carry("spentEntries", spentEntries);
    started = carrier.carry("started", started);
    holdLeft = carrier.carry("holdLeft", holdLeft);
    repeated = carrier.carry("repeated", repeated);
    outdated = carrier.carry("outdated", outdated);
  }

  /** Takes a saved state. The mixer has been restored already. */
  void restore(
      StateTagSet savedAccepted,
      long savedHold,
      long savedRepeated,
      int savedHead,
      long savedSpent,
      int savedSpentEntries) {
    head =
        savedHead == CompiledEntry.NO_STATE || mixer.target() == null ? targetState() : savedHead;
    spent = savedSpent;
    spentEntries = savedSpentEntries;
    accepted.copyFrom(savedAccepted);
    started = true;
    holdLeft = savedHold;
    repeated = savedRepeated;
    outdated = resolve() != head;
    // Anything but STEADY makes the next frame compare the sets.
    decision.outcome = Outcome.SAME_CLIP;
    decision.dimension = TagSchema.NONE;
  }
}
