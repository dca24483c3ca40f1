package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.GraphNames;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The shared selection as the graph sees it, where {@code none} and {@code Any} can be chosen too.
 */
final class GraphSelection {
  private final Workbench workbench;
  private final Runnable changed;
  private Set<GraphParts.NodeRef> chosenHere = Set.of();
  private boolean changedOutside;
  private @Nullable GraphParts known;
  private @Nullable EntityStateGraphDefinition knownFor;

  GraphSelection(Workbench workbench, Runnable changed) {
    this.workbench = workbench;
    this.changed = changed;
    workbench
        .selection()
        .itemsProperty()
        .addListener(
            (property, before, now) -> {
              changedOutside = true;
              forget(Set.of());
            });
  }

  GraphParts get() {
    EntityStateGraphDefinition graph = workbench.archetype().graph();
    if (known == null || !graph.equals(knownFor)) {
      known = read(graph);
      knownFor = graph;
    }
    return known;
  }

  void set(GraphParts parts) {
    GraphNames names = new GraphNames(workbench.archetype().graph());
    List<Selected> items = new ArrayList<>();
    parts.dimensions().forEach(dimension -> items.add(new Selected.Dimension(dimension)));
    parts.nodes().stream()
        .filter(GraphParts.NodeRef::isTag)
        .forEach(
            node ->
                items.add(
                    new Selected.Tag(node.dimension(), names.tag(node.dimension(), node.name()))));
    parts.overrides().forEach(edge -> items.add(new Selected.Edge(edge.dimension(), edge.index())));
    workbench.selection().set(items);
    changedOutside = false;
    forget(parts.nodes());
  }

  /** Whether the last change came from another panel; asking resets it. */
  boolean takeOutsideChange() {
    boolean was = changedOutside;
    changedOutside = false;
    return was;
  }

  void toggle(GraphParts parts) {
    set(get().containsAll(parts) ? get().minus(parts) : get().plus(parts));
  }

  private void forget(Set<GraphParts.NodeRef> nodes) {
    chosenHere = nodes;
    known = null;
    changed.run();
  }

  /** Positions are checked, because an edit reaches the assets a moment before the selection. */
  private GraphParts read(EntityStateGraphDefinition graph) {
    int count = graph.dimensions().size();
    Set<Integer> dimensions = new LinkedHashSet<>();
    Set<GraphParts.NodeRef> nodes = new LinkedHashSet<>(chosenHere);
    nodes.removeIf(
        node ->
            node.dimension() >= count
                || (node.isTag()
                    && !graph.dimensions().get(node.dimension()).tags().contains(node.name())));
    Set<GraphParts.OverrideRef> overrides = new LinkedHashSet<>();
    for (Selected.InDimension item : workbench.selection().all(Selected.InDimension.class)) {
      if (item.dimension() >= count) {
        continue;
      }
      DimensionDefinition owner = graph.dimensions().get(item.dimension());
      if (item instanceof Selected.Dimension) {
        dimensions.add(item.dimension());
      } else if (item instanceof Selected.Tag tag && tag.tag() < owner.tags().size()) {
        nodes.add(new GraphParts.NodeRef(tag.dimension(), owner.tags().get(tag.tag())));
      } else if (item instanceof Selected.Edge edge && edge.override() < owner.overrides().size()) {
        overrides.add(new GraphParts.OverrideRef(edge.dimension(), edge.override()));
      }
    }
    return new GraphParts(dimensions, nodes, overrides);
  }
}
