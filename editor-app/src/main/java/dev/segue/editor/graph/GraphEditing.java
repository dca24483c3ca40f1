package dev.segue.editor.graph;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.Fragment;
import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.document.edits.NameEdits;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.document.edits.PolicyEdits;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.graph.diagram.RowLayout;
import dev.segue.editor.graph.paint.FontWidths;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.tools.layout.NodeLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;

/** Turns what the user does in the graph into undo steps, and selects what each one makes. */
final class GraphEditing {
  private final Workbench workbench;
  private final GraphView view;
  private final Node owner;
  private final GraphSelection selection;

  GraphEditing(Workbench workbench, GraphView view, GraphSelection selection, Node owner) {
    this.owner = owner;
    this.workbench = workbench;
    this.view = view;
    this.selection = selection;
  }

  EntityStateGraphDefinition graph() {
    return workbench.archetype().graph();
  }

  /** Like the other edits of names, it throws a refusal, for the name's field to show. */
  void addDimension(String name) {
    editNames(
        "Add dimension",
        workbench.editOf(AssetKind.GRAPH, graph -> DimensionEdits.add(graph, name)));
    show(GraphParts.ofDimension(graph().dimensions().size() - 1));
  }

  /**
   * Adds a tag for each name between commas.
   *
   * @param place where the first goes; null finds a place
   * @param from a node to draw an override from, to the first
   */
  void addTags(int dimension, String typed, @Nullable Point place, @Nullable String from) {
    List<String> names =
        Stream.of(typed.split(",", -1)).map(String::strip).filter(name -> !name.isEmpty()).toList();
    String first = names.isEmpty() ? "" : names.get(0);
    editNames(
        "Add tag",
        start -> {
          Workspace next = withTag(start, dimension, first, place);
          for (String name : names.subList(1, names.size())) {
            next = withTag(next, dimension, name, null);
          }
          return from == null
              ? next
              : workbench
                  .editOf(
                      AssetKind.GRAPH, graph -> OverrideEdits.add(graph, dimension, from, first))
                  .apply(next);
        });
    show(
        from == null
            ? GraphParts.ofNode(dimension, names.get(names.size() - 1))
            : lastOverride(dimension));
  }

  void renameDimension(int dimension, String name) {
    DimensionFrame frame = view.frame(dimension);
    if (!frame.name().equals(name.strip())) {
      editNames(
          "Rename dimension",
          start -> {
            Workspace renamed = NameEdits.renameDimension(start, archetype(), dimension, name);
            view.remember(name, frame.centres());
            return renamed;
          });
    }
  }

  void renameTag(GraphParts.NodeRef node, String name) {
    DimensionFrame frame = view.frame(node.dimension());
    if (!node.name().equals(name.strip())) {
      TagRef tag =
          new TagRef(node.dimension(), frame.drawing().dimension().tags().indexOf(node.name()));
      editNames(
          "Rename tag",
          start -> {
            Workspace renamed = NameEdits.renameTag(start, archetype(), tag, name);
            view.remember(
                frame.name(),
                Map.of(name, Objects.requireNonNull(frame.centres().get(node.name()))));
            return renamed;
          });
    }
  }

  /** Makes an override, or selects the one that is there. */
  void connect(int dimension, String from, String to) {
    int existing = OverrideEdits.indexOf(graph().dimensions().get(dimension), from, to);
    if (existing >= 0) {
      show(GraphParts.ofOverride(dimension, existing));
    } else if (edit("Add override", graph -> OverrideEdits.add(graph, dimension, from, to))) {
      show(lastOverride(dimension));
    }
  }

  void reroute(GraphParts.OverrideRef edge, String from, String to) {
    edit(
        "Re-route override",
        graph -> OverrideEdits.reroute(graph, edge.dimension(), edge.index(), from, to));
  }

  void reverse(GraphParts.OverrideRef edge) {
    reroute(edge, edge.in(graph()).to(), edge.in(graph()).from());
  }

