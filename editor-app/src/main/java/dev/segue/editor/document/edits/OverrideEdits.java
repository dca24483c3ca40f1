package dev.segue.editor.document.edits;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Edits that make, re-route and delete overrides. Each keeps a dimension free of duplicates. */
public final class OverrideEdits {
  private OverrideEdits() {}

  /** The position of the override of exactly this change that has no conditions, or -1. */
  public static int indexOf(DimensionDefinition dimension, String from, String to) {
    List<PolicyOverride> overrides = dimension.overrides();
    for (int i = 0; i < overrides.size(); i++) {
      if (overrides.get(i).when().isEmpty() && joins(overrides.get(i), from, to)) {
        return i;
      }
    }
    return -1;
  }

  /** Appends an override that inherits every field. */
  public static EntityStateGraphDefinition add(
      EntityStateGraphDefinition graph, int dimension, String from, String to) {
    return add(graph, dimension, PolicyOverride.builder().from(from).to(to).build());
  }

  /** Appends an override. */
  public static EntityStateGraphDefinition add(
      EntityStateGraphDefinition graph, int dimension, PolicyOverride override) {
    check(graph.dimensions().get(dimension), -1, override);
    return DimensionEdits.update(
        graph, dimension, d -> d.withOverrides(Lists.appended(d.overrides(), override)));
  }

  /** Moves an override to another change, with its timing and its conditions. */
  public static EntityStateGraphDefinition reroute(
      EntityStateGraphDefinition graph, int dimension, int override, String from, String to) {
    return updateChecked(graph, dimension, override, o -> o.withFrom(from).withTo(to));
  }

  /** Replaces the tags that the asked set must have for an override to apply. */
  public static EntityStateGraphDefinition setConditions(
      EntityStateGraphDefinition graph, int dimension, int override, List<String> when) {
    return updateChecked(graph, dimension, override, o -> o.withWhen(when));
  }

  public static EntityStateGraphDefinition remove(
      EntityStateGraphDefinition graph, int dimension, Collection<Integer> overrides) {
    return DimensionEdits.update(
        graph, dimension, d -> d.withOverrides(Lists.without(d.overrides(), overrides)));
  }

  /** Why no override can time this change, if none can. */
  public static Optional<String> objectionTo(String from, String to) {
    if (!Names.same(from, to)) {
      return Optional.empty();
    }
    return Optional.of(
        Names.same(from, PolicyOverride.ANY)
            ? "From Any to Any is the dimension's own policy."
            : "An override joins two different tags.");
  }

  /** {@code Stand → Crouch}, or {@code Any → Run when Crouch}. */
  public static String describe(PolicyOverride override) {
    String change = endName(override.from()) + " → " + endName(override.to());
    return override.when().isEmpty()
        ? change
        : change + " when " + String.join(", ", override.when());
  }

  /** An override's {@code from} or {@code to} as people read it. */
  public static String endName(String end) {
    return Names.same(end, PolicyOverride.ANY) ? "Any" : end;
  }

  static EntityStateGraphDefinition update(
      EntityStateGraphDefinition graph,
      int dimension,
      int override,
      UnaryOperator<PolicyOverride> change) {
    return DimensionEdits.update(
        graph, dimension, d -> d.withOverrides(Lists.updated(d.overrides(), override, change)));
  }

  private static EntityStateGraphDefinition updateChecked(
      EntityStateGraphDefinition graph,
      int dimension,
      int override,
      UnaryOperator<PolicyOverride> change) {
    DimensionDefinition owner = graph.dimensions().get(dimension);
    check(owner, override, change.apply(owner.overrides().get(override)));
    return update(graph, dimension, override, change);
  }

  private static void check(DimensionDefinition dimension, int replaced, PolicyOverride override) {
    Optional<String> objection = objectionTo(override.from(), override.to());
    if (objection.isPresent()) {
      throw new RefusedEditException(objection.get());
    }
    PressEdits.checkTarget(override);
    for (String end : List.of(override.from(), override.to())) {
      if (!DimensionEdits.isReserved(end) && Names.indexOf(dimension.tags(), end) < 0) {
        throw new RefusedEditException(dimension.name() + " has no tag " + Names.quote(end) + ".");
      }
    }
    for (int i = 0; i < dimension.overrides().size(); i++) {
      PolicyOverride other = dimension.overrides().get(i);
      if (i != replaced
          && joins(other, override.from(), override.to())
          && sameTags(other.when(), override.when())) {
        throw new RefusedEditException(describe(override) + " has an override already.");
      }
    }
  }

  private static boolean joins(PolicyOverride override, String from, String to) {
    return Names.same(override.from(), from) && Names.same(override.to(), to);
  }

  private static boolean sameTags(List<String> some, List<String> others) {
    return some.stream().allMatch(a -> others.stream().anyMatch(b -> sameTag(a, b)))
        && others.stream().allMatch(a -> some.stream().anyMatch(b -> sameTag(a, b)));
  }

  /**
   * A valid bare reference has only one meaning, so it equals any qualified one that ends in it.
   */
  private static boolean sameTag(String a, String b) {
    return Names.same(a, b)
        || Names.key(a).endsWith("." + Names.key(b))
        || Names.key(b).endsWith("." + Names.key(a));
  }
}
