package dev.segue.model;

import dev.segue.model.json.Required;
import dev.segue.model.json.Written;
import java.util.List;
import java.util.Map;

/**
 * A sound that markers and states fire by its id.
 *
 * @param id what markers and clips call it
 * @param category its group
 * @param variations WAV or Ogg files, relative to this file; one is drawn, never the same twice in
 *     a row
 * @param volume from 0 to 1
 * @param volumeJitter the most by which a play is quieter, as a share of the volume
 * @param pitch a factor on the playback rate
 * @param pitchJitter the most by which a play is higher or lower, as a share of the pitch
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record SoundEventDefinition(
    @Required String id,
    @Written SoundCategory category,
    @Written List<String> variations,
    double volume,
    double volumeJitter,
    double pitch,
    double pitchJitter,
    Map<String, RawJson> unknownFields)
    implements SoundEventDefinitionBuilder.With {
  /** Every field at its default. */
  public static final SoundEventDefinition DEFAULT =
      new SoundEventDefinition("", SoundCategory.Foley, List.of(), 1, 0, 1, 0, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public SoundEventDefinition {
    variations = List.copyOf(variations);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static SoundEventDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
