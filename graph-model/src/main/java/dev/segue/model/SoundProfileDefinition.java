package dev.segue.model;

import java.util.Map;

/**
 * What an entity sounds like.
 *
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record SoundProfileDefinition(Map<String, RawJson> unknownFields)
    implements SoundProfileDefinitionBuilder.With {

  /** Every field at its default. */
  public static final SoundProfileDefinition DEFAULT = new SoundProfileDefinition(Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public SoundProfileDefinition {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static SoundProfileDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
