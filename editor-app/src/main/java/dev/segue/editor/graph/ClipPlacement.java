package dev.segue.editor.graph;

import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.EntryEdits;
import dev.segue.editor.document.edits.LayerEdits;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.joml.Vector3f;

/** Chooses the layer for a clip that is dropped on a tag. */
final class ClipPlacement {
  private static final String WHOLE = "Whole body";
  private static final String UPPER = "Upper body";

  /** A share of a leg's length. */
  private static final double HIPS_TRAVEL = 0.45;

  private ClipPlacement() {}

  /**
   * Whether the clip is to take the whole body; empty if the designer cancels. It asks only where
   * the dimension plays under a mask.
   */
  static Optional<Boolean> ask(Workbench workbench, Node owner, int dimension, String clip) {
    AnimationProfileDefinition profile = workbench.archetype().animation();
    int home =
        EntryEdits.homeLayer(profile, new GraphNames(workbench.archetype().graph()), dimension);
    String name = workbench.archetype().graph().dimensions().get(dimension).name();
    boolean masked =
        profile.layers().stream()
            .anyMatch(
                layer ->
                    !layer.mask().isEmpty()
                        && layer.dimensions() != null
                        && LayerEdits.sees(layer, name)
                        && (profile.layers().get(home).equals(layer)
                            || layer.dimensions().size() == 1));
    if (!masked && spineFor(workbench, dimension).isEmpty()) {
      return Optional.of(false);
    }
    boolean travels =
        workbench
            .compiler()
            .compilation()
            .library()
            .clip(clip)
            .filter(ClipPlacement::movesHips)
            .isPresent();
    return Dialogs.choose(
            owner,
            "Where does " + clip + " play?",
            travels
                ? "Its hips travel, so it needs the whole body."
                : "On the upper body, the legs can go on walking.",
            travels ? WHOLE : UPPER,
            travels ? UPPER : WHOLE)
        .map(WHOLE::equals);
  }

  /**
   * An entry on the base layer beats the gaits by its priority. One that the tags had on another
   * layer goes.
   */
  static AnimationProfileDefinition assign(
      AnimationProfileDefinition profile,
      GraphNames names,
      Set<TagRef> tags,
      String clip,
      boolean wholeBody,
      Optional<String> spine) {
    int first = tags.stream().mapToInt(TagRef::dimension).min().orElseThrow();
    String dimension = names.dimensionNames().get(first);
    if (spine.isPresent()
        && !wholeBody
        && profile.layers().stream().noneMatch(layer -> isMaskedFor(layer, dimension))) {
      LayerDefinition upper =
          LayerDefinition.builder()
              .name(
                  DimensionEdits.freeName(
                      UPPER,
                      profile.layers().stream()
                          .map(LayerDefinition::name)
                          .filter(Objects::nonNull)
                          .toList()))
              .dimensions(List.of(dimension))
              .mask(List.of(spine.get()))
              .build();
      return assign(
          profile.withLayers(Stream.concat(profile.layers().stream(), Stream.of(upper)).toList()),
          names,
          tags,
          clip,
          false,
          spine);
    }
    int masked =
        IntStream.range(0, profile.layers().size())
            .filter(id -> isMaskedFor(profile.layers().get(id), dimension))
            .findFirst()
            .orElse(EntryEdits.homeLayer(profile, names, first));
    int layer = wholeBody ? 0 : masked;
    AnimationProfileDefinition result = EntryEdits.assign(profile, names, layer, tags, clip);
    if (masked == 0 && !wholeBody) {
      return result;
    }
    int other = wholeBody ? masked : 0;
    int stale = other == layer ? -1 : EntryEdits.indexOf(result.layers().get(other), names, tags);
    result =
        stale < 0
            ? result
            : LayerEdits.update(
                result,
                other,
                old ->
                    old.withEntries(
                        old.entries().stream()
                            .filter(entry -> !entry.equals(old.entries().get(stale)))
                            .toList()));

    return wholeBody
        ? LayerEdits.updateEntry(
            result,
            0,
            EntryEdits.indexOf(result.layers().get(0), names, tags),
            entry -> entry.withPriority(Math.max(1, entry.priority())))
        : result;
  }

  /**
   * The joint that an upper body begins at, for a dimension that would lose to the gaits on the
   * base layer.
   */
  static Optional<String> spineFor(Workbench workbench, int dimension) {
    CompiledArchetype archetype = workbench.compiler().archetype();
    TagRef spawn = archetype.controller().spawnTag();
    int spine = Humanoid.of(archetype.skeleton()).joint(HumanBone.Spine);
    return spawn == null
            || dimension <= spawn.dimension()
            || spine == Skeleton.NONE
            || archetype.controller().layers().isEmpty()
        ? Optional.empty()
        : Optional.of(archetype.skeleton().name(spine));
  }

  private static boolean isMaskedFor(LayerDefinition layer, String dimension) {
    return !layer.mask().isEmpty() && List.of(dimension).equals(layer.dimensions());
  }

  private static boolean movesHips(Clip clip) {
    int hips = Humanoid.of(clip.skeleton()).joint(HumanBone.Hips);
    if (hips == Skeleton.NONE) {
      return false;
    }
    Pose pose = clip.skeleton().restPose();
    ModelPose model = new ModelPose(clip.skeleton());
    List<Vector3f> path =
        IntStream.rangeClosed(0, 20)
            .mapToObj(
                step -> {
                  clip.sample(clip.length() * step / 20, pose);
                  model.update(pose);
                  return model.position(hips, new Vector3f());
                })
            .toList();
    double leg = FootContacts.legLength(clip.skeleton(), Foot.allOf(clip.skeleton()));
    return path.stream().anyMatch(at -> at.distance(path.get(0)) > HIPS_TRAVEL * leg);
  }
}
