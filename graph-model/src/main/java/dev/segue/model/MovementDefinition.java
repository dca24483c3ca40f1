package dev.segue.model;

import java.util.Map;

/**
 * How a character's capsule moves.
 *
 * @param gravity in metres a second squared
 * @param stepHeight the highest edge that it walks up or down, in metres
 * @param slopeLimit the steepest ground that it can stand on, in degrees
 * @param impliedTravel whether a looping clip without root motion travels at the speed that its
 *     planted feet imply
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record MovementDefinition(
    double gravity,
    double stepHeight,
    double slopeLimit,
    boolean impliedTravel,
    Map<String, RawJson> unknownFields)
    implements MovementDefinitionBuilder.With {
  /** Every field at its default. */
  public static final MovementDefinition DEFAULT =
      new MovementDefinition(20, 0.3, 45, false, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public MovementDefinition {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static MovementDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