  /**
   * Moves nodes. Their whole dimensions are stored, so that they look the same when next opened.
   */
  void move(GraphParts parts, Point by) {
    Map<String, Map<String, Point>> centres = new LinkedHashMap<>();
    for (GraphParts.NodeRef node : parts.nodes()) {
      DimensionFrame frame = view.frame(node.dimension());
      centres
          .computeIfAbsent(frame.name(), name -> frame.centres())
          .computeIfPresent(node.name(), (name, centre) -> centre.plus(by));
    }
    edit("Move", graph -> placed(graph, centres));
  }

  void moveDimension(int from, int to) {
    edit("Reorder dimensions", graph -> DimensionEdits.move(graph, from, to));
  }

  void moveTag(GraphParts.NodeRef node, int by) {
    int index = graph().dimensions().get(node.dimension()).tags().indexOf(node.name());
    if (edit(
        "Reorder tags",
        graph -> DimensionEdits.moveTag(graph, node.dimension(), index, index + by))) {
      workbench
          .notices()
          .info(
              "The order is now "
                  + String.join(", ", graph().dimensions().get(node.dimension()).tags())
                  + ".");
    }
  }

  /** Changes the policy of every chosen dimension and override. */
  void retime(String step, GraphParts parts, UnaryOperator<TransitionPolicy> change) {
    edit(step, graph -> PolicyEdits.update(graph, parts, change));
  }

  /** Lays the chosen dimensions out afresh, or all of them, and stores the result. */
  void arrange() {
    List<Integer> chosen = selection.get().dimensionsTouched();
    view.layOut(
        view.diagram().frames().stream()
            .filter(frame -> chosen.isEmpty() || chosen.contains(frame.index()))
            .map(DimensionFrame::drawing)
            .toList(),
        centres -> edit("Arrange", graph -> placed(graph, centres)));
  }

  Fragment copy() {
    return Fragment.of(pinned(graph(), selection.get().dimensionsTouched()), selection.get());
  }

  /** A copied override that is pasted onto chosen overrides gives them its timing. */
  void paste(Fragment fragment) {
    GraphParts chosen = selection.get();
    if (fragment.timing().isPresent() && !chosen.overrides().isEmpty()) {
      retime(
          "Paste timing",
          new GraphParts(Set.of(), Set.of(), chosen.overrides()),
          old -> fragment.timing().orElseThrow());
    } else {
      insert(
          "Paste",
          fragment,
          chosen.dimensionsTouched().size() == 1 ? chosen.dimensionsTouched().get(0) : -1);
    }
  }

  void duplicate() {
    insert("Duplicate", copy(), -1);
  }

  /** Makes a set of tags play a clip. */
  void assign(Set<GraphParts.NodeRef> nodes, String clip) {
    int first = nodes.stream().mapToInt(GraphParts.NodeRef::dimension).min().orElseThrow();
    Boolean whole = ClipPlacement.ask(workbench, owner, first, clip).orElse(null);
    if (whole != null
        && workbench.edit("Assign clip", start -> withEntry(start, nodes, clip, whole))) {
      selection.set(new GraphParts(Set.of(), nodes, Set.of()));
    }
  }

  /** Adds a tag that is named after a clip and plays it. */
  void addTagFor(int dimension, String clip, Point place) {
    String plain = clip.replaceAll("[.\\p{Cntrl}]", "_").strip();
    List<String> taken = new ArrayList<>(graph().dimensions().get(dimension).tags());
    taken.addAll(List.of(PolicyOverride.NONE, PolicyOverride.ANY, ""));
    GraphParts added = GraphParts.ofNode(dimension, DimensionEdits.freeName(plain, taken));
    Boolean whole = ClipPlacement.ask(workbench, owner, dimension, clip).orElse(null);
    if (whole != null
        && workbench.edit(
            "Add tag",
            start ->
                withEntry(
                    withTag(start, dimension, added.nodesOf(dimension).get(0), place),
                    added.nodes(),
                    clip,
                    whole))) {
      show(added);
    }
  }

