package dev.segue.tools.importing;

import dev.segue.model.ClipSettings;
import dev.segue.model.EntityKind;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.MovementDefinition;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.SoundProfileDefinition;
import dev.segue.model.VisualOverlay;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceWriter;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.pose.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A whole project as a model suggests it.
 *
 * @param assets the archetype and its five assets, by their kinds
 * @param offered every wiring, those that were left out too
 * @param notes what was guessed, for the author to check
 */
public record Proposal(
    Map<AssetKind<?>, Object> assets, byte[] tour, List<Wiring> offered, List<String> notes) {
  /** A project that has been worked out elsewhere. */
  public static Proposal of(ArchetypeAssets project, Trace tour) {
    Map<AssetKind<?>, Object> assets = new LinkedHashMap<>();
    project.files().forEach(asset -> assets.put(asset.kind(), asset.value()));
    return new Proposal(assets, TraceWriter.toBytes(tour), List.of(), List.of());
  }

  static Proposal of(String name, IncomingModel incoming, Path dir, List<String> skipped) {
    Model model = incoming.model();

    boolean walks =
        Humanoid.of(model.skeleton()).has(HumanBone.LeftFoot)
            || ClipRole.cast(model.clipNames()).keySet().stream().anyMatch(ClipRole::isLocomotion);
    EntityRigVisualProfileDefinition visual =
        VisualProposal.of(model, incoming.format(), walks)
            .withModel(IncomingModel.reference(dir, incoming.file()));

    List<ClipSettings> settings = ClipSettingsProposal.of(model);
    List<Wiring> offered = Wirings.of(model, settings, visual.scale());
    GraphProposal graph =
        new GraphProposal(
            model,
            settings,
            offered.stream().filter(wiring -> Names.indexOf(skipped, wiring.name()) < 0).toList());
    Map<AssetKind<?>, Object> assets = new LinkedHashMap<>();
    assets.put(
        AssetKind.ARCHETYPE,
        ProjectFiles.archetype(name)
            .withKind(walks ? EntityKind.Player : EntityKind.Interactable)
            .withDefaultLocomotionTag(graph.spawnTag()));
    assets.put(AssetKind.GRAPH, graph.stateGraph());
    assets.put(AssetKind.ANIMATION, graph.animationProfile());
    assets.put(AssetKind.VISUAL, visual);
    assets.put(AssetKind.SOUND, SoundProfileDefinition.DEFAULT);
    boolean hasLegs = walks && Foot.allOf(model.skeleton()).stream().anyMatch(Foot::hasLeg);
    assets.put(
        AssetKind.RIG_POLICY,
        RigPolicyDefinition.DEFAULT
            .withAllowProceduralFallback(walks)
            .withFootLock(hasLegs)
            .withMovement(MovementDefinition.DEFAULT.withImpliedTravel(hasLegs)));
    return new Proposal(
        assets,
        TraceWriter.toBytes(TourProposal.of(graph)),
        offered,
        Stream.concat(
                notesOn(model, graph, visual).stream(),
                model.warnings().stream().map(String::valueOf))
            .toList());
  }

  private static List<String> notesOn(
      Model model, GraphProposal graph, EntityRigVisualProfileDefinition visual) {
    List<String> notes = new ArrayList<>();
    if (model.clips().isEmpty()) {
      notes.add("The model has no clips. Add an animset in the editor's Library page.");
    } else if (!graph.tagsOf(GraphProposal.ANY_CLIP).isEmpty()) {
      notes.add(
          "No clip is named like an idle or a gait, so each has a tag in the dimension "
              + GraphProposal.ANY_CLIP
              + ".");
    } else {
      long wired =
          graph.wirings().stream().flatMap(wiring -> wiring.clips().stream()).distinct().count();
      notes.add(
          "Wired "
              + wired
              + " of "
              + Numbers.count(model.clips().size(), "clip")
              + ", as "
              + graph.wirings().stream().map(Wiring::name).collect(Collectors.joining(", "))
              + ".");
    }
    if (visual.scale() != 1) {
      notes.add(
          "The model does not seem to be in metres, and a scale of "
              + Numbers.exact(visual.scale())
              + " is proposed.");
    }
    List<String> spare =
        visual.overlays().stream().filter(prop -> !prop.always()).map(VisualOverlay::name).toList();
    if (!spare.isEmpty()) {
      notes.add("Hid spare props, which are overlays now: " + String.join(", ", spare) + ".");
    }
    return notes;
  }
}
