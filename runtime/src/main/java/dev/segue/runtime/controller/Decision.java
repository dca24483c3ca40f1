package dev.segue.runtime.controller;

import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.state.TagSchema;
import java.util.List;

/**
 * What one layer decided on one frame, and why. The layer reuses this object; {@link #copy} it to
 * keep it.
 */
public final class Decision {
  /** The ways in which a frame can go. */
  public enum Outcome {
    /** The asked set is the accepted one. The other fields mean nothing. */
    STEADY,
    WAITS_FOR_HOLD,
    WAITS_FOR_EXIT_TIME,
    NEW_CLIP,
    SAME_CLIP,
    MISS;

    public boolean waits() {
      return this == WAITS_FOR_HOLD || this == WAITS_FOR_EXIT_TIME;
    }

    /** Whether the layer accepted the asked set. */
    public boolean accepts() {
      return this != STEADY && !waits();
    }
  }

  private static final List<Outcome> OUTCOMES = List.of(Outcome.values());

  final Timing timing = new Timing();
  Outcome outcome = Outcome.STEADY;
  int dimension = TagSchema.NONE;
  int from = TagSchema.NONE;
  int to = TagSchema.NONE;
  int entry = AnimationProfileResolver.NO_MATCH;
  long wait;

  Decision() {}

  public Outcome outcome() {
    return outcome;
  }

  /** The dimension whose policy waits or passed; {@link TagSchema#NONE} on the first frame. */
  public int dimension() {
    return dimension;
  }

  /** The tag that the dimension changes from, or {@link TagSchema#NONE}. */
  public int from() {
    return from;
  }

  public int to() {
    return to;
  }

  public Timing timing() {
    return timing;
  }

  /**
   * The entry that won when the layer last accepted a set, or {@link
   * AnimationProfileResolver#NO_MATCH}.
   */
  public int entry() {
    return entry;
  }

  /** While a change waits: the time left until its hold ends or its exit time comes. */
  public long waitNanos() {
    return wait;
  }

  public Decision copy() {
    Decision copy = new Decision();
    copy.copyFrom(this);
    copy.entry = entry;
    return copy;
  }

  /** All but the entry, which belongs to a layer. */
  void copyFrom(Decision other) {
    timing.copyFrom(other.timing);
    outcome = other.outcome;
    dimension = other.dimension;
    from = other.from;
    to = other.to;
    wait = other.wait;
  }

  void carry(Carrier carrier) {
    timing.carry(carrier);
    outcome = carrier.carry("outcome", outcome, OUTCOMES);
    dimension = carrier.carry("dimension", dimension);
    from = carrier.carry("from", from);
    to = carrier.carry("to", to);
    entry = carrier.carry("entry", entry);
    wait = carrier.carry("wait", wait);
  }
}
