package dev.segue.tools.engine;

import dev.segue.model.BlendPoint;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.StateDefinition;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.TransitionSource;
import dev.segue.model.Trigger;
import dev.segue.tools.engine.source.EngineGraph.Layer;
import dev.segue.tools.engine.source.EngineGraph.Link;
import dev.segue.tools.engine.source.EngineGraph.State;
import dev.segue.tools.engine.source.EngineTiming;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.Plays;
import dev.segue.tools.engine.source.SourceClip;
import dev.segue.tools.importing.UniqueNames;
import dev.segue.tools.layout.NodeLayout.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One of an engine's layers as a dimension, a layer and its states. */
final class LayerTranslation {
  /** A transition's numbers, and the seconds of the state that they are shares of. */
  record Timed(EngineTiming timing, double lap) {}

  private final Layer source;
  private final String name;
  private final GatheredClips clips;
  private final Ledger ledger;
  private final Map<String, String> tags = new LinkedHashMap<>();
  private final Map<String, StateDefinition> states = new LinkedHashMap<>();
  private final Map<String, Double> laps = new HashMap<>();
  private final List<PolicyOverride> overrides = new ArrayList<>();
  private final Map<List<String>, Integer> routes = new HashMap<>();
  private final Map<String, Timed> timed = new LinkedHashMap<>();

  /** The links from or to any state. */
  private final List<Link> wildcards;

  LayerTranslation(
      Layer source, String name, UniqueNames stateNames, GatheredClips clips, Ledger ledger) {
    this.source = source;
    this.name = name;
    this.clips = clips;
    this.ledger = ledger;
    wildcards =
        source.links().stream()
            .filter(
                link ->
                    link.from().equals(PolicyOverride.ANY) || link.to().equals(PolicyOverride.ANY))
            .distinct()
            .toList();
    UniqueNames tagNames = new UniqueNames(List.of(PolicyOverride.NONE, PolicyOverride.ANY));
    for (State state : source.states()) {
      String wanted =
          Stream.concat(state.machines().stream(), Stream.of(state.name()))
              .map(String::strip)
              .collect(Collectors.joining("/"));
      String tag = tagNames.take(wanted);
      tags.put(state.id(), tag);
      if (!tag.equals(wanted)) {
        ledger.nearly(
            wanted + " is now " + tag, "A tag cannot be \"none\", \"*\" or the name of another.");
      }
      if (!state.plays().points().isEmpty()) {
        states.put(state.id(), stateOf(state, stateNames.take(tag)));
      }
    }
    source.links().forEach(this::add);
    source.links().stream()
        .filter(link -> !timed.containsKey(link.timing().id()))
        .forEach(
            link ->
                ledger.lose(
                    link.timing().id(),
                    "It leads back to its own state on a condition, and a tag that is set again is no change."));
  }

  DimensionDefinition dimension() {
    // A dimension named Reaction would otherwise pass every hold.
    Trigger usual =
        TransitionPolicy.fallbackFor(name).trigger() == Trigger.OnChange ? null : Trigger.OnChange;
    return DimensionDefinition.builder()
        .name(name)
        .tags(List.copyOf(tags.values()))
        .fromFollower(states.values().stream().anyMatch(state -> state.then() != null))
        .policy(TransitionPolicy.DEFAULT.withTrigger(usual))
        .overrides(overrides)
        .build();
  }

  LayerDefinition layer() {
    List<EntryDefinition> entries = new ArrayList<>();
    tags.forEach(
        (id, tag) ->
            entries.add(
                EntryDefinition.builder()
                    .state(stateNameOf(id))
                    .tags(List.of(name + "." + tag))
                    .build()));
    return LayerDefinition.builder()
        .name(name)
        .dimensions(List.of(name))
        .mask(LayerMask.of(source, clips.skeleton(), ledger))
        .weight(source.mixing().weight() > 0 ? source.mixing().weight() : 1)
        .additive(source.mixing().additive())
        .entries(entries)
        .build();
  }

  Collection<StateDefinition> states() {
    return states.values();
  }

  Map<String, Timed> timed() {
    return timed;
  }

  /** The most transitions that join one pair of states. */
  int mostRoutes() {
    return routes.values().stream().max(Integer::compare).orElse(0);
  }

  Optional<String> startTag() {
    return Optional.ofNullable(source.start())
        .filter(unused -> source.mixing().weight() > 0)
        .map(tags::get);
  }

