package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A moment (a footstep, a hit frame) or a window (a cancel window) on a clip's own timeline.
 *
 * @param name what happens
 * @param time seconds from the clip's start, at speed 1
 * @param duration seconds that the window lasts; 0 for a moment
 * @param sound the id of the sound that it fires
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record ClipMarker(
    @Required String name,
    @Required double time,
    double duration,
    @Nullable String sound,
    Map<String, RawJson> unknownFields)
    implements ClipMarkerBuilder.With {
  /** Every field at its default. */
  public static final ClipMarker DEFAULT = new ClipMarker("", 0, 0, null, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public ClipMarker {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static ClipMarkerBuilder builder() {
    return DEFAULT.with();
  }
}
