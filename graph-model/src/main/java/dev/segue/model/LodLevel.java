package dev.segue.model;

import dev.segue.model.json.Written;
import java.util.List;
import java.util.Map;

/**
 * One level of detail. A node that any level lists is shown only while such a level is chosen.
 *
 * @param distance metres from the camera at which this level takes over
 * @param nodes shown, each with all below it; none draws nothing of the listed nodes
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record LodLevel(
    @Written double distance, @Written List<String> nodes, Map<String, RawJson> unknownFields)
    implements LodLevelBuilder.With {
  /** Every field at its default. */
  public static final LodLevel DEFAULT = new LodLevel(0, List.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public LodLevel {
    nodes = List.copyOf(nodes);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static LodLevelBuilder builder() {
    return DEFAULT.with();
  }
}
