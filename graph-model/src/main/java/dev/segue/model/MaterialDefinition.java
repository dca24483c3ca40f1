package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.Map;

/**
 * How a semantic material id looks where no resolver of the game knows it.
 *
 * @param id the id that slots name
 * @param color {@code #rrggbb} in sRGB
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record MaterialDefinition(
    @Required String id, @Required String color, Map<String, RawJson> unknownFields)
    implements MaterialDefinitionBuilder.With {
  /** Every field at its default. */
  public static final MaterialDefinition DEFAULT = new MaterialDefinition("", "#ffffff", Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public MaterialDefinition {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static MaterialDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
