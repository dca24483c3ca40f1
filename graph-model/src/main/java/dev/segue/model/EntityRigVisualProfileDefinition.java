package dev.segue.model;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an entity looks like.
 *
 * @param model a glTF file, relative to this file
 * @param scale turns the model into metres
 * @param rootJoint the joint that carries root motion; null is the topmost
 * @param sockets where equipment mounts
 * @param materialSlots what the parts of its meshes are made of
 * @param materials colours for the slots' ids
 * @param lods nearest first
 * @param overlays geometry that comes and goes
 * @param capsule null for an entity that does not collide
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record EntityRigVisualProfileDefinition(
    @Nullable String model,
    double scale,
    @Nullable String rootJoint,
    List<SocketBinding> sockets,
    List<MaterialSlot> materialSlots,
    List<MaterialDefinition> materials,
    List<LodLevel> lods,
    List<VisualOverlay> overlays,
    @Nullable CapsuleDefinition capsule,
    Map<String, RawJson> unknownFields)
    implements EntityRigVisualProfileDefinitionBuilder.With {
  /** Every field at its default. */
  public static final EntityRigVisualProfileDefinition DEFAULT =
      new EntityRigVisualProfileDefinition(
          null, 1, null, List.of(), List.of(), List.of(), List.of(), List.of(), null, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public EntityRigVisualProfileDefinition {
    sockets = List.copyOf(sockets);
    materialSlots = List.copyOf(materialSlots);
    materials = List.copyOf(materials);
    lods = List.copyOf(lods);
    overlays = List.copyOf(overlays);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static EntityRigVisualProfileDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
