package dev.segue.tools.export;

import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.TagSets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Flattens a dimension's overrides, which merge field by field, into a list where the first that
 * fits wins.
 */
final class ChangeList {
  static final int MOST_CASES = 4096;

  private final PolicyTable table;
  private final TagSchema schema;
  private final int dimension;
  private final ToIntFunction<Timing> policyOf;
  private final List<EngineExport.Change> changes = new ArrayList<>();

  private ChangeList(CompiledController controller, int dimension, ToIntFunction<Timing> policyOf) {
    table = controller.policies().get(dimension);
    schema = controller.schema();
    this.dimension = dimension;
    this.policyOf = policyOf;
  }

  /**
   * Throws an {@link IllegalArgumentException} if one change has too many combinations of
   * conditions.
   */
  static List<EngineExport.Change> of(
      CompiledController controller, int dimension, ToIntFunction<Timing> policyOf) {
    ChangeList list = new ChangeList(controller, dimension, policyOf);
    List<PolicyTable.Rule> rules = list.table.rules();
    list.ends(rules.stream().map(PolicyTable.Rule::to))
        .forEach(
            (to, someTo) ->
                list.ends(
                        rules.stream()
                            .filter(rule -> rule.to() == to || rule.to() == PolicyTable.ANY)
                            .map(PolicyTable.Rule::from))
                    .forEach((from, someFrom) -> list.add(from, to, someFrom, someTo)));
    return List.copyOf(list.changes);
  }

  static List<EngineExport.Tag> tags(Collection<TagRef> tags) {
    return tags.stream()
        .sorted(Comparator.comparingInt(TagRef::dimension).thenComparingInt(TagRef::tag))
        .map(tag -> new EngineExport.Tag(tag.dimension(), tag.tag()))
        .toList();
  }

  /**
   * Each end with a tag that stands for it. The last is "any", for which one that no rule names
   * stands.
   */
  private Map<Integer, Integer> ends(Stream<Integer> named) {
    Map<Integer, Integer> ends = new LinkedHashMap<>();
    named.filter(end -> end != PolicyTable.ANY).sorted().forEach(end -> ends.put(end, end));
    int other =
        TagSets.ends(schema, dimension)
            .filter(tag -> !ends.containsKey(tag))
            .findFirst()
            .orElse(TagSchema.NONE);
    ends.put(PolicyTable.ANY, other);
    return ends;
  }

  /**
   * The largest union of conditions that fits holds every condition that fits, so the largest come
   * first.
   */
  private void add(int from, int to, int someFrom, int someTo) {
    Set<Set<TagRef>> cases = new LinkedHashSet<>(List.of(Set.of()));
    for (PolicyTable.Rule rule : table.rulesFor(someFrom, someTo)) {
      for (Set<TagRef> known : List.copyOf(cases)) {
        Set<TagRef> both = new HashSet<>(known);
        Collections.addAll(both, rule.when());
        if (both.stream().map(TagRef::dimension).distinct().count() == both.size()) {
          cases.add(both);
        }
      }
      if (cases.size() > MOST_CASES) {
        throw new IllegalArgumentException(
            "The conditions on one change in "
                + Names.quote(schema.dimensions().get(dimension))
                + " combine in more than 4,096 ways.");
      }
    }
    for (Set<TagRef> when :
        cases.stream().sorted(Comparator.comparingInt(tags -> -tags.size())).toList()) {
      Timing timing = new Timing();
      table.resolve(someFrom, someTo, TagSets.of(schema, List.copyOf(when)), timing);
      changes.add(new EngineExport.Change(from, to, tags(when), policyOf.applyAsInt(timing)));
    }
  }
}
