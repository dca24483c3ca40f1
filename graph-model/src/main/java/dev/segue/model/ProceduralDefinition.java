package dev.segue.model;

import java.util.List;
import java.util.Map;

/**
 * Motion and colour that are computed on top of the clips.
 *
 * @param values the numbers that the game reports
 * @param effects continuous layers and timed actions; at equal priority they write in this order
 * @param rules what starts the effects
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record ProceduralDefinition(
    List<ProceduralValue> values,
    List<ProceduralEffect> effects,
    List<ProceduralRule> rules,
    Map<String, RawJson> unknownFields)
    implements ProceduralDefinitionBuilder.With {
  /** Every field at its default. */
  public static final ProceduralDefinition DEFAULT =
      new ProceduralDefinition(List.of(), List.of(), List.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public ProceduralDefinition {
    values = List.copyOf(values);
    effects = List.copyOf(effects);
    rules = List.copyOf(rules);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static ProceduralDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
