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
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One dimension's policy and overrides, indexed by the ends of a change. */
public final class PolicyTable {
  /** Stands for {@code *} as an end of a rule. */
  public static final int ANY = -2;

  /** An override by indices; {@code index} is its place in the file. */
  public record Rule(int index, int from, int to, TagRef[] when, TransitionPolicy policy) {
    /** Whether its {@code from} and its conditions fit a change. */
    public boolean fits(int changeFrom, StateTagSet asked) {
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
  private final List<Rule> inFileOrder;

  /** Both are indexed by tag + 1, which leaves a place for none. */
  private final Rule[][] toAnyByFrom;

  private final Rule[][] byTo;

  public PolicyTable(int dimension, DimensionDefinition definition, GraphNames names) {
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
    inFileOrder = List.copyOf(rules);
    rules.sort(WEAKEST_FIRST);
    int tagCount = definition.tags().size();
    toAnyByFrom = index(rules.stream().filter(rule -> rule.to() == ANY), Rule::from, tagCount);
    byTo = index(rules.stream().filter(rule -> rule.to() != ANY), Rule::to, tagCount);
  }

  private PolicyTable(PolicyTable original, Rule strongest) {
    base.copyFrom(original.base);
    inFileOrder = original.inFileOrder;
    toAnyByFrom = original.toAnyByFrom;
    byTo = original.byTo.clone();
    byTo[strongest.to() + 1] =
        Stream.concat(Arrays.stream(byTo[strongest.to() + 1]), Stream.of(strongest))
            .toArray(Rule[]::new);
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

  public List<Rule> rules() {
    return inFileOrder;
  }

  /** The rules whose ends fit a change, whatever their conditions, weakest first. */
  public List<Rule> rulesFor(int from, int to) {
    return Stream.concat(Arrays.stream(toAnyByFrom[from + 1]), Arrays.stream(byTo[to + 1]))
        .filter(rule -> rule.from() == ANY || rule.from() == from)
        .toList();
  }

  /** This table with fields that beat every override of one change, to try them out. */
  public PolicyTable forcing(int from, int to, TransitionPolicy fields) {
    return new PolicyTable(this, new Rule(inFileOrder.size(), from, to, new TagRef[0], fields));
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
