package dev.segue.model;

import dev.segue.model.json.Required;
import dev.segue.model.json.Written;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A named group of tags that exclude each other.
 *
 * @param name unique in the graph
 * @param tags unique in the dimension
 * @param budget the most seconds that a change here should take to reach full weight
 * @param policy times every change that no override times
 * @param overrides the timing of particular changes
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record DimensionDefinition(
    @Required String name,
    @Written List<String> tags,
    @Nullable Double budget,
    @Written TransitionPolicy policy,
    List<PolicyOverride> overrides,
    Map<String, RawJson> unknownFields)
    implements DimensionDefinitionBuilder.With {

  /** Every field at its default. */
  public static final DimensionDefinition DEFAULT =
      new DimensionDefinition("", List.of(), null, TransitionPolicy.DEFAULT, List.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public DimensionDefinition {
    tags = List.copyOf(tags);
    overrides = List.copyOf(overrides);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static DimensionDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
