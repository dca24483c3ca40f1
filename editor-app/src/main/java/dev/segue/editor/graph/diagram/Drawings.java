package dev.segue.editor.graph.diagram;

import dev.segue.editor.document.edits.Hues;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import dev.segue.tools.layout.NodeLayout;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Makes the drawing of each dimension, and makes it again only when the dimension changes. Nodes
 * that the file does not place get places that are remembered here, so an edit never shuffles them
 * and automatic layout never changes the file.
 */
public final class Drawings {
  private final TextWidths widths;
  private final Map<String, Point> automatic = new HashMap<>();
  private final Set<String> provisional = new HashSet<>();
  private Map<String, Drawing> cache = Map.of();

  public Drawings(TextWidths widths) {
    this.widths = widths;
  }

  /** {@code captions} gives the caption for a dimension's name and a tag. */
  public List<Drawing> of(
      EntityStateGraphDefinition graph,
      BiFunction<String, String, String> captions,
      Function<DimensionDefinition, List<FollowerShape.Link>> followers) {
    Map<String, NodeLayout.Position> stored = NodeLayout.read(graph);
    Map<String, Drawing> made = new HashMap<>();
    List<Drawing> drawings = new ArrayList<>();
    List<Integer> hues = Hues.of(graph);
    for (DimensionDefinition dimension : graph.dimensions()) {
      List<NodeShape> nodes = placedNodes(dimension, stored, captions);
      int hue = hues.get(drawings.size());
      List<FollowerShape.Link> links = followers.apply(dimension);
      Drawing old = cache.get(dimension.name());
      boolean unchanged =
          old != null
              && old.dimension().equals(dimension)
              && old.hue() == hue
              && old.nodes().equals(nodes)
              && old.links().equals(links);
      Drawing drawing =
          old != null && unchanged ? old : new Drawing(dimension, hue, nodes, links, widths);
      made.put(dimension.name(), drawing);
      drawings.add(drawing);
    }
    cache = made;
    return drawings;
  }

  /** The drawings that stand in rows until ELK has laid them out. Each is handed out once. */
  public List<Drawing> takeProvisional() {
    List<Drawing> waiting =
        provisional.stream()
            .map(cache::get)
            .filter(Objects::nonNull)
            .filter(Drawing::suitsLayers)
            .toList();
    provisional.clear();
    return waiting;
  }

  /** Gives places to nodes, for as long as the file gives them none. */
  public void suggest(String dimension, Map<String, Point> centres) {
    centres.forEach((node, centre) -> automatic.put(NodeLayout.key(dimension, node), centre));
  }

  private List<NodeShape> placedNodes(
      DimensionDefinition dimension,
      Map<String, NodeLayout.Position> stored,
      BiFunction<String, String, String> captions) {
    List<NodeShape> sized =
        nodeNames(dimension).stream()
            .map(
                name ->
                    NodeShape.at(Point.ZERO, name, captions.apply(dimension.name(), name), widths))
            .toList();
    Map<String, NodeShape> placed = new HashMap<>();
    for (NodeShape node : sized) {
      String key = NodeLayout.key(dimension.name(), node.name());
      NodeLayout.Position position = stored.get(key);
      Point centre = position != null ? new Point(position.x(), position.y()) : automatic.get(key);
      if (centre != null) {
        placed.put(node.name(), node.centredAt(centre));
      }
    }
    Map<String, Point> rows = Map.of();
    if (placed.isEmpty()) {
      rows = RowLayout.of(sized, !dimension.overrides().isEmpty());
      provisional.add(dimension.name());
    }
    List<NodeShape> nodes = new ArrayList<>();
    for (NodeShape node : sized) {
      NodeShape shape = placed.get(node.name());
      if (shape == null) {
        Point inRow = rows.get(node.name());
        Point centre =
            inRow != null ? inRow : RowLayout.freePlace(node, List.copyOf(placed.values()));
        suggest(dimension.name(), Map.of(node.name(), centre));
        shape = node.centredAt(centre);
        placed.put(node.name(), shape);
      }
      nodes.add(shape);
    }
    return nodes;
  }

  /** {@code none} and {@code *} if an override uses them, then each tag once. */
  private static List<String> nodeNames(DimensionDefinition dimension) {
    Set<String> ends = new HashSet<>();
    for (PolicyOverride override : dimension.overrides()) {
      ends.add(Names.key(override.from()));
      ends.add(Names.key(override.to()));
    }
    Set<String> seen = new HashSet<>(List.of(PolicyOverride.NONE, PolicyOverride.ANY));
    List<String> names =
        new ArrayList<>(
            Stream.of(PolicyOverride.NONE, PolicyOverride.ANY).filter(ends::contains).toList());
    for (String tag : dimension.tags()) {
      if (seen.add(Names.key(tag))) {
        names.add(tag);
      }
    }
    return names;
  }
}
