package dev.segue.runtime.quality;

import dev.segue.model.asset.TagRef;
import dev.segue.runtime.analysis.Example;
import dev.segue.runtime.analysis.TagChange;
import dev.segue.runtime.analysis.TagSets;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.PolicyField;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A change, in a context that gives it a particular pair of clips.
 *
 * @param context the tags of the other dimensions
 * @param layer the lowest layer whose clip changes
 * @param outgoing null where the layer was at rest, as is {@code incoming} where it comes to rest
 */
public record Transition(
    TagChange change,
    StateTagSet context,
    int layer,
    @Nullable ClipSpec outgoing,
    @Nullable ClipSpec incoming) {

  /** Each change of the graph that picks a new clip, once for each pair of clips and policy. */
  public static List<Transition> all(CompiledController controller) {
    return IntStream.range(0, controller.policies().size())
        .boxed()
        .flatMap(dimension -> TagChange.all(controller.schema(), dimension))
        .flatMap(change -> of(controller, change).stream())
        .toList();
  }

  /**
   * The contexts come from the entries and from the overrides' conditions, those with fewer tags
   * first.
   */
  public static List<Transition> of(CompiledController controller, TagChange change) {
    Stream<List<TagRef>> conditions =
        controller.policies().get(change.dimension()).rulesFor(change.from(), change.to()).stream()
            .map(rule -> List.of(rule.when()));
    Stream<List<TagRef>> entries =
        controller.layers().stream()
            .filter(layer -> layer.sees(change.dimension()))
            .flatMap(layer -> layer.entries().stream())
            .map(CompiledEntry::tags);
    Map<List<Object>, Transition> distinct = new LinkedHashMap<>();
    Stream.concat(Stream.of(List.<TagRef>of()), Stream.concat(entries, conditions))
        .map(tags -> tags.stream().filter(tag -> tag.dimension() != change.dimension()).toList())
        .distinct()
        .sorted(Comparator.comparingInt(List::size))
        .flatMap(tags -> in(controller, change, TagSets.of(controller.schema(), tags)).stream())
        .forEach(
            transition -> {
              Timing timing = transition.timing(controller);
              distinct.putIfAbsent(
                  List.of(
                      transition.layer,
                      transition.describeClips(),
                      Arrays.stream(PolicyField.values()).map(timing::sourceOf).toList()),
                  transition);
            });
    return List.copyOf(distinct.values());
  }

  /** Empty if the change picks no new clip in this context. */
  public static Optional<Transition> in(
      CompiledController controller, TagChange change, StateTagSet context) {
    Example sets = change.in(context);
    for (CompiledLayer layer : controller.layers()) {
      int from = layer.stateOf(layer.resolver().resolveBestMatch(sets.first()));
      int entry = layer.resolver().resolveBestMatch(sets.last());
      int to = layer.stateOf(entry);
      if (from != to
          || (to != CompiledEntry.NO_STATE && layer.restarts(entry, change.dimension()))) {
        return Optional.of(
            new Transition(
                change,
                TagSets.with(context, change.dimension(), TagSchema.NONE),
                layer.id(),
                from < 0 ? null : layer.states().get(from),
                to < 0 ? null : layer.states().get(to)));
      }
    }
    return Optional.empty();
  }

  public Example sets() {
    return change.in(context);
  }

  /** Its policy, with the incoming clip's own fade. */
  public Timing timing(CompiledController controller) {
    Timing timing = change.timing(controller, sets().last());
    if (incoming != null) {
      timing.applyFadeOf(incoming);
    }
    return timing;
  }

  /** Like "Idle → Walk". */
  public String describeClips() {
    return (outgoing == null ? "nothing" : outgoing.name())
        + " → "
        + (incoming == null ? "nothing" : incoming.name());
  }
}
