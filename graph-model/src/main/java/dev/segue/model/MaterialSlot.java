package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.Map;

/**
 * Says what a part of a mesh is made of, without naming any engine's material.
 *
 * @param node the node that has the mesh
 * @param index which of the mesh's primitives
 * @param material a semantic id such as "Skin", which a chain of resolvers turns into a material
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record MaterialSlot(
    @Required String node, int index, @Required String material, Map<String, RawJson> unknownFields)
    implements MaterialSlotBuilder.With {
  /** Every field at its default. */
  public static final MaterialSlot DEFAULT = new MaterialSlot("", 0, "", Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public MaterialSlot {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static MaterialSlotBuilder builder() {
    return DEFAULT.with();
  }
}
