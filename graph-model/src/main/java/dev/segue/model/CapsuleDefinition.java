package dev.segue.model;

import dev.segue.model.json.Written;
import java.util.Map;

/**
 * The upright capsule that a character collides with. Its lowest point is at the feet.
 *
 * @param radius in metres
 * @param halfHeight half the straight part between the two caps, in metres
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record CapsuleDefinition(
    @Written double radius, @Written double halfHeight, Map<String, RawJson> unknownFields)
    implements CapsuleDefinitionBuilder.With {
  /** Every field at its default. */
  public static final CapsuleDefinition DEFAULT = new CapsuleDefinition(0.3, 0.6, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public CapsuleDefinition {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static CapsuleDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
