package dev.segue.model.asset;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.SoundProfileDefinition;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An archetype with the five assets that it names. One that it leaves out, or that cannot be read,
 * is an empty asset at the archetype's own path: see {@link #has}.
 *
 * @param unreadable why referenced files could not be read
 * @param source reads further assets, such as animsets
 */
public record ArchetypeAssets(
    Asset<EntityArchetypeDefinition> archetype,
    Asset<EntityStateGraphDefinition> graph,
    Asset<AnimationProfileDefinition> animation,
    Asset<EntityRigVisualProfileDefinition> visual,
    Asset<SoundProfileDefinition> sound,
    Asset<RigPolicyDefinition> rigPolicy,
    List<Finding> unreadable,
    AssetSource source) {

  public static ArchetypeAssets load(Path file) {
    return load(file, AssetSource.DISK);
  }

  /**
   * Follows an archetype's references.
   *
   * @throws BadInputException only if the archetype itself cannot be read
   */
  public static ArchetypeAssets load(Path file, AssetSource source) {
    Asset<EntityArchetypeDefinition> archetype = source.read(AssetKind.ARCHETYPE, file);
    EntityArchetypeDefinition value = archetype.value();
    References references = new References(archetype, source, new ArrayList<>());
    return new ArchetypeAssets(
        archetype,
        references.follow(AssetKind.GRAPH, "stateGraph", value.stateGraph()),
        references.follow(AssetKind.ANIMATION, "animationProfile", value.animationProfile()),
        references.follow(AssetKind.VISUAL, "visualProfile", value.visualProfile()),
        references.follow(AssetKind.SOUND, "soundProfile", value.soundProfile()),
        references.follow(AssetKind.RIG_POLICY, "rigPolicy", value.rigPolicy()),
        List.copyOf(references.unreadable()),
        source);
  }

  /** Whether one of the five came from a file of its own, rather than standing in for none. */
  public boolean has(Asset<?> asset) {
    return asset == archetype || !asset.path().equals(archetype.path());
  }

  /** Whether the archetype names a file for one of the five, and that file cannot be read. */
  public boolean failedToRead(Asset<?> asset, @Nullable String reference) {
    return reference != null && !reference.isBlank() && !has(asset);
  }

  /** The archetype and those of its assets that came from files. */
  public List<Asset<?>> files() {
    return Stream.<Asset<?>>of(archetype, graph, animation, visual, sound, rigPolicy)
        .filter(this::has)
        .toList();
  }

  /** The same with another value of the graph, to try timing out. */
  public ArchetypeAssets withGraph(EntityStateGraphDefinition edited) {
    return new ArchetypeAssets(
        archetype,
        graph.withValue(edited),
        animation,
        visual,
        sound,
        rigPolicy,
        unreadable,
        source);
  }

  /** The same with another value of the animation profile. */
  public ArchetypeAssets withAnimation(AnimationProfileDefinition edited) {
    return new ArchetypeAssets(
        archetype,
        graph,
        animation.withValue(edited),
        visual,
        sound,
        rigPolicy,
        unreadable,
        source);
  }

  /** The same with another value of the rig policy. */
  public ArchetypeAssets withRigPolicy(RigPolicyDefinition edited) {
    return new ArchetypeAssets(
        archetype,
        graph,
        animation,
        visual,
        sound,
        rigPolicy.withValue(edited),
        unreadable,
        source);
  }

  private record References(
      Asset<EntityArchetypeDefinition> archetype, AssetSource source, List<Finding> unreadable) {
    <T> Asset<T> follow(AssetKind<T> kind, String field, @Nullable String reference) {
      if (reference != null && !reference.isBlank()) {
        try {
          return source.read(kind, archetype.resolve(reference));
        } catch (BadInputException e) {
          unreadable.addAll(
              FileReferences.blame(archetype, "/" + field, kind.label(), reference, e));
        }
      }
      return Asset.standIn(kind, archetype.path(), kind.empty());
    }
  }
}
