package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.Map;

/**
 * A number that the game reports, such as health.
 *
 * @param name as games and traces spell it
 * @param initial what it is until the game reports it
 * @param min the low end of its slider, and the least that an effect is multiplied by
 * @param max the high end, likewise
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record ProceduralValue(
    @Required String name,
    double initial,
    double min,
    double max,
    Map<String, RawJson> unknownFields)
    implements ProceduralValueBuilder.With {
  /** Every field at its default. */
  public static final ProceduralValue DEFAULT = new ProceduralValue("", 0, 0, 1, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public ProceduralValue {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static ProceduralValueBuilder builder() {
    return DEFAULT.with();
  }
}