  private Workspace withEntry(
      Workspace start, Set<GraphParts.NodeRef> nodes, String clip, boolean wholeBody) {
    GraphNames names = new GraphNames(start.assets(archetype()).graph().value());
    Set<TagRef> tags =
        nodes.stream()
            .map(node -> new TagRef(node.dimension(), names.tag(node.dimension(), node.name())))
            .collect(Collectors.toSet());
    int first = tags.stream().mapToInt(TagRef::dimension).min().orElseThrow();
    // With two layers that see the dimension, its waits must be measured on the one that plays it.
    Workspace clocked =
        wholeBody
            ? start.editAssetOf(
                archetype(),
                AssetKind.GRAPH,
                graph -> DimensionEdits.update(graph, first, old -> old.withOneClock(true)))
            : start;
    return clocked.editAssetOf(
        archetype(),
        AssetKind.ANIMATION,
        profile ->
            ClipPlacement.assign(
                profile, names, tags, clip, wholeBody, ClipPlacement.spineFor(workbench, first)));
  }

  private Workspace withTag(Workspace start, int dimension, String name, @Nullable Point place) {
    Workspace next = NameEdits.addTag(start, archetype(), dimension, name);
    if (place == null) {
      return next;
    }
    DimensionFrame frame = view.frame(dimension);
    Map<String, Point> centres = frame.centres();
    centres.put(name, RowLayout.clearOf(place, name, FontWidths.INSTANCE, frame.drawing().nodes()));
    return next.editAssetOf(
        archetype(), AssetKind.GRAPH, graph -> placed(graph, Map.of(frame.name(), centres)));
  }

  private void insert(String step, Fragment fragment, int target) {
    List<GraphParts> added = new ArrayList<>();
    List<Integer> receivers =
        target >= 0
            ? List.of(target)
            : DimensionEdits.names(fragment.content()).stream()
                .map(name -> DimensionEdits.indexOf(graph(), name))
                .filter(index -> index >= 0)
                .toList();
    boolean done =
        workbench.edit(
            step,
            start ->
                NameEdits.grow(
                    start,
                    archetype(),
                    graph -> {
                      Fragment.Pasted pasted = fragment.pasteInto(pinned(graph, receivers), target);
                      added.add(pasted.added());
                      return pasted.graph();
                    }));
    if (done) {
      show(added.get(0));
    }
  }

  /** The graph with the places that these dimensions' nodes have on screen. */
  private EntityStateGraphDefinition pinned(
      EntityStateGraphDefinition graph, List<Integer> dimensions) {
    Map<String, Map<String, Point>> centres = new LinkedHashMap<>();
    dimensions.stream()
        .map(view::frame)
        .forEach(frame -> centres.put(frame.name(), frame.centres()));
    return placed(graph, centres);
  }

  /** Stores the centres of nodes, which come by dimension and then by name. */
  private static EntityStateGraphDefinition placed(
      EntityStateGraphDefinition graph, Map<String, Map<String, Point>> centres) {
    EntityStateGraphDefinition result = graph;
    for (Map.Entry<String, Map<String, Point>> dimension : centres.entrySet()) {
      Map<String, NodeLayout.Position> places = new LinkedHashMap<>();
      dimension
          .getValue()
          .forEach((name, at) -> places.put(name, new NodeLayout.Position(at.x(), at.y())));
      result = NodeLayout.place(result, dimension.getKey(), places);
    }
    return result;
  }

  private GraphParts lastOverride(int dimension) {
    return GraphParts.ofOverride(
        dimension, graph().dimensions().get(dimension).overrides().size() - 1);
  }

  private void show(GraphParts parts) {
    selection.set(parts);
    view.reveal(parts);
  }

  private boolean edit(String step, UnaryOperator<EntityStateGraphDefinition> change) {
    return workbench.edit(step, AssetKind.GRAPH, change);
  }

  private void editNames(String step, UnaryOperator<Workspace> change) {
    workbench.document().edit(step, change);
  }

  private Path archetype() {
    return workbench.archetype().path();
  }
}
