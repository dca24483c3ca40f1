package dev.segue.editor.graph.diagram;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.Trigger;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** One dimension's nodes and edges, in its own coordinates. It never changes once it is made. */
public final class Drawing {
  /** Past this many overrides, an edge is drawn only where an end or its label is in view. */
  static final int CROWD = 200;

  private static final int MOST_LAYERED_NODES = 120;

  private final DimensionDefinition dimension;
  private final int hue;
  private final List<NodeShape> nodes;
  private final List<EdgeShape> edges;
  private final Map<String, NodeShape> nodesByKey = new HashMap<>();
  private final Map<Integer, EdgeShape> edgesByOverride = new HashMap<>();
  private final Set<List<String>> joined = new HashSet<>();
  private final BoxIndex nodeIndex = new BoxIndex();
  private final BoxIndex edgeIndex = new BoxIndex();
  private final List<FollowerShape.Link> links;
  private final List<FollowerShape> followers;
  private final Box bounds;
  private final String summary;

  Drawing(
      DimensionDefinition dimension,
      int hue,
      List<NodeShape> nodes,
      List<FollowerShape.Link> links,
      TextWidths widths) {
    this.links = links;
    this.dimension = dimension;
    this.hue = hue;
    this.nodes = List.copyOf(nodes);
    this.summary = PolicyText.of(dimension);
    for (int i = 0; i < nodes.size(); i++) {
      nodesByKey.put(Names.key(nodes.get(i).name()), nodes.get(i));
      nodeIndex.add(i, nodes.get(i).box());
    }
    for (PolicyOverride override : dimension.overrides()) {
      joined.add(List.of(Names.key(override.from()), Names.key(override.to())));
    }
    edges = new LabelPlacer(nodes, routeEdges(), widths, isCrowded()).placeAll();
    for (int i = 0; i < edges.size(); i++) {
      EdgeShape edge = edges.get(i);
      edgesByOverride.put(edge.override(), edge);
      edgeIndex.add(i, edge.from().box());
      edgeIndex.add(i, edge.to().box());
      if (edge.label() != null) {
        edgeIndex.add(i, edge.label());
      }
    }
    followers =
        links.isEmpty()
            ? List.of()
            : FollowerShape.place(
                links,
                this::node,
                Stream.concat(
                        nodes.stream().map(NodeShape::box),
                        edges.stream().map(EdgeShape::label).filter(Objects::nonNull))
                    .toList(),
                widths);
    bounds =
        Stream.of(
                nodes.stream().map(NodeShape::box),
                edges.stream().map(EdgeShape::bounds),
                followers.stream().map(FollowerShape::label))
            .flatMap(boxes -> boxes)
            .reduce(Box::union)
            .orElse(Box.around(Point.ZERO, NodeShape.LEAST_WIDTH, NodeShape.HEIGHT));
  }

  /** With some nodes moved, and all that joins them drawn again. */
  public Drawing moved(Set<String> names, Point by, TextWidths widths) {
    List<NodeShape> shifted =
        nodes.stream()
            .map(
                node ->
                    names.contains(node.name())
                        ? node.centredAt(node.box().centre().plus(by))
                        : node)
            .toList();
    return new Drawing(dimension, hue, shifted, links, widths);
  }

  public DimensionDefinition dimension() {
    return dimension;
  }

  public int hue() {
    return hue;
  }

  /** The dimension's own timing in words. */
  public String summary() {
    return summary;
  }

  public List<NodeShape> nodes() {
    return nodes;
  }

  public List<EdgeShape> edges() {
    return edges;
  }

  public List<FollowerShape> followers() {
    return followers;
  }

  List<FollowerShape.Link> links() {
    return links;
  }

  public Box bounds() {
    return bounds;
  }

  public boolean isCrowded() {
    return dimension.overrides().size() > CROWD;
  }

  /** Layers need edges, and say nothing about a tangle, on which ELK would take minutes. */
  public boolean suitsLayers() {
    return !edges.isEmpty() && nodes.size() <= MOST_LAYERED_NODES && !isCrowded();
  }

  public Optional<NodeShape> node(String name) {
    return Optional.ofNullable(nodesByKey.get(Names.key(name)));
  }

  /** Empty for an override that names a tag which the dimension lacks. */
  public Optional<EdgeShape> edge(int override) {
    return Optional.ofNullable(edgesByOverride.get(override));
  }

  public List<NodeShape> nodesIn(Box area) {
    return nodeIndex.within(area).stream().mapToObj(nodes::get).toList();
  }

  /** The edges worth drawing when this area is in view. */
  public List<EdgeShape> edgesIn(Box area) {
    return isCrowded()
        ? edgeIndex.within(area).stream().mapToObj(edges::get).toList()
        : edges.stream().filter(edge -> edge.bounds().grown(1).overlaps(area)).toList();
  }

  /** The way that a new edge between two nodes would take. */
  public Optional<Curve> route(String from, String to) {
    NodeShape start = nodesByKey.get(Names.key(from));
    NodeShape end = nodesByKey.get(Names.key(to));
    return start == null || end == null
        ? Optional.empty()
        : Optional.of(router().route(start, end));
  }

  private EdgeRouter router() {
    return new EdgeRouter(nodes, nodeIndex, joined, !isCrowded());
  }

  private List<EdgeShape> routeEdges() {
    EdgeRouter router = router();
    Trigger inherited =
        dimension.policy().orElse(TransitionPolicy.fallbackFor(dimension.name())).trigger();
    List<EdgeShape> routed = new ArrayList<>();
    for (int i = 0; i < dimension.overrides().size(); i++) {
      PolicyOverride override = dimension.overrides().get(i);
      NodeShape from = nodesByKey.get(Names.key(override.from()));
      NodeShape to = nodesByKey.get(Names.key(override.to()));
      if (from != null && to != null) {
        Trigger own = override.policy().trigger();
        boolean onEvent = (own != null ? own : inherited) == Trigger.OnEvent;
        routed.add(
            new EdgeShape(
                i, from, to, router.route(from, to), onEvent, PolicyText.of(override), null));
      }
    }
    return routed;
  }
}
