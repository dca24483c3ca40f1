package dev.segue.runtime.pose;

import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.Optional;

/**
 * Everything that a model file holds. Immutable, and shared by all characters that use it.
 *
 * @param clips in file order, with distinct names
 * @param warnings what was wrong with the file without making it unusable
 */
public record Model(
    Skeleton skeleton,
    List<Clip> clips,
    List<Mesh> meshes,
    List<Material> materials,
    List<Finding> warnings) {

  /** No joints, clips or meshes. */
  public static final Model EMPTY = of(Skeleton.builder().build(), List.of());

  public Model {
    clips = List.copyOf(clips);
    meshes = List.copyOf(meshes);
    materials = List.copyOf(materials);
    warnings = List.copyOf(warnings);
  }

  /** A rig with no meshes. */
  public static Model of(Skeleton skeleton, List<Clip> clips) {
    return new Model(skeleton, clips, List.of(), List.of(), List.of());
  }

  public List<String> clipNames() {
    return clips.stream().map(Clip::name).toList();
  }

  /** The clip of this name; an exact match wins over one that differs in case or spaces. */
  public Optional<Clip> clip(String name) {
    int index = Names.indexOf(clipNames(), name);
    return index < 0 ? Optional.empty() : Optional.of(clips.get(index));
  }
}
