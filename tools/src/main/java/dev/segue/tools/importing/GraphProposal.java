package dev.segue.tools.importing;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.FadeCurve;
import dev.segue.model.InputDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.StateDefinition;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.Trigger;
import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.tools.importing.Wiring.Place;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state graph and the animation profile that some wirings add up to. */
record GraphProposal(Model model, List<ClipSettings> settings, List<Wiring> wirings) {
  static final String REACTION = "Reaction";
  static final String POSTURE = "Posture";
  static final String LOCOMOTION = "Locomotion";
  static final String ACTION = "Action";

  /** Where no name suggests a gait, this dimension has a tag for each clip. */
  static final String ANY_CLIP = "Clip";

  @Nullable String spawnTag() {
    return Stream.concat(tagsOf(LOCOMOTION).stream(), tagsOf(ANY_CLIP).stream())
        .findFirst()
        .orElse(null);
  }

  EntityStateGraphDefinition stateGraph() {
    List<DimensionDefinition> dimensions =
        List.of(
            dimension(
                REACTION,
                eased(0.1).withTrigger(Trigger.OnEvent),
                tagsOf(REACTION).stream()
                    .map(tag -> playsOut(tag, tag.equals(ClipRole.DEATH.tag) ? 1 : 0.8))
                    .toList()),
            dimension(POSTURE, stepping(0.3).withMinHold(0.3), List.of()),
            dimension(LOCOMOTION, stepping(0.25), gaitChanges()),
            dimension(
                    ACTION,
                    eased(0.15),
                    Stream.concat(arrows().stream(), actionEnds().stream()).toList())
                .withCancelledBy(tagsOf(REACTION)),
            dimension(ANY_CLIP, eased(0.2), List.of()));
    return EntityStateGraphDefinition.DEFAULT
        .withInputs(
            arrows().stream()
                .map(PolicyOverride::press)
                .filter(Objects::nonNull)
                .distinct()
                .map(name -> InputDefinition.builder().name(name).buffer(0.3).build())
                .toList())
        .withValues(SpaceProposal.valuesOf(states()))
        .withDimensions(
            dimensions.stream().filter(dimension -> !dimension.tags().isEmpty()).toList());
  }

  AnimationProfileDefinition animationProfile() {
    List<EntryDefinition> base = entriesIn(Place.BASE);
    base.stream()
        .filter(entry -> entry.tags().size() == 1 && entry.tags().get(0).equals(spawnTag()))
        .findFirst()
        .ifPresent(entry -> base.add(0, entry.withTags(List.of())));
    entriesIn(Place.WHOLE_BODY).forEach(entry -> base.add(entry.withPriority(1)));
    List<String> seen =
        stateGraph().dimensions().stream()
            .map(DimensionDefinition::name)
            .filter(name -> !name.equals(ACTION))
            .toList();
    List<LayerDefinition> layers = new ArrayList<>();
    layers.add(
        LayerDefinition.builder()
            .name("Base")
            .entries(base)
            .dimensions(
                tagsOf(ACTION).isEmpty() || !entriesIn(Place.WHOLE_BODY).isEmpty() ? null : seen)
            .build());
    int spine = Humanoid.of(model.skeleton()).joint(HumanBone.Spine);
    if (!entriesIn(Place.UPPER_BODY).isEmpty()) {
      layers.add(
          LayerDefinition.builder()
              .name(spine == Skeleton.NONE ? ACTION : "Upper body")
              .dimensions(List.of(ACTION))
              .mask(spine == Skeleton.NONE ? List.of() : List.of(model.skeleton().name(spine)))
              .entries(entriesIn(Place.UPPER_BODY))
              .build());
    }
    return AnimationProfileDefinition.builder()
        .states(states())
        .layers(layers)
        .clips(withWindows())
        .build();
  }

  List<String> tagsOf(String dimension) {
    List<String> tags =
        wirings.stream()
            .filter(wiring -> wiring.dimension().equals(dimension))
            .flatMap(wiring -> wiring.tags().stream())
            .distinct()
            .toList();
    return dimension.equals(POSTURE) && !tags.isEmpty()
        ? Stream.concat(Stream.of("Stand"), tags.stream()).toList()
        : tags;
  }

