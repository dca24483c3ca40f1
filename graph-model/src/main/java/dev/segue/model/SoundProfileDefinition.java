package dev.segue.model;

import java.util.List;
import java.util.Map;

/**
 * What an entity sounds like.
 *
 * @param seed the same seed draws the same variations, volumes and pitches
 * @param events the table of sounds
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record SoundProfileDefinition(
    int seed, List<SoundEventDefinition> events, Map<String, RawJson> unknownFields)
    implements SoundProfileDefinitionBuilder.With {
  /** Every field at its default. */
  public static final SoundProfileDefinition DEFAULT =
      new SoundProfileDefinition(0, List.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public SoundProfileDefinition {
    events = List.copyOf(events);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static SoundProfileDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
