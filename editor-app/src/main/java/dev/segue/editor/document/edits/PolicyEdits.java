package dev.segue.editor.document.edits;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.Trigger;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Names;
import dev.segue.model.validation.Limits;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Edits to timing. Dimensions and overrides are addressed by their position in the file. */
public final class PolicyEdits {
  private PolicyEdits() {}

  /** Null makes the policy inherit the field. A number outside the field's range is refused. */
  public static <T> TransitionPolicy with(
      TransitionPolicy policy, PolicyField<T> field, @Nullable T value) {
    boolean share = field.unit() == PolicyField.Unit.SHARE;
    if (value instanceof Double number
        && !(number >= 0 && number <= (share ? 1 : Limits.SECONDS))) {
      throw new RefusedEditException(
          field.label() + " must be from 0 to " + (share ? "100 %." : "86,400 s."));
    }
    return field.with(policy, value);
  }

  /** Sets a field of a dimension's own policy; null resets it. */
  public static <T> EntityStateGraphDefinition setOnDimension(
      EntityStateGraphDefinition graph, int dimension, PolicyField<T> field, @Nullable T value) {
    return DimensionEdits.update(
        graph, dimension, d -> d.withPolicy(with(d.policy(), field, value)));
  }

  /** Sets a field of an override; null resets it, and the override stays even if it is empty. */
  public static <T> EntityStateGraphDefinition setOnOverride(
      EntityStateGraphDefinition graph,
      int dimension,
      int override,
      PolicyField<T> field,
      @Nullable T value) {
    return OverrideEdits.update(
        graph, dimension, override, o -> o.withPolicy(with(o.policy(), field, value)));
  }

  /**
   * Sets a field for one change, in its override without conditions, which is made if need be. Null
   * resets the field, and removes an override that this leaves empty, unless a press takes it or an
   * engine has it. From {@code *} to {@code *} is the dimension's own policy.
   */
  public static <T> EntityStateGraphDefinition setOnChange(
      EntityStateGraphDefinition graph,
      int dimension,
      String from,
      String to,
      PolicyField<T> field,
      @Nullable T value) {
    if (Names.same(from, PolicyOverride.ANY) && Names.same(to, PolicyOverride.ANY)) {
      return setOnDimension(graph, dimension, field, value);
    }
    DimensionDefinition owner = graph.dimensions().get(dimension);
    int index = OverrideEdits.indexOf(owner, from, to);
    if (index < 0) {
      return value == null
          ? graph
          : setOnOverride(
              OverrideEdits.add(graph, dimension, from, to),
              dimension,
              owner.overrides().size(),
              field,
              value);
    }
    PolicyOverride before = owner.overrides().get(index);
    TransitionPolicy after = with(before.policy(), field, value);
    boolean emptied = after.equals(TransitionPolicy.DEFAULT) && !after.equals(before.policy());
    return emptied && before.press() == null && before.source() == null
        ? OverrideEdits.remove(graph, dimension, List.of(index))
        : setOnOverride(graph, dimension, index, field, value);
  }

  /** Changes the policy of several dimensions and overrides at once. */
  public static EntityStateGraphDefinition update(
      EntityStateGraphDefinition graph, GraphParts parts, UnaryOperator<TransitionPolicy> change) {
    EntityStateGraphDefinition result = graph;
    for (int dimension : parts.dimensions()) {
      result =
          DimensionEdits.update(result, dimension, d -> d.withPolicy(change.apply(d.policy())));
    }
    for (GraphParts.OverrideRef edge : parts.overrides()) {
      result =
          OverrideEdits.update(
              result, edge.dimension(), edge.index(), o -> o.withPolicy(change.apply(o.policy())));
    }
    return result;
  }

  /**
   * The default trigger depends on a dimension's name, and a new name must not change how it plays.
   */
  static TransitionPolicy policyUnder(String name, DimensionDefinition dimension) {
    Trigger usual = TransitionPolicy.fallbackFor(dimension.name()).trigger();
    boolean drifts =
        dimension.policy().trigger() == null
            && TransitionPolicy.fallbackFor(name).trigger() != usual;
    return drifts ? dimension.policy().withTrigger(usual) : dimension.policy();
  }
}
