package dev.segue.editor.document.edits;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.RawJson;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.tools.layout.NodeLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Parts of a graph on their way through the clipboard. Its text is a small graph file, so it can be
 * pasted into another window, and a whole graph file can be pasted too.
 */
public record Fragment(EntityStateGraphDefinition content) {
  private static final String PARTIAL = "partial";

  /** A graph with more in it, and what is new. */
  public record Pasted(EntityStateGraphDefinition graph, GraphParts added) {}

  /** Whole dimensions if any is chosen; otherwise tags with the overrides between them. */
  public static Fragment of(EntityStateGraphDefinition graph, GraphParts parts) {
    boolean whole = !parts.dimensions().isEmpty();
    Map<String, NodeLayout.Position> positions = NodeLayout.read(graph);
    EntityStateGraphDefinition copy =
        EntityStateGraphDefinition.DEFAULT.withLayout(
            whole ? Map.of() : Map.of(PARTIAL, new RawJson("true")));
    for (int index : new TreeSet<>(whole ? parts.dimensions() : parts.dimensionsTouched())) {
      DimensionDefinition source = graph.dimensions().get(index);
      DimensionDefinition dimension =
          whole ? source : partOf(source, parts.nodesOf(index), parts.overridesOf(index));
      // A copy is a new transition, which no engine has.
      dimension =
          dimension.withOverrides(
              dimension.overrides().stream().map(each -> each.withSource(null)).toList());
      copy = copy.withDimensions(Lists.appended(copy.dimensions(), dimension));
      copy = NodeLayout.place(copy, dimension.name(), positionsOf(dimension, whole, positions));
    }
    List<String> pressed =
        copy.dimensions().stream()
            .flatMap(dimension -> dimension.overrides().stream())
            .flatMap(override -> Stream.ofNullable(override.press()))
            .toList();
    return new Fragment(
        copy.withInputs(
            graph.inputs().stream()
                .filter(input -> Names.indexOf(pressed, input.name()) >= 0)
                .toList()));
  }

  /** Nothing if the text is not a graph with something in it. */
  public static Optional<Fragment> parse(String text) {
    try {
      return Optional.of(AssetFiles.parse(AssetKind.GRAPH, Path.of("clipboard"), text).value())
          .filter(graph -> !graph.dimensions().isEmpty())
          .map(Fragment::new);
    } catch (BadInputException notAGraph) {
      return Optional.empty();
    }
  }

  public String text() {
    return AssetFiles.text(content);
  }

  /** The timing of the first override, if the fragment has only overrides. */
  public Optional<TransitionPolicy> timing() {
    boolean bare =
        isPartial()
            && content.dimensions().stream().allMatch(dimension -> dimension.tags().isEmpty());
    return content.dimensions().stream()
        .filter(dimension -> bare)
        .flatMap(dimension -> dimension.overrides().stream())
        .map(PolicyOverride::policy)
        .findFirst();
  }

  /**
   * Adds the fragment under names that are free. Only appends, and writes conditions in full.
   *
   * @param target the dimension for tags that all came from one; -1 is the one that they came from
   */
  public Pasted pasteInto(EntityStateGraphDefinition graph, int target) {
    Pasted result = new Pasted(PressEdits.declaring(graph, content.inputs()), GraphParts.NONE);
    for (DimensionDefinition source : content.dimensions()) {
      int index =
          !isPartial()
              ? -1
              : target >= 0 && content.dimensions().size() == 1
                  ? target
                  : DimensionEdits.indexOf(result.graph(), source.name());
      Pasted step =
          index < 0
              ? addDimension(result.graph(), source, new GraphNames(graph))
              : addParts(result.graph(), index, source, new GraphNames(graph));
      result = new Pasted(step.graph(), result.added().plus(step.added()));
    }
    return result;
  }

  private boolean isPartial() {
    return content.layout().containsKey(PARTIAL);
  }

