package dev.segue.runtime;

import dev.segue.model.ClipSettings;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.VisualOverlay;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.feature.visual.MaterialSlots;
import dev.segue.runtime.pose.CrowdBuffers;
import dev.segue.runtime.recording.AssetsHash;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * An archetype that has been loaded and checked. Immutable: load it once, and share it between
 * characters and threads.
 */
public final class Archetype {
  private final CompiledArchetype compiled;
  private final List<Finding> warnings;
  private final CrowdBuffers buffers;
  private final ArchetypeLoader loader;
  private final List<ClipSettings> overrides;
  private volatile @Nullable String fingerprint;

  Archetype(
      CompiledArchetype compiled,
      List<Finding> warnings,
      ArchetypeLoader loader,
      List<ClipSettings> overrides) {
    this.overrides = overrides;
    this.loader = loader;
    this.compiled = compiled;
    this.warnings = warnings;
    buffers = new CrowdBuffers(compiled.skeleton());
  }

  /**
   * Reads a {@code *.archetype.json} and all that it names. To share one model between archetypes,
   * use an {@link ArchetypeLoader}.
   *
   * @throws dev.segue.model.problem.BadInputException with every error, each with its file and line
   */
  public static Archetype load(Path file) {
    return new ArchetypeLoader().load(file);
  }

  /** The file that it was loaded from. */
  public Path file() {
    return compiled.assets().archetype().path();
  }

  /** What that file says. */
  public EntityArchetypeDefinition definition() {
    return compiled.assets().archetype().value();
  }

  /** The dimensions and tags of its state graph. */
  public TagSchema schema() {
    return compiled.schema();
  }

  /** What is suspect in its files without keeping it from playing. */
  public List<Finding> warnings() {
    return warnings;
  }

  /** The names of the model's nodes, parents first. A joint's index is its place here. */
  public List<String> jointNames() {
    return compiled.skeleton().names();
  }

  /** The index of a joint's parent, or -1 at the top. */
  public int jointParent(int joint) {
    return compiled.skeleton().parent(joint);
  }

  /** The layers' names. An event's {@code layerId} is a place here. */
  public List<String> layerNames() {
    return compiled.controller().layers().stream().map(CompiledLayer::name).toList();
  }

  /** The names of a layer's states. An event's {@code stateId} is a place here. */
  public List<String> stateNames(int layerId) {
    return compiled.controller().layers().get(layerId).states().stream().map(Motion::name).toList();
  }

  /**
   * The same archetype with other settings for one clip, such as its speed or its loop. The fields
   * that are null stay. It shares the model, and a controller takes it with {@code rebind}.
   *
   * @throws dev.segue.model.problem.BadInputException if there is no such clip, or a setting is out
   *     of range
   */
  public Archetype withClip(ClipSettings settings) {
    return loader.compile(
        compiled.assets(),
        List.of(settings),
        Stream.concat(overrides.stream(), Stream.of(settings)).toList());
  }

  /** The model's file, for the game's renderer to load; null if there is none. */
  public @Nullable Path model() {
    return fileOf(compiled.assets().visual().value().model());
  }

  /** The file of one of its overlays; null if that is a node of the model. */
  public @Nullable Path model(VisualOverlay overlay) {
    return fileOf(overlay.model());
  }

  /**
   * Sends each material slot's id through a chain of resolvers. A slot that none knows is left out,
   * and keeps the model's own material.
   */
  public <M> List<MaterialBinding<M>> resolveMaterials(MaterialResolver<M> chain) {
    List<MaterialBinding<M>> bindings = new ArrayList<>();
    for (MaterialSlots.Slot slot : compiled.parts().visual().materials().slots()) {
      M material = chain.resolve(slot.id());
      if (material != null) {
        bindings.add(new MaterialBinding<>(slot.joint(), slot.index(), slot.id(), material));
      }
    }
    return List.copyOf(bindings);
  }

  /**
   * The linear RGBA that the editor shows for a slot's id, to end a chain with; null if no slot has
   * the id.
   */
  public @Nullable Vector4fc materialColor(String materialId) {
    MaterialSlots materials = compiled.parts().visual().materials();
    return materials.slots().stream()
        .filter(slot -> Names.same(slot.id(), materialId))
        .findFirst()
        .map(slot -> materials.lookOf(slot).baseColor())
        .orElse(null);
  }

  private @Nullable Path fileOf(@Nullable String reference) {
    return reference == null || reference.isBlank()
        ? null
        : compiled.assets().visual().resolve(reference);
  }

  Archetype reloaded() {
    return loader.compile(
        ArchetypeAssets.load(file(), compiled.assets().source()), overrides, overrides);
  }

  String fingerprint() {
    String known = fingerprint;
    if (known == null) {
      known = AssetsHash.withRig(compiled);
      fingerprint = known;
    }
    return known;
  }

  CrowdBuffers buffers() {
    return buffers;
  }

  CompiledArchetype compiled() {
    return compiled;
  }

  List<String> stamps() {
    return loader.stampsOf(compiled.assets());
  }
}
