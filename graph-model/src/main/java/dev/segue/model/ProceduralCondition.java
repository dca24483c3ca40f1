package dev.segue.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A test of tags, states and values. Every part that is given must hold, so an empty one always
 * does.
 *
 * @param tag is asked for
 * @param state a clip that a layer plays or is fading to
 * @param value the reported number that the next four test
 * @param above a threshold that it must exceed
 * @param below a threshold that it must be under
 * @param min the start of a range, which is included
 * @param max the end of a range, which is included
 * @param and all of these hold
 * @param or one of these holds, if there are any
 * @param not this does not hold
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record ProceduralCondition(
    @Nullable String tag,
    @Nullable String state,
    @Nullable String value,
    @Nullable Double above,
    @Nullable Double below,
    @Nullable Double min,
    @Nullable Double max,
    List<ProceduralCondition> and,
    List<ProceduralCondition> or,
    @Nullable ProceduralCondition not,
    Map<String, RawJson> unknownFields)
    implements ProceduralConditionBuilder.With {
  /** Every field at its default. */
  public static final ProceduralCondition DEFAULT =
      new ProceduralCondition(
          null, null, null, null, null, null, null, List.of(), List.of(), null, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public ProceduralCondition {
    and = List.copyOf(and);
    or = List.copyOf(or);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static ProceduralConditionBuilder builder() {
    return DEFAULT.with();
  }
}
