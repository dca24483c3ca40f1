package dev.segue.editor.preview.drive;

import dev.segue.model.BlendPoint;
import dev.segue.model.ProceduralValue;
import dev.segue.model.ValueDefinition;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;

/** The values that an archetype reads, each with the range for its controls. */
public final class ValueRanges {
  private ValueRanges() {}

  /** The graph's, and then the rig policy's. */
  public static List<ProceduralValue> of(CompiledArchetype archetype) {
    Map<String, ProceduralValue> ranges = new LinkedHashMap<>();
    List<ValueDefinition> values = archetype.controller().values();
    for (int value = 0; value < values.size(); value++) {
      ranges.put(Names.key(values.get(value).name()), rangeOf(archetype.controller(), value));
    }
    archetype
        .procedural()
        .definition()
        .values()
        .forEach(value -> ranges.putIfAbsent(Names.key(value.name()), value));
    return List.copyOf(ranges.values());
  }

  /** Where a number lies in a value's range, from 0 to 1. */
  public static double share(ProceduralValue range, double number) {
    return range.max() > range.min()
        ? Math.max(0, Math.min(1, (number - range.min()) / (range.max() - range.min())))
        : 1;
  }

  /** The number at a share of a value's range, and never outside it. */
  public static double at(ProceduralValue range, double share) {
    return range.min() + (range.max() - range.min()) * Math.max(0, Math.min(1, share));
  }

  /** An end that the graph leaves open reaches every point that stands on the value. */
  private static ProceduralValue rangeOf(CompiledController controller, int index) {
    ValueDefinition value = controller.values().get(index);
    DoubleSummaryStatistics seen = DoubleStream.of(0, 1, 2 * value.initial()).summaryStatistics();
    controller
        .states()
        .forEach(
            state -> {
              for (int axis = 0; axis < 2; axis++) {
                if (state.valueOn(axis) == index) {
                  for (BlendPoint point :
                      Objects.requireNonNull(state.definition().blend()).points()) {
                    seen.accept(point.at().get(axis));
                  }
                }
              }
            });
    return ProceduralValue.builder()
        .name(value.name())
        .initial(value.initial())
        .min(Objects.requireNonNullElse(value.min(), seen.getMin()))
        .max(Objects.requireNonNullElse(value.max(), seen.getMax()))
        .build();
  }
}
