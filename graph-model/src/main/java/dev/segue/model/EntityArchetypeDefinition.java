package dev.segue.model;

import dev.segue.model.json.Written;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A kind of entity, as references to assets that other archetypes may share. A reference is a path
 * relative to this file.
 *
 * @param name shown to people
 * @param kind picks the wiring
 * @param defaultLocomotionTag stands in for its dimension until the game first reports a tag there
 * @param stateGraph how changes are timed
 * @param visualProfile what it looks like
 * @param animationProfile which clips it plays
 * @param soundProfile what it sounds like
 * @param rigPolicy its IK and procedural motion
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record EntityArchetypeDefinition(
    @Written String name,
    @Written EntityKind kind,
    @Nullable String defaultLocomotionTag,
    @Nullable String stateGraph,
    @Nullable String visualProfile,
    @Nullable String animationProfile,
    @Nullable String soundProfile,
    @Nullable String rigPolicy,
    Map<String, RawJson> unknownFields)
    implements EntityArchetypeDefinitionBuilder.With {

  /** Every field at its default. */
  public static final EntityArchetypeDefinition DEFAULT =
      new EntityArchetypeDefinition(
          "", EntityKind.Unspecified, null, null, null, null, null, null, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public EntityArchetypeDefinition {
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static EntityArchetypeDefinitionBuilder builder() {
    return DEFAULT.with();
  }
}
