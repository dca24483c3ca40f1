package dev.segue.model.trace;

import dev.segue.model.RawJson;
import java.util.Map;

/**
 * An event that the game saw while it recorded.
 *
 * @param eventType {@link #ENTER} or {@link #EXIT}; any other is kept, and never compared
 * @param layerId the layer's position in the animation profile
 * @param state the clip's name
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@TraceRecord
public record GameEvent(
    String eventType, int layerId, String state, Map<String, RawJson> unknownFields)
    implements GameEventBuilder.With {

  /** A state began to play. */
  public static final String ENTER = "StateEnter";

  /** A state stopped playing. */
  public static final String EXIT = "StateExit";

  /** Copies the collections. Use {@link #of}: later versions add components. */
  public GameEvent {
    unknownFields = CompactMap.copyOf(unknownFields);
  }

  /** An event with no further fields. */
  public static GameEvent of(String eventType, int layerId, String state) {
    return new GameEvent(eventType, layerId, state, Map.of());
  }
}
