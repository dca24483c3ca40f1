package dev.segue.model;

import dev.segue.model.json.Written;
import java.util.List;
import java.util.Map;

/**
 * Which clip plays for which tags.
 *
 * @param layers lowest first
 * @param clips settings for the clips that need any
 * @param library clips from other models
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record AnimationProfileDefinition(
    @Written List<LayerDefinition> layers,
    List<ClipSettings> clips,
    AnimationLibrary library,
    Map<String, RawJson> unknownFields)
    implements AnimationProfileDefinitionBuilder.With {

  /** Every field at its default. */
  public static final AnimationProfileDefinition DEFAULT =
      new AnimationProfileDefinition(List.of(), List.of(), AnimationLibrary.DEFAULT, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public AnimationProfileDefinition {
    layers = List.copyOf(layers);
    clips = List.copyOf(clips);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static AnimationProfileDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
