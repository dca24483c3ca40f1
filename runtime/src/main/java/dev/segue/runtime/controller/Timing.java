package dev.segue.runtime.controller;

import dev.segue.model.BlendMode;
import dev.segue.model.FadeCurve;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.Trigger;
import java.util.Arrays;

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

  private static final int FIELD_COUNT = PolicyField.values().length;

  private final int[] sources = new int[FIELD_COUNT];
  private Trigger trigger = Trigger.OnChange;
  private long minHold;
  private long crossfade;
  private FadeCurve curve = FadeCurve.Linear;
  private double exitTime;
  private double offset;
  private SyncMode sync = SyncMode.None;
  private BlendMode blend = BlendMode.Crossfade;

  /** No hold and no fade, as on the first frame. */
  public Timing() {
    Arrays.fill(sources, FROM_DEFAULTS);
  }

  public Trigger trigger() {
    return trigger;
  }

  public long minHoldNanos() {
    return minHold;
  }

  public long crossfadeNanos() {
    return crossfade;
  }

  public FadeCurve curve() {
    return curve;
  }

  public double exitTime() {
    return exitTime;
  }

  public double offset() {
    return offset;
  }

  public SyncMode sync() {
    return sync;
  }

  public BlendMode blend() {
    return blend;
  }

  /** How long the weights take to move: an inertial blend moves them at once. */
  public long weightFadeNanos() {
    return blend == BlendMode.Inertial ? 0 : crossfade;
  }

  /** Whether the change passes a running hold. */
  public boolean isUrgent() {
    return trigger == Trigger.OnEvent && exitTime == 0;
  }

  /** The position of the override that set a field, or one of the {@code FROM_} constants. */
  public int sourceOf(PolicyField field) {
    return sources[field.ordinal()];
  }

  public void copyFrom(Timing other) {
    System.arraycopy(other.sources, 0, sources, 0, FIELD_COUNT);
    trigger = other.trigger;
    minHold = other.minHold;
    crossfade = other.crossfade;
    curve = other.curve;
    exitTime = other.exitTime;
    offset = other.offset;
    sync = other.sync;
    blend = other.blend;
  }

  /** Lets the incoming clip set the crossfade, unless an override did. */
  public void applyFadeOf(ClipSpec incoming) {
    if (incoming.fadeDuration() > 0 && sourceOf(PolicyField.CROSSFADE) < 0) {
      crossfade = Nanos.of(take(incoming.fadeDuration(), PolicyField.CROSSFADE, FROM_CLIP));
    }
  }

  /** Takes each field that the policy sets. */
  void overlay(TransitionPolicy policy, int source) {
    if (policy.trigger() != null) {
      trigger = policy.trigger();
      sources[PolicyField.TRIGGER.ordinal()] = source;
    }
    if (policy.minHold() != null) {
      minHold = Nanos.of(take(policy.minHold(), PolicyField.MIN_HOLD, source));
    }
    if (policy.crossfade() != null) {
      crossfade = Nanos.of(take(policy.crossfade(), PolicyField.CROSSFADE, source));
    }
    if (policy.curve() != null) {
      curve = policy.curve();
      sources[PolicyField.CURVE.ordinal()] = source;
    }
    if (policy.exitTime() != null) {
      exitTime = take(policy.exitTime(), PolicyField.EXIT_TIME, source);
    }
    if (policy.offset() != null) {
      offset = take(policy.offset(), PolicyField.OFFSET, source);
    }
    if (policy.sync() != null) {
      sync = policy.sync();
      sources[PolicyField.SYNC.ordinal()] = source;
    }
    if (policy.blend() != null) {
      blend = policy.blend();
      sources[PolicyField.BLEND.ordinal()] = source;
    }
  }

  private double take(double value, PolicyField field, int source) {
    sources[field.ordinal()] = source;
    return value;
  }
}
