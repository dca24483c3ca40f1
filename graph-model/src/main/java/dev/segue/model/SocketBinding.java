package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.List;
import java.util.Map;

/**
 * Puts a socket on a node of the model.
 *
 * @param id which socket
 * @param name what a Custom socket is called
 * @param node the joint or other node that carries it
 * @param position x, y and z in metres, along the node's axes
 * @param rotation degrees about x, then the turned y, then the turned z
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record SocketBinding(
    @Required SocketId id,
    String name,
    @Required String node,
    List<Double> position,
    List<Double> rotation,
    Map<String, RawJson> unknownFields)
    implements SocketBindingBuilder.With {
  /** Every field at its default. */
  public static final SocketBinding DEFAULT =
      new SocketBinding(
          SocketId.Custom, "", "", List.of(0.0, 0.0, 0.0), List.of(0.0, 0.0, 0.0), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public SocketBinding {
    position = List.copyOf(position);
    rotation = List.copyOf(rotation);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static SocketBindingBuilder builder() {
    return DEFAULT.with();
  }

  /** What other fields call this socket: its id, or its name if it is Custom. */
  public String label() {
    return id == SocketId.Custom ? name : id.name();
  }
}
