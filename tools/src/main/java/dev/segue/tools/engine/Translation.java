package dev.segue.tools.engine;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityKind;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.MovementDefinition;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.SoundProfileDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.AssetSource;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.trace.Trace;
import dev.segue.model.validation.Limits;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.tools.convert.ModelFormat;
import dev.segue.tools.engine.source.EngineGraph;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.importing.ClipSettingsProposal;
import dev.segue.tools.importing.IncomingModel;
import dev.segue.tools.importing.ProjectFiles;
import dev.segue.tools.importing.UniqueNames;
import dev.segue.tools.importing.VisualProposal;
import dev.segue.tools.layout.NodeLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An engine's graph as a whole project, which is not yet written. */
final class Translation {
  /**
   * A dimension that no layer sees. Its tag picks among several transitions between one pair of
   * states.
   */
  static final String ROUTE = "Route";

  private final EngineGraph source;
  private final List<LayerTranslation> layers = new ArrayList<>();
  private final Map<String, LayerTranslation.Timed> timed = new LinkedHashMap<>();
  private final IncomingModel incoming;
  private final ArchetypeAssets assets;

  Translation(EngineFiles files, Path dir, Map<Path, byte[]> pending) {
    source = Engine.read(files.file(), pending);
    List<EngineGraph.Layer> kept = withinLimits(files.file());
    GatheredClips clips = new GatheredClips(source, files.model(), files.clips(), dir);
    UniqueNames dimensionNames = new UniqueNames(List.of(ROUTE));
    UniqueNames stateNames = new UniqueNames(List.of());
    for (EngineGraph.Layer layer : kept) {
      layers.add(
          new LayerTranslation(
              layer, dimensionNames.take(layer.name()), stateNames, clips, source.ledger()));
      layers.get(layers.size() - 1).timed().forEach(timed::putIfAbsent);
    }
    incoming = clips.incoming(dir);
    Model model = incoming.model();
    boolean hasLegs = Foot.allOf(model.skeleton()).stream().anyMatch(Foot::hasLeg);
    assets =
        new ArchetypeAssets(
            asset(
                dir,
                AssetKind.ARCHETYPE,
                ProjectFiles.archetype(ModelFormat.stemOf(files.file()))
                    .withKind(hasLegs ? EntityKind.Player : EntityKind.Interactable)
                    .withDefaultLocomotionTag(
                        layers
                            .get(0)
                            .startTag()
                            .map(tag -> layers.get(0).dimension().name() + "." + tag)
                            .orElse(null))),
            asset(dir, AssetKind.GRAPH, graph()),
            asset(dir, AssetKind.ANIMATION, profile(clips)),
            asset(
                dir,
                AssetKind.VISUAL,
                VisualProposal.of(model, incoming.format(), hasLegs)
                    .withModel(IncomingModel.reference(dir, incoming.file()))),
            asset(dir, AssetKind.SOUND, SoundProfileDefinition.DEFAULT),
            // The engine has no foot locks, so the preview must not hide what slides there.
            asset(
                dir,
                AssetKind.RIG_POLICY,
                RigPolicyDefinition.DEFAULT
                    .withAllowProceduralFallback(false)
                    .withMovement(MovementDefinition.DEFAULT.withImpliedTravel(hasLegs))),
            List.of(),
            AssetSource.DISK);
  }

  ArchetypeAssets assets() {
    return assets;
  }

  IncomingModel incoming() {
    return incoming;
  }

  Ledger ledger() {
    return source.ledger();
  }

  /** By the ids of the engine's transitions. */
  Map<String, LayerTranslation.Timed> timed() {
    return timed;
  }

  Trace tour() {
    return SourceTour.of(
        ArchetypeCompiler.compile(assets, file -> incoming.model()).orThrow(),
        layers.stream().map(LayerTranslation::startTag).toList());
  }

