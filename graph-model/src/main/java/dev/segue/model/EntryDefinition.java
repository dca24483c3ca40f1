package dev.segue.model;

import dev.segue.model.json.Required;
import dev.segue.model.json.Written;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A row of a layer: the tags that it needs and the clip that it plays.
 *
 * @param clip null is a deliberate miss
 * @param tags at most one of each dimension
 * @param priority the highest wins
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record EntryDefinition(
    @Required @Nullable String clip,
    @Written List<String> tags,
    int priority,
    Map<String, RawJson> unknownFields)
    implements EntryDefinitionBuilder.With {

  /** Every field at its default. */
  public static final EntryDefinition DEFAULT = new EntryDefinition(null, List.of(), 0, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public EntryDefinition {
    tags = List.copyOf(tags);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static EntryDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
