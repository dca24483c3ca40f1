package dev.segue.model;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an entity looks like.
 *
 * @param model a glTF file, relative to this file
 * @param scale turns the model into metres
 * @param rootJoint the joint that carries root motion; null is the topmost
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record EntityRigVisualProfileDefinition(
    @Nullable String model,
    double scale,
    @Nullable String rootJoint,
    Map<String, RawJson> unknownFields)
    implements EntityRigVisualProfileDefinitionBuilder.With {

  /** Every field at its default. */
  public static final EntityRigVisualProfileDefinition DEFAULT =
      new EntityRigVisualProfileDefinition(null, 1, null, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public EntityRigVisualProfileDefinition {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static EntityRigVisualProfileDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
