package dev.segue.runtime.controller;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One dimension's policy and overrides, indexed by the ends of a change. */
public final class PolicyTable {
  private static final int ANY = -2;

  private record Rule(int index, int from, int to, TagRef[] when, TransitionPolicy policy) {
    boolean fits(int changeFrom, StateTagSet asked) {
      if (from != ANY && from != changeFrom) {
        return false;
      }
      for (TagRef tag : when) {
        if (asked.get(tag.dimension()) != tag.tag()) {
          return false;
        }
      }
      return true;
    }
  }

  /** Weakest first, so that laying the rules over each other leaves the strongest's fields. */
  private static final Comparator<Rule> WEAKEST_FIRST =
      Comparator.comparing((Rule rule) -> rule.from() != ANY)
          .thenComparing(rule -> rule.when().length > 0)
          .thenComparing(Rule::index, Comparator.reverseOrder());

  private final Timing base = new Timing();

  /** Both are indexed by tag + 1, which leaves a place for none. */
  private final Rule[][] toAnyByFrom;

  private final Rule[][] byTo;

  PolicyTable(int dimension, DimensionDefinition definition, GraphNames names) {
    base.overlay(TransitionPolicy.fallbackFor(definition.name()), Timing.FROM_DEFAULTS);
    base.overlay(definition.policy(), Timing.FROM_DIMENSION);
    List<Rule> rules = new ArrayList<>();
    for (PolicyOverride override : definition.overrides()) {
      TagRef[] when =
          override.when().stream().map(tag -> names.find(tag).orElseThrow()).toArray(TagRef[]::new);
      rules.add(
          new Rule(
              rules.size(),
              end(override.from(), dimension, names),
              end(override.to(), dimension, names),
              when,
              override.policy()));
    }
    rules.sort(WEAKEST_FIRST);
    int tagCount = definition.tags().size();
    toAnyByFrom = index(rules.stream().filter(rule -> rule.to() == ANY), Rule::from, tagCount);
    byTo = index(rules.stream().filter(rule -> rule.to() != ANY), Rule::to, tagCount);
  }

  /**
   * Fills {@code out} with the policy of a change. Either end may be {@link TagSchema#NONE}. The
   * incoming clip's fade is not applied yet.
   */
  public void resolve(int from, int to, StateTagSet asked, Timing out) {
    out.copyFrom(base);
    overlay(toAnyByFrom[from + 1], from, asked, out);
    overlay(byTo[to + 1], from, asked, out);
  }

  private static void overlay(Rule[] rules, int from, StateTagSet asked, Timing out) {
    for (Rule rule : rules) {
      if (rule.fits(from, asked)) {
        out.overlay(rule.policy(), rule.index());
      }
    }
  }

  private static Rule[][] index(Stream<Rule> rules, Function<Rule, Integer> end, int tagCount) {
    Map<Integer, List<Rule>> groups = rules.collect(Collectors.groupingBy(end));
    return IntStream.range(TagSchema.NONE, tagCount)
        .mapToObj(tag -> groups.getOrDefault(tag, List.of()).toArray(Rule[]::new))
        .toArray(Rule[][]::new);
  }

  private static int end(String name, int dimension, GraphNames names) {
    if (Names.same(name, PolicyOverride.ANY)) {
      return ANY;
    }
    return Names.same(name, PolicyOverride.NONE) ? TagSchema.NONE : names.tag(dimension, name);
  }
}
