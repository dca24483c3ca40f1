package dev.segue.tools.engine.source;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.StateDefinition;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.TransitionSource;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.policy.PolicyField;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The timing in a project that stands for an engine's transitions. One of those may be several
 * overrides and followers.
 */
public final class SourceTiming {
  /** Ends the name of a clip that only takes up the time of one that was not found. */
  public static final String STAND_IN = " (stand-in)";

  /** An override or a {@code then}, with every field as it plays. */
  public record Place(TransitionSource source, String label, TransitionPolicy policy) {
    public List<PolicyField<Double>> carried() {
      return Stream.of(PolicyField.CROSSFADE, PolicyField.OFFSET, PolicyField.EXIT_TIME)
          .filter(field -> source.fields().contains(field.name()))
          .toList();
    }

    public double value(PolicyField<Double> field) {
      return Objects.requireNonNull(field.get(policy));
    }
  }

  private SourceTiming() {}

  public static boolean isIn(ArchetypeAssets assets) {
    return assets.graph().value().dimensions().stream()
            .flatMap(dimension -> dimension.overrides().stream())
            .anyMatch(override -> override.source() != null)
        || assets.animation().value().states().stream()
            .anyMatch(state -> state.then() != null && state.then().source() != null);
  }

  /** By the ids of their sources. */
  public static Map<String, List<Place>> places(ArchetypeAssets assets) {
    List<Place> places = new ArrayList<>();
    for (DimensionDefinition dimension : assets.graph().value().dimensions()) {
      TransitionPolicy inherited =
          dimension.policy().orElse(TransitionPolicy.fallbackFor(dimension.name()));
      for (PolicyOverride override : dimension.overrides()) {
        if (override.source() != null) {
          places.add(
              new Place(
                  override.source(),
                  labelOf(dimension, override),
                  override.policy().orElse(inherited)));
        }
      }
    }
    for (StateDefinition state : assets.animation().value().states()) {
      FollowerDefinition then = state.then();
      if (then != null && then.source() != null) {
        places.add(
            new Place(
                then.source(),
                "After " + state.name(),
                then.policy().orElse(TransitionPolicy.fallbackFor(""))));
      }
    }
    return places.stream()
        .collect(
            Collectors.groupingBy(
                place -> place.source().id(), LinkedHashMap::new, Collectors.toList()));
  }

  public static String labelOf(DimensionDefinition dimension, PolicyOverride override) {
    return dimension.name()
        + ": "
        + override.from()
        + " → "
        + override.to()
        + (override.when().isEmpty() ? "" : " when " + String.join(", ", override.when()));
  }

  /**
   * Gives fields of some sources new values, wherever they stand. A hold that lasted as long as its
   * fade still does.
   */
  public static ArchetypeAssets with(ArchetypeAssets assets, Map<String, TransitionPolicy> byId) {
    return rewritten(
        assets,
        (source, old) -> {
          TransitionPolicy wanted = byId.getOrDefault(source.id(), TransitionPolicy.DEFAULT);
          TransitionPolicy policy = old;
          for (PolicyField<Double> field : new Place(source, "", old).carried()) {
            Double value = field.get(wanted);
            boolean staysUnset =
                field.get(old) == null
                    && Objects.equals(value, 0.0)
                    && !field.equals(PolicyField.CROSSFADE);
            policy = value == null || staysUnset ? policy : field.with(policy, value);
          }
          return holding(old, policy);
        });
  }

  /**
   * After an edit of one place, gives the others of its source the same numbers, and moves the
   * holds along.
   */
  public static ArchetypeAssets inStep(ArchetypeAssets before, ArchetypeAssets after) {
    Map<String, List<Place>> old = places(before);
    Map<String, TransitionPolicy> edited = new HashMap<>();
    for (Place place : places(after).values().stream().flatMap(List::stream).toList()) {
      String id = place.source().id();
      List<Place> were = old.get(id);
      for (PolicyField<Double> field : place.carried()) {
        double value = place.value(field);
        if (were != null && were.stream().noneMatch(was -> was.value(field) == value)) {
          edited.put(id, field.with(edited.getOrDefault(id, TransitionPolicy.DEFAULT), value));
        }
      }
    }
    return edited.isEmpty()
        ? after
        : rewritten(
            with(after, edited),
            (source, policy) -> {
              List<Place> were = old.getOrDefault(source.id(), List.of());
              return were.isEmpty()
                  ? policy
                  : holding(policy.withCrossfade(were.get(0).policy().crossfade()), policy);
            });
  }

  private static TransitionPolicy holding(TransitionPolicy old, TransitionPolicy now) {
    boolean wasAsLong =
        Objects.equals(Objects.requireNonNullElse(old.minHold(), 0.0), old.crossfade());
    return wasAsLong && !Objects.equals(old.crossfade(), now.crossfade())
        ? now.withMinHold(now.crossfade())
        : now;
  }

  private static ArchetypeAssets rewritten(
      ArchetypeAssets assets,
      BiFunction<TransitionSource, TransitionPolicy, TransitionPolicy> change) {
    UnaryOperator<PolicyOverride> override =
        old ->
            old.source() == null ? old : old.withPolicy(change.apply(old.source(), old.policy()));
    UnaryOperator<StateDefinition> state =
        old -> {
          FollowerDefinition then = old.then();
          if (then == null || then.source() == null) {
            return old;
          }
          TransitionPolicy policy = change.apply(then.source(), then.policy());
          double exit = Objects.requireNonNullElse(policy.exitTime(), 0.0);
          return old.withThen(
              then.withCrossfade(policy.crossfade())
                  .withOffset(policy.offset())
                  .withExitTime(exit > 0 ? exit : then.exitTime()));
        };
    EntityStateGraphDefinition graph = assets.graph().value();
    AnimationProfileDefinition profile = assets.animation().value();
    return assets
        .withGraph(
            graph.withDimensions(
                graph.dimensions().stream()
                    .map(
                        each ->
                            each.withOverrides(each.overrides().stream().map(override).toList()))
                    .toList()))
        .withAnimation(profile.withStates(profile.states().stream().map(state).toList()));
  }
}
