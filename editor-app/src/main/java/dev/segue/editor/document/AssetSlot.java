package dev.segue.editor.document;

import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The five references of an archetype. */
public enum AssetSlot {
  GRAPH,
  ANIMATION,
  VISUAL,
  SOUND,
  RIG_POLICY;

  public static AssetSlot of(AssetKind<?> kind) {
    return Stream.of(values()).filter(slot -> slot.kind().equals(kind)).findFirst().orElseThrow();
  }

  public AssetKind<?> kind() {
    return switch (this) {
      case GRAPH -> AssetKind.GRAPH;
      case ANIMATION -> AssetKind.ANIMATION;
      case VISUAL -> AssetKind.VISUAL;
      case SOUND -> AssetKind.SOUND;
      case RIG_POLICY -> AssetKind.RIG_POLICY;
    };
  }

  public @Nullable String referenceIn(EntityArchetypeDefinition archetype) {
    return switch (this) {
      case GRAPH -> archetype.stateGraph();
      case ANIMATION -> archetype.animationProfile();
      case VISUAL -> archetype.visualProfile();
      case SOUND -> archetype.soundProfile();
      case RIG_POLICY -> archetype.rigPolicy();
    };
  }

  public EntityArchetypeDefinition with(
      EntityArchetypeDefinition archetype, @Nullable String reference) {
    return switch (this) {
      case GRAPH -> archetype.withStateGraph(reference);
      case ANIMATION -> archetype.withAnimationProfile(reference);
      case VISUAL -> archetype.withVisualProfile(reference);
      case SOUND -> archetype.withSoundProfile(reference);
      case RIG_POLICY -> archetype.withRigPolicy(reference);
    };
  }

  /** The file that an archetype names here, whether or not it exists. */
  public Optional<Path> fileOf(Asset<EntityArchetypeDefinition> archetype) {
    String reference = referenceIn(archetype.value());
    try {
      return reference == null || reference.isBlank()
          ? Optional.empty()
          : Optional.of(archetype.resolve(reference));
    } catch (BadInputException notAPath) {
      return Optional.empty();
    }
  }
}
