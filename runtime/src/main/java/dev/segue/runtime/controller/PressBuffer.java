package dev.segue.runtime.controller;

import dev.segue.model.InputDefinition;
import dev.segue.runtime.snapshot.Carrier;
import java.util.Arrays;
import java.util.List;

/** The presses that wait for an arrow: at most one of each input. */
public final class PressBuffer {

  private static final long NOT_WAITING = -1;
  private final List<InputDefinition> inputs;
  final long[] ages;

  /** A bit for each input that an arrow used on the last frame. */
  private transient long used;

  PressBuffer(List<InputDefinition> inputs) {
    this.inputs = inputs;
    ages = new long[inputs.size()];
    Arrays.fill(ages, NOT_WAITING);
  }

  public boolean isWaiting(int input) {
    return ages[input] != NOT_WAITING;
  }

  public boolean wasUsed(int input) {
    return (used >>> input & 1) != 0;
  }

  boolean isIdle() {
    for (long age : ages) {
      if (age != NOT_WAITING) {
        return false;
      }
    }
    return used == 0;
  }

  void step(long nanos, List<String> pressed) {
    used = 0;
    for (int input = 0; input < ages.length; input++) {
      if (pressed.contains(inputs.get(input).name())) {
        ages[input] = 0;
      } else if (isWaiting(input)) {
        ages[input] = Nanos.plus(ages[input], nanos);
        ages[input] =
            Nanos.remains(ages[input] - Nanos.of(inputs.get(input).buffer()))
                ? NOT_WAITING
                : ages[input];
      }
    }
  }

  /**
   * Whether one press has its turn before another: the older does, and of two as old, the earlier
   * input's.
   */
  boolean isBefore(int input, int other) {
    return ages[input] > ages[other] || (ages[input] == ages[other] && input < other);
  }

  void use(int input) {
    ages[input] = NOT_WAITING;
    used |= 1L << input;
  }

  void carry(Carrier carrier) {
    for (int input = 0; input < ages.length; input++) {
      ages[input] = carrier.carry("age", ages[input]);
    }
  }
}
