package dev.segue.model;

import dev.segue.model.json.Written;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A table of entries with its own hold and fade.
 *
 * @param name shown to people
 * @param dimensions the dimensions that it sees; null is all
 * @param mask the joints that it moves, each with all below it; empty is the whole body
 * @param weight from 0 to 1
 * @param additive whether it adds each clip's change from its first frame to the layers below
 * @param entries the first wins a tie
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record LayerDefinition(
    @Written String name,
    @Nullable List<String> dimensions,
    List<String> mask,
    double weight,
    boolean additive,
    @Written List<EntryDefinition> entries,
    Map<String, RawJson> unknownFields)
    implements LayerDefinitionBuilder.With {

  /** Every field at its default. */
  public static final LayerDefinition DEFAULT =
      new LayerDefinition("", null, List.of(), 1, false, List.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public LayerDefinition {
    dimensions = dimensions == null ? null : List.copyOf(dimensions);
    mask = List.copyOf(mask);
    entries = List.copyOf(entries);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static LayerDefinitionBuilder builder() {
    return DEFAULT.with();
  }

  /** Whether this layer sees the named dimension. */
  public boolean sees(String dimension) {
    return dimensions == null || Names.indexOf(dimensions, dimension) >= 0;
  }

  /** Its name, or "Layer 2" for an unnamed layer at position 2. */
  public String label(int position) {
    return name.isBlank() ? "Layer " + position : name;
  }
}
