package dev.segue.runtime.controller;

import dev.segue.model.BlendMode;
import dev.segue.model.FadeCurve;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.Trigger;
import dev.segue.model.policy.PolicyField;
import dev.segue.runtime.snapshot.Carrier;

/**
 * The policy of one change with every field resolved, and where each came from. Filled in place, so
 * that a frame allocates nothing.
 */
public final class Timing {
  /** A source: the dimension's policy. Sources from 0 up are positions in its overrides. */
  public static final int FROM_DIMENSION = -1;

  public static final int FROM_DEFAULTS = -2;

  /** A source: the incoming clip's {@code fadeDuration}. */
  public static final int FROM_CLIP = -3;

  /** A source: a state's {@code then}. */
  public static final int FROM_FOLLOWER = Integer.MAX_VALUE;

  private static final int FIELD_COUNT = PolicyField.ALL.size();
  private static final Timing AT_ONCE =
      new Timing(TransitionPolicy.fallbackFor("").withCrossfade(0.0));

  private final int[] sources = new int[FIELD_COUNT];
  private final double[] codes = new double[FIELD_COUNT];

  /** No hold and no fade, as on the first frame. */
  public Timing() {
    copyFrom(AT_ONCE);
  }

  private Timing(TransitionPolicy defaults) {
    overlay(defaults, FROM_DEFAULTS);
  }

  public static Timing of(FollowerDefinition follower) {
    Timing timing = new Timing(TransitionPolicy.fallbackFor(""));
    timing.overlay(follower.policy(), FROM_FOLLOWER);
    return timing;
  }

  /** A number is boxed, so a frame uses the named methods. */
  public <T> T get(PolicyField<T> field) {
    return field.decode(codes[field.index()]);
  }

  /** A policy that sets every field. */
  public TransitionPolicy asPolicy() {
    TransitionPolicy policy = TransitionPolicy.DEFAULT;
    for (PolicyField<?> field : PolicyField.ALL) {
      policy = setIn(policy, field);
    }
    return policy;
  }

  public Trigger trigger() {
    return get(PolicyField.TRIGGER);
  }

  public long minHoldNanos() {
    return Nanos.of(codes[PolicyField.MIN_HOLD.index()]);
  }

  public long crossfadeNanos() {
    return Nanos.of(codes[PolicyField.CROSSFADE.index()]);
  }

  public FadeCurve curve() {
    return get(PolicyField.CURVE);
  }

  public double exitTime() {
    return codes[PolicyField.EXIT_TIME.index()];
  }

  public double offset() {
    return codes[PolicyField.OFFSET.index()];
  }

  public SyncMode sync() {
    return get(PolicyField.SYNC);
  }

  public BlendMode blend() {
    return get(PolicyField.BLEND);
  }

  /** How long the weights take to move: an inertial blend moves them at once. */
  public long weightFadeNanos() {
    return blend() == BlendMode.Inertial ? 0 : crossfadeNanos();
  }

  /** Whether the change passes a running hold. */
  public boolean isUrgent() {
    return trigger() == Trigger.OnEvent && exitTime() == 0;
  }

  /** The position of the override that set a field, or one of the {@code FROM_} constants. */
  public int sourceOf(PolicyField<?> field) {
    return sources[field.index()];
  }

  void carry(Carrier carrier) {
    for (int field = 0; field < FIELD_COUNT; field++) {
      take(field, carrier.carry("code", codes[field]), carrier.carry("source", sources[field]));
    }
  }

  public Timing withoutExitTime() {
    Timing copy = new Timing();
    copy.copyFrom(this);
    copy.take(PolicyField.EXIT_TIME.index(), 0, FROM_DEFAULTS);
    return copy;
  }

  public void copyFrom(Timing other) {
    System.arraycopy(other.sources, 0, sources, 0, FIELD_COUNT);
    System.arraycopy(other.codes, 0, codes, 0, FIELD_COUNT);
  }

  /**
   * Lets the incoming clip's {@code fadeDuration} set the crossfade, unless an override or a
   * follower did.
   */
  public void applyFade(double fadeDuration) {
    if (fadeDuration > 0 && sourceOf(PolicyField.CROSSFADE) < 0) {
      take(PolicyField.CROSSFADE.index(), fadeDuration, FROM_CLIP);
    }
  }

  /** Takes each field that the policy sets. */
  void overlay(TransitionPolicy policy, int source) {
    for (int field = 0; field < FIELD_COUNT; field++) {
      double code = PolicyField.ALL.get(field).codeIn(policy);
      if (!Double.isNaN(code)) {
        take(field, code, source);
      }
    }
  }

  private void take(int field, double code, int source) {
    codes[field] = code;
    sources[field] = source;
  }

  private <T> TransitionPolicy setIn(TransitionPolicy policy, PolicyField<T> field) {
    return field.with(policy, get(field));
  }
}