  boolean loops(Wiring wiring) {
    return settings.stream()
        .noneMatch(
            clip -> clip.name().equals(wiring.clips().get(0)) && Boolean.FALSE.equals(clip.loop()));
  }

  private List<StateDefinition> states() {
    return wirings.stream().flatMap(wiring -> wiring.states().stream()).distinct().toList();
  }

  /** Without those that need a tag which was left out. */
  private List<EntryDefinition> entriesIn(Place place) {
    Set<String> tags =
        wirings.stream().flatMap(wiring -> wiring.tags().stream()).collect(Collectors.toSet());
    return wirings.stream()
        .filter(wiring -> wiring.place() == place)
        .flatMap(wiring -> wiring.entries().stream())
        .filter(entry -> tags.containsAll(entry.tags()))
        .distinct()
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private List<PolicyOverride> arrows() {
    return wirings.stream().flatMap(wiring -> wiring.arrows().stream()).toList();
  }

  /** A move plays once, and each of a combo's but the last has a window. */
  private List<ClipSettings> withWindows() {
    Map<String, ClipSettings> all = new LinkedHashMap<>();
    settings.forEach(clip -> all.put(clip.name(), clip));
    for (Wiring move : wirings.stream().filter(wiring -> !wiring.arrows().isEmpty()).toList()) {
      for (String name : move.clips()) {
        ClipSettings once =
            all.getOrDefault(name, ClipSettings.DEFAULT.withName(name)).withLoop(false);
        all.put(
            name,
            move.clips().indexOf(name) < move.clips().size() - 1
                ? once.withMarkers(List.of(FightProposal.windowIn(model.clip(name).orElseThrow())))
                : once);
      }
    }
    return List.copyOf(all.values());
  }

  /**
   * A one-shot plays out. Where there are many, one override says so, and each loop is an
   * exception.
   */
  private List<PolicyOverride> actionEnds() {
    List<Wiring> actions =
        wirings.stream().filter(wiring -> wiring.dimension().equals(ACTION)).toList();
    List<String> loops =
        actions.stream()
            .filter(wiring -> loops(wiring) && wiring.arrows().isEmpty())
            .flatMap(wiring -> wiring.tags().stream())
            .distinct()
            .toList();
    List<String> once = tagsOf(ACTION).stream().filter(tag -> !loops.contains(tag)).toList();
    return once.size() <= loops.size() + 2
        ? once.stream().map(tag -> playsOut(tag, 0.85)).toList()
        : Stream.concat(
                Stream.of(playsOut(PolicyOverride.ANY, 0.85)),
                loops.stream().map(tag -> playsOut(tag, 0)))
            .toList();
  }

  private static PolicyOverride playsOut(String tag, double exitTime) {
    return change(tag, PolicyOverride.NONE, fade(0.2).withExitTime(exitTime));
  }

  private List<PolicyOverride> gaitChanges() {
    List<String> tags = tagsOf(LOCOMOTION);
    return Stream.of(
            change(PolicyOverride.ANY, "Jump", fade(0.1)), change("Fall", "Land", fade(0.12)))
        .filter(
            change ->
                (change.from().equals(PolicyOverride.ANY) || tags.contains(change.from()))
                    && tags.contains(change.to()))
        .toList();
  }

  private DimensionDefinition dimension(
      String name, TransitionPolicy policy, List<PolicyOverride> overrides) {
    return DimensionDefinition.builder()
        .name(name)
        .tags(tagsOf(name))
        .oneClock(true)
        .policy(policy)
        .overrides(overrides)
        .build();
  }

  private static TransitionPolicy stepping(double seconds) {
    return eased(seconds).withSync(SyncMode.Steps);
  }

  private static TransitionPolicy eased(double seconds) {
    return fade(seconds).withCurve(FadeCurve.EaseInOut);
  }

  private static TransitionPolicy fade(double seconds) {
    return TransitionPolicy.DEFAULT.withCrossfade(seconds);
  }

  private static PolicyOverride change(String from, String to, TransitionPolicy policy) {
    return PolicyOverride.builder().from(from).to(to).policy(policy).build();
  }
}
