package dev.segue.runtime.quality;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.runtime.analysis.TagChange;
import dev.segue.runtime.analysis.TagSets;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes tuned fields into a graph as overrides, so that each context of a change gets its own and
 * no other's.
 */
final class TunedOverrides {
  private TunedOverrides() {}

  /** The four fields that tuning sets, as a transition has them now. */
  static TransitionPolicy fieldsOf(Timing timing) {
    return TransitionPolicy.builder()
        .crossfade(Nanos.toSeconds(timing.crossfadeNanos()))
        .curve(timing.curve())
        .offset(timing.offset())
        .sync(timing.sync())
        .build();
  }

  /** Transitions come with fewer tags first, so a later override only has to undo earlier ones. */
  static EntityStateGraphDefinition write(
      EntityStateGraphDefinition graph,
      CompiledController original,
      TagChange change,
      List<Transition> transitions,
      List<Optional<TransitionPolicy>> tuned) {
    GraphNames names = new GraphNames(graph);
    DimensionDefinition dimension = graph.dimensions().get(change.dimension());
    for (int i = 0; i < transitions.size(); i++) {
      Transition transition = transitions.get(i);
      TransitionPolicy wanted = tuned.get(i).orElse(fieldsOf(transition.timing(original)));
      TransitionPolicy present =
          fieldsOf(
              transition.timing(
                  original.trying(
                      change.dimension(), new PolicyTable(change.dimension(), dimension, names))));
      TransitionPolicy differing =
          TransitionPolicy.builder()
              .crossfade(unless(wanted.crossfade(), present.crossfade()))
              .curve(unless(wanted.curve(), present.curve()))
              .offset(unless(wanted.offset(), present.offset()))
              .sync(unless(wanted.sync(), present.sync()))
              .build();
      if (!differing.equals(TransitionPolicy.DEFAULT)) {
        dimension =
            dimension.withOverrides(
                withFields(dimension.overrides(), transition, differing, names));
      }
    }
    List<DimensionDefinition> dimensions = new ArrayList<>(graph.dimensions());
    dimensions.set(change.dimension(), dimension);
    return graph.withDimensions(dimensions);
  }

  private static List<PolicyOverride> withFields(
      List<PolicyOverride> overrides,
      Transition transition,
      TransitionPolicy fields,
      GraphNames names) {
    TagChange change = transition.change();
    TagSchema schema = transition.context().schema();
    String from = TagSets.name(schema, change.dimension(), change.from());
    String to = TagSets.name(schema, change.dimension(), change.to());
    List<TagRef> when = TagSets.tagsOf(transition.context());
    List<PolicyOverride> edited = new ArrayList<>(overrides);
    int place = edited.size();
    for (int i = edited.size() - 1; i >= 0; i--) {
      PolicyOverride override = edited.get(i);
      if (Names.same(override.from(), from) && Names.same(override.to(), to)) {
        Set<TagRef> conditions =
            override.when().stream()
                .flatMap(tag -> names.find(tag).stream())
                .collect(Collectors.toSet());
        if (conditions.equals(Set.copyOf(when))) {
          edited.set(
              i,
              override.withPolicy(
                  fields
                      .orElse(override.policy())
                      .withUnknownFields(override.policy().unknownFields())));
          return edited;
        }
        // Among overrides with conditions the first wins, so this goes before any that it narrows.
        place = !conditions.isEmpty() && when.containsAll(conditions) ? i : place;
      }
    }
    edited.add(
        place,
        PolicyOverride.builder()
            .from(from)
            .to(to)
            .when(when.stream().map(names::qualified).toList())
            .policy(fields)
            .build());
    return edited;
  }

  private static <T> @Nullable T unless(@Nullable T wanted, @Nullable T present) {
    return Objects.equals(wanted, present) ? null : wanted;
  }
}
