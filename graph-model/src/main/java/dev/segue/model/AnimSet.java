package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.List;
import java.util.Map;

/**
 * A model whose clips other rigs can play.
 *
 * @param id may be used in place of its path
 * @param source the model, relative to this file
 * @param clips settings that come with the clips
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record AnimSet(
    String id,
    @Required String source,
    List<ClipSettings> clips,
    Map<String, RawJson> unknownFields)
    implements AnimSetBuilder.With {

  /** Every field at its default. */
  public static final AnimSet DEFAULT = new AnimSet("", "", List.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public AnimSet {
    clips = List.copyOf(clips);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static AnimSetBuilder builder() {
    return DEFAULT.with();
  }
}
