package dev.segue.editor.assets.forms;

import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.SocketBinding;
import dev.segue.model.SoundEventDefinition;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.text.Names;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The names that fields offer, from the open archetype. */
public record Choices(Workbench workbench) {
  /** Each as short as it can be written. */
  public List<String> tags() {
    EntityStateGraphDefinition graph = workbench.archetype().graph();
    GraphNames names = new GraphNames(graph);
    return graph.dimensions().stream()
        .flatMap(
            dimension ->
                dimension.tags().stream()
                    .map(
                        tag -> names.matches(tag).size() == 1 ? tag : dimension.name() + "." + tag))
        .toList();
  }

  /** Empty while it cannot be read. */
  public Model model() {
    return Objects.requireNonNullElse(workbench.compiler().compilation().model(), Model.EMPTY);
  }

  /** In alphabetical order. */
  public List<String> clips() {
    return workbench.compiler().compilation().library().names().stream()
        .sorted(String.CASE_INSENSITIVE_ORDER)
        .toList();
  }

  /** The clip that is selected, and so plays in the preview. */
  public Optional<String> selectedClip() {
    return workbench.selection().all(Selected.Clip.class).stream()
        .map(Selected.Clip::name)
        .findFirst();
  }

  /** What a new entry or state plays: the selected clip, or else the first. */
  public Optional<String> likelyClip() {
    return selectedClip().or(() -> clips().stream().findFirst());
  }

  public List<String> nodes() {
    Skeleton skeleton = model().skeleton();
    return named(IntStream.range(0, skeleton.jointCount()).mapToObj(skeleton::reference));
  }

  /** The nodes that have a mesh. */
  public List<String> meshes() {
    Model model = model();
    return named(model.meshes().stream().map(mesh -> model.skeleton().name(mesh.joint())));
  }

  /** The nodes that have a mesh, and then the groups above them that are not bones. */
  public List<String> drawnNodes() {
    Skeleton skeleton = model().skeleton();
    Stream<String> groups =
        model().meshes().stream()
            .flatMap(
                mesh ->
                    Stream.iterate(
                        mesh.joint(),
                        joint -> joint != Skeleton.NONE && !skeleton.isSkinJoint(joint),
                        skeleton::parent))
            .map(skeleton::name);
    return named(Stream.concat(meshes().stream(), groups));
  }

  public List<String> sockets() {
    return named(
        workbench.archetype().assets().visual().value().sockets().stream()
            .map(SocketBinding::label));
  }

  public List<String> sounds() {
    return named(
        workbench.archetype().assets().sound().value().events().stream()
            .map(SoundEventDefinition::id));
  }

  /** The proposal, or else the first of "proposal 2", "proposal 3"… that is not taken. */
  public static String unused(String proposal, List<String> taken) {
    String name = proposal;
    for (int number = 2; Names.indexOf(taken, name) >= 0; number++) {
      name = proposal + " " + number;
    }
    return name;
  }

  private static List<String> named(Stream<String> names) {
    return names.filter(name -> !name.isBlank()).distinct().toList();
  }
}
