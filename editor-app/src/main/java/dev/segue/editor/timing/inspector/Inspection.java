package dev.segue.editor.timing.inspector;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.timing.handles.Policies;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.Decision;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.TagChange;
import dev.segue.tools.replay.ControllerCursor;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/**
 * What the inspector is about: the selected policies, their values, and an example of the last one.
 */
final class Inspection {
  private final Workbench workbench;
  private final ReadOnlyObjectWrapper<@Nullable ChangeExample> example =
      new ReadOnlyObjectWrapper<>();
  private final Map<Selected.InDimension, TransitionPolicy> effective = new HashMap<>();
  private List<Selected.InDimension> owners = List.of();
  private EntityStateGraphDefinition graph = EntityStateGraphDefinition.DEFAULT;
  private @Nullable AnimationProfileDefinition profile;

  Inspection(Workbench workbench) {
    this.workbench = workbench;
  }

  /** With {@code keepExample}, the example stays while the selected policy can apply to it. */
  void update(boolean keepExample) {
    List<Selected.InDimension> before = owners;
    graph = workbench.archetype().graph();
    owners =
        workbench.selection().all(Selected.InDimension.class).stream()
            .filter(owner -> !(owner instanceof Selected.Tag) && Policies.exists(graph, owner))
            .toList();
    effective.clear();
    boolean same = owners.equals(before) && workbench.archetype().animation().equals(profile);
    profile = workbench.archetype().animation();
    Optional<ExampleFinder> finder = owners.isEmpty() ? Optional.empty() : finder(primary());
    example.set(
        finder
            .flatMap(
                found -> {
                  Optional<ChangeExample> kept =
                      example()
                          .flatMap(old -> old.carriedTo(found.controller()))
                          .filter(found::fits);
                  return kept.isPresent() && (same || keepExample)
                      ? kept
                      : found.find(atPlayhead());
                })
            .orElse(null));
  }

  /** In the order of their selection. */
  List<Selected.InDimension> owners() {
    return owners;
  }

  Selected.InDimension primary() {
    return owners.get(owners.size() - 1);
  }

  /** The last owner as an override; an empty one while nothing is selected. */
  PolicyOverride override() {
    return owners.isEmpty() ? PolicyOverride.DEFAULT : Policies.overrideOf(graph, primary());
  }

  /** The last owner, or its edge or dimension where it is a change that stands for one. */
  Selected.InDimension resolved() {
    return Policies.resolved(graph, primary());
  }

  EntityStateGraphDefinition graph() {
    return graph;
  }

  Optional<ChangeExample> example() {
    return Optional.ofNullable(example.get());
  }

  ReadOnlyObjectProperty<@Nullable ChangeExample> exampleProperty() {
    return example.getReadOnlyProperty();
  }

  void choose(ChangeExample chosen) {
    example.set(chosen);
  }

  /** Empty while errors keep the present graph from playing. */
  Optional<ExampleFinder> finder(Selected.InDimension owner) {
    CompiledArchetype archetype = workbench.compiler().archetype();
    return archetype.assets().graph().value().equals(graph)
        ? Optional.of(new ExampleFinder(archetype.controller(), graph, owner))
        : Optional.empty();
  }

  /** The last owner's value, its own or inherited. */
  <T> T value(PolicyField<T> field) {
    return valueOf(primary(), field);
  }

  /** Null where the owners differ. */
  <T> @Nullable T commonValue(PolicyField<T> field) {
    T value = value(field);
    return owners.stream().allMatch(owner -> valueOf(owner, field).equals(value)) ? value : null;
  }

  boolean inherits(PolicyField<?> field) {
    return owners.stream().allMatch(owner -> field.get(Policies.own(graph, owner)) == null);
  }

  /** Sets a field of every owner, as one step; null resets it. */
  <T> void set(PolicyField<T> field, @Nullable T value) {
    edit(
        (value == null ? "Reset " : "Set ") + field.noun(),
        edited -> Policies.set(edited, owners, field, value));
  }

  void edit(String name, UnaryOperator<EntityStateGraphDefinition> change) {
    if (!owners.isEmpty()) {
      workbench.edit(name, AssetKind.GRAPH, change);
      update(true);
    }
  }

  /**
   * Edits the last owner's override, which is made if need be, and selects it. {@code also} is part
   * of the step.
   */
  boolean editOverride(
      String step,
      BiFunction<EntityStateGraphDefinition, Selected.Edge, EntityStateGraphDefinition> change,
      UnaryOperator<Workspace> also) {
    int dimension = primary().dimension();
    int count = graph.dimensions().get(dimension).overrides().size();
    Selected.Edge edge =
        resolved() instanceof Selected.Edge known ? known : new Selected.Edge(dimension, count);
    UnaryOperator<Workspace> edit =
        workbench.editOf(
            AssetKind.GRAPH,
            old ->
                change.apply(
                    edge.override() < count ? old : OverrideEdits.add(old, dimension, override()),
                    edge));
    boolean done = workbench.edit(step, workspace -> also.apply(edit.apply(workspace)));
    if (done) {
      workbench.selection().set(edge);
    }
    return done;
  }

  private <T> T valueOf(Selected.InDimension owner, PolicyField<T> field) {
    return Objects.requireNonNull(field.get(effective.computeIfAbsent(owner, this::resolve)));
  }

  /**
   * A change between two named ends inherits from wider overrides and from its clip, as the
   * controller says.
   */
  private TransitionPolicy resolve(Selected.InDimension owner) {
    DimensionDefinition dimension = graph.dimensions().get(owner.dimension());
    PolicyOverride override = Policies.overrideOf(graph, owner);
    boolean exact =
        !Names.same(override.from(), PolicyOverride.ANY)
            && !Names.same(override.to(), PolicyOverride.ANY);
    Optional<ChangeExample> shown =
        !exact
            ? Optional.empty()
            : owner.equals(primary())
                ? example()
                : finder(owner).flatMap(found -> found.find(List.of()));
    return override
        .policy()
        .orElse(shown.map(found -> found.timing().asPolicy()).orElse(dimension.policy()))
        .orElse(TransitionPolicy.fallbackFor(dimension.name()));
  }

  /**
   * The last change of each layer, since a click on the timeline selects one and moves the playhead
   * into it.
   */
  private List<ChangeExample> atPlayhead() {
    Timeline timeline = workbench.replay().timeline();
    List<ChangeExample> hints = new ArrayList<>();
    for (LayerTimeline layer : timeline.layers()) {
      layer
          .changeBefore(workbench.transport().frame())
          .filter(change -> change.decision().dimension() != TagSchema.NONE)
          .ifPresent(
              change -> {
                Decision decision = change.decision();
                ChangeExample.of(
                        timeline.controller(),
                        new TagChange(decision.dimension(), decision.from(), decision.to()),
                        new ControllerCursor(timeline).at(change.frame()).asked())
                    .carriedTo(workbench.compiler().archetype().controller())
                    .ifPresent(hints::add);
              });
    }
    return hints;
  }
}
