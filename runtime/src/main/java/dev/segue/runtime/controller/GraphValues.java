package dev.segue.runtime.controller;

import dev.segue.model.ValueDefinition;
import dev.segue.runtime.snapshot.Carrier;
import java.util.List;

/**
 * One character's values as its states read them: each follows the game's number by its half-life.
 */
public final class GraphValues {
  /** Beyond any use, and small enough that a blend space can square it. */
  private static final double LARGEST = 1e100;

  private static final double LN_2 = StrictMath.log(2);
  private final List<ValueDefinition> definitions;
  private final double[] values;

  GraphValues(List<ValueDefinition> definitions) {
    this.definitions = definitions;
    values = definitions.stream().mapToDouble(ValueDefinition::initial).toArray();
  }

  public List<ValueDefinition> definitions() {
    return definitions;
  }

  public double get(int value) {
    return values[value];
  }

  double get(int value, double otherwise) {
    return value == Motion.NO_VALUE ? otherwise : values[value];
  }

  void set(int value, double number) {
    values[value] = bounded(number);
  }

  static double bounded(double number) {
    return Math.max(-LARGEST, Math.min(LARGEST, number));
  }

  void follow(long step, ValueSet reported, boolean atOnce) {
    for (int i = 0; i < values.length; i++) {
      ValueDefinition value = definitions.get(i);
      double was = values[i];
      double goal = reported.get(value.name(), value.initial());
      if (goal == was) {
        continue;
      }
      set(i, goal);
      if (!atOnce && value.halfLife() > 0) {
        values[i] =
            was
                + (values[i] - was)
                    * (1 - StrictMath.exp(-LN_2 * Nanos.toSeconds(step) / value.halfLife()));
      }
    }
  }

  void carry(Carrier carrier) {
    for (int i = 0; i < values.length; i++) {
      values[i] = carrier.carry("value", values[i]);
    }
  }
}