  Map<String, Position> positions() {
    Map<List<String>, Map<String, Position>> machines = new LinkedHashMap<>();
    Map<String, Position> root =
        machines.computeIfAbsent(List.of(), unused -> new LinkedHashMap<>());
    for (State state : source.states()) {
      machines
          .computeIfAbsent(state.machines(), unused -> new LinkedHashMap<>())
          .put(tagOf(state.id()), state.at());
    }
    for (String end : List.of(PolicyOverride.NONE, PolicyOverride.ANY)) {
      if (overrides.stream()
          .anyMatch(override -> override.from().equals(end) || override.to().equals(end))) {
        double left = root.values().stream().mapToDouble(Position::x).min().orElse(0);
        double top = root.values().stream().mapToDouble(Position::y).min().orElse(0);
        root.put(end, source.ends().getOrDefault(end, new Position(left - 360, top)));
      }
    }
    return MachineLayout.of(machines.values());
  }

  private StateDefinition stateOf(State state, String stateName) {
    Plays plays = state.plays();
    Plays.Point first = plays.points().get(0);
    // A speed that all its clips share is the state's.
    double speed =
        plays.points().stream().allMatch(point -> point.speed() == first.speed())
            ? first.speed()
            : 1;
    List<BlendPoint> points = new ArrayList<>();
    double seconds = 0;
    for (Plays.Point point : plays.points()) {
      GatheredClips.Gathered clip =
          clips.of(point.clip(), speed == point.speed() ? 1 : point.speed());
      points.add(
          BlendPoint.builder()
              .clip(clip.name())
              .at(point.at())
              .offset(point.offset())
              .inStep(point.inStep())
              .build());
      seconds += clip.length() / (point.speed() == 0 ? 1 : Math.abs(point.speed()));
    }
    laps.put(state.id(), seconds / points.size());
    StateDefinition bare =
        StateDefinition.builder()
            .name(stateName)
            .speed(speed)
            .speedBy(plays.speedBy())
            .loop(
                plays.points().stream()
                    .map(point -> point.clip().loop())
                    .filter(Objects::nonNull)
                    .reduce(Boolean::logicalOr)
                    .orElse(null))
            .build();
    return points.size() == 1
        ? bare.withClip(points.get(0).clip())
        : bare.withBlend(
            BlendSpaceDefinition.builder()
                .by(plays.by())
                .shape(plays.shape())
                .points(points)
                .build());
  }

  private void add(Link link) {
    EngineTiming timing = link.timing();
    double lap = laps.getOrDefault(link.from(), SourceClip.UNKNOWN_LENGTH);
    TransitionPolicy policy = timing.policy(lap);
    TransitionSource origin =
        TransitionSource.builder()
            .id(timing.id())
            .condition(link.condition())
            .fields(List.copyOf(timing.numbers().keySet()))
            .build();
    StateDefinition leaving = states.get(link.from());
    if (link.automatic() && leaving != null && leaving.then() == null) {
      states.put(
          link.from(),
          leaving.withThen(
              FollowerDefinition.builder()
                  .state(stateNameOf(link.to()))
                  .exitTime(Objects.requireNonNullElse(policy.exitTime(), 1.0))
                  .crossfade(policy.crossfade())
                  .offset(policy.offset())
                  .sync(policy.sync())
                  .source(origin)
                  .build()));
    } else if (link.from().equals(link.to())) {
      return;
    } else {
      int route = routes.merge(List.of(link.from(), link.to()), 1, Integer::sum);
      boolean interrupts = link.from().equals(PolicyOverride.ANY);
      // A field that is left unset would come from another override that fits the same change.
      boolean isShadowed = route > 1 || wildcards.stream().anyMatch(other -> !other.equals(link));
      TransitionPolicy zeros =
          TransitionPolicy.builder().minHold(0.0).exitTime(0.0).offset(0.0).build();
      overrides.add(
          PolicyOverride.builder()
              .from(tagOf(link.from()))
              .to(tagOf(link.to()))
              .when(route == 1 ? List.of() : List.of(Translation.ROUTE + "." + route))
              .policy(
                  (isShadowed ? policy.orElse(zeros) : policy)
                      .withTrigger(
                          interrupts ? Trigger.OnEvent : isShadowed ? Trigger.OnChange : null))
              .source(origin)
              .build());
    }
    timed.putIfAbsent(timing.id(), new Timed(timing, lap));
  }

  private @Nullable String stateNameOf(String id) {
    StateDefinition state = states.get(id);
    return state == null ? null : state.name();
  }

  private String tagOf(String end) {
    return tags.getOrDefault(end, end);
  }
}