  private Pasted addDimension(
      EntityStateGraphDefinition graph, DimensionDefinition source, GraphNames known) {
    int index = graph.dimensions().size();
    String name = DimensionEdits.freeName(source.name(), DimensionEdits.names(graph));
    GraphNames copied = new GraphNames(content);
    List<String> cancelledBy =
        source.cancelledBy().stream()
            .flatMap(
                tag ->
                    known
                        .find(tag)
                        .map(known::qualified)
                        .or(() -> copied.find(tag).map(copied::qualified))
                        .stream())
            .toList();
    EntityStateGraphDefinition grown =
        DimensionEdits.update(
            DimensionEdits.add(graph, name),
            index,
            added ->
                source
                    .withName(added.name())
                    .withTags(List.of())
                    .withOverrides(List.of())
                    .withCancelledBy(cancelledBy)
                    .withPolicy(PolicyEdits.policyUnder(name, source)));
    return new Pasted(addParts(grown, index, source, known).graph(), GraphParts.ofDimension(index));
  }

  private Pasted addParts(
      EntityStateGraphDefinition graph, int index, DimensionDefinition source, GraphNames known) {
    EntityStateGraphDefinition grown = graph;
    GraphParts added = GraphParts.NONE;
    Map<String, String> names = new HashMap<>();
    for (String tag : source.tags()) {
      String name = DimensionEdits.freeName(tag, grown.dimensions().get(index).tags());
      grown = DimensionEdits.addTag(grown, index, name);
      names.put(Names.key(tag), name.strip());
      added = added.plus(GraphParts.ofNode(index, name.strip()));
    }
    for (PolicyOverride override : source.overrides()) {
      added =
          added.plus(
              GraphParts.ofOverride(index, grown.dimensions().get(index).overrides().size()));
      grown =
          OverrideEdits.add(
              grown,
              index,
              override
                  .withFrom(names.getOrDefault(Names.key(override.from()), override.from()))
                  .withTo(names.getOrDefault(Names.key(override.to()), override.to()))
                  .withWhen(
                      override.when().stream()
                          .map(tag -> known.find(tag).map(known::qualified).orElse(tag))
                          .toList()));
    }
    Map<String, NodeLayout.Position> places = new LinkedHashMap<>();
    Map<String, NodeLayout.Position> copied =
        positionsOf(source, !isPartial(), NodeLayout.read(content));
    double drop = dropBelow(graph, graph.dimensions().get(index), copied.values());
    copied.forEach(
        (node, at) ->
            places.put(
                names.getOrDefault(Names.key(node), node),
                new NodeLayout.Position(at.x(), at.y() + drop)));
    return new Pasted(NodeLayout.place(grown, grown.dimensions().get(index).name(), places), added);
  }

  /** Copies keep their shape, in a new row under the nodes that are there. */
  private static double dropBelow(
      EntityStateGraphDefinition graph,
      DimensionDefinition target,
      Collection<NodeLayout.Position> copies) {
    double top = copies.stream().mapToDouble(NodeLayout.Position::y).min().orElse(0);
    return positionsOf(target, true, NodeLayout.read(graph)).values().stream()
        .mapToDouble(at -> at.y() + 80 - top)
        .max()
        .orElse(0);
  }

  private static DimensionDefinition partOf(
      DimensionDefinition source, List<String> nodes, List<Integer> chosen) {
    List<String> tags = source.tags().stream().filter(nodes::contains).toList();
    Predicate<String> copied = end -> Names.indexOf(tags, end) >= 0;
    List<PolicyOverride> overrides = new ArrayList<>();
    for (int i = 0; i < source.overrides().size(); i++) {
      PolicyOverride override = source.overrides().get(i);
      List<String> ends = List.of(override.from(), override.to());
      boolean touches = ends.stream().anyMatch(copied);
      boolean inside = touches && ends.stream().allMatch(copied.or(DimensionEdits::isReserved));
      if (inside || (chosen.contains(i) && (touches || tags.isEmpty()))) {
        overrides.add(override);
      }
    }
    return source.withTags(tags).withOverrides(overrides);
  }

  private static Map<String, NodeLayout.Position> positionsOf(
      DimensionDefinition dimension, boolean withReserved, Map<String, NodeLayout.Position> all) {
    Map<String, NodeLayout.Position> positions = new LinkedHashMap<>();
    Stream.concat(
            withReserved ? Stream.of(PolicyOverride.NONE, PolicyOverride.ANY) : Stream.empty(),
            dimension.tags().stream())
        .forEach(
            node ->
                Optional.ofNullable(all.get(NodeLayout.key(dimension.name(), node)))
                    .ifPresent(at -> positions.put(node, at)));
    return positions;
  }
}