  private List<EngineGraph.Layer> withinLimits(Path file) {
    List<EngineGraph.Layer> kept = new ArrayList<>();
    for (EngineGraph.Layer layer : source.layers()) {
      if (layer.states().size() > Limits.TAGS_IN_A_DIMENSION) {
        throw new BadInputException(
            file,
            0,
            "The layer " + Names.quote(layer.name()) + " has more than the limit of 1,024 states.",
            "Import a smaller part of it.");
      }
      if (layer.states().isEmpty() || kept.size() == Limits.LAYERS) {
        ledger()
            .lose(
                layer.name(),
                layer.states().isEmpty()
                    ? "This layer has no states."
                    : "Only the first 32 layers are carried.");
        Stream.concat(
                layer.states().stream().map(EngineGraph.State::id),
                layer.links().stream().map(link -> link.timing().id()))
            .forEach(id -> ledger().lose(id, "Its layer is not carried."));
      } else {
        kept.add(layer);
      }
    }
    if (kept.isEmpty()) {
      throw new BadInputException(
          file, 0, "This state machine has no states.", "Add some in its engine first.");
    }
    return kept;
  }

  private EntityStateGraphDefinition graph() {
    List<DimensionDefinition> dimensions =
        new ArrayList<>(layers.stream().map(LayerTranslation::dimension).toList());
    int routes = layers.stream().mapToInt(LayerTranslation::mostRoutes).max().orElse(0);
    if (routes > 1) {
      dimensions.add(
          DimensionDefinition.builder()
              .name(ROUTE)
              .tags(IntStream.rangeClosed(2, routes).mapToObj(String::valueOf).toList())
              .build());
    }
    EntityStateGraphDefinition graph =
        EntityStateGraphDefinition.builder().values(values()).dimensions(dimensions).build();
    for (int i = 0; i < layers.size(); i++) {
      graph = NodeLayout.place(graph, dimensions.get(i).name(), layers.get(i).positions());
    }
    return graph;
  }

  /** Those that states read come first. A state may read one that the file does not declare. */
  private List<ValueDefinition> values() {
    Map<String, ValueDefinition> declared = new LinkedHashMap<>();
    source.values().forEach(value -> declared.putIfAbsent(Names.key(value.name()), value));
    Map<String, ValueDefinition> values = new LinkedHashMap<>();
    for (StateDefinition state :
        layers.stream().flatMap(layer -> layer.states().stream()).toList()) {
      BlendSpaceDefinition blend = state.blend();
      Stream.concat(
              Stream.ofNullable(state.speedBy()),
              blend == null ? Stream.empty() : blend.by().stream())
          .forEach(
              name ->
                  values.putIfAbsent(
                      Names.key(name),
                      declared.getOrDefault(
                          Names.key(name), ValueDefinition.DEFAULT.withName(name))));
    }
    declared.forEach(values::putIfAbsent);
    values.values().stream()
        .skip(Limits.VALUES)
        .forEach(value -> ledger().lose(value.name(), "Only 256 parameters become values."));
    return values.values().stream().limit(Limits.VALUES).toList();
  }

  private AnimationProfileDefinition profile(GatheredClips clips) {
    Map<String, ClipSettings> proposed =
        ClipSettingsProposal.of(incoming.model()).stream()
            .collect(Collectors.toMap(ClipSettings::name, settings -> settings));
    List<ClipSettings> settings =
        clips.all().stream()
            .distinct()
            .filter(clip -> clip.speed() != 1 || proposed.containsKey(clip.name()))
            .map(
                clip ->
                    proposed
                        .getOrDefault(clip.name(), ClipSettings.DEFAULT.withName(clip.name()))
                        .withSpeed(clip.speed() == 1 ? null : clip.speed()))
            .toList();
    return AnimationProfileDefinition.builder()
        .states(layers.stream().flatMap(layer -> layer.states().stream()).toList())
        .layers(layers.stream().map(LayerTranslation::layer).toList())
        .clips(settings)
        .build();
  }

  private static <T> Asset<T> asset(Path dir, AssetKind<T> kind, T value) {
    return Asset.of(kind, dir.resolve(ProjectFiles.nameOf(kind)), value);
  }
}
