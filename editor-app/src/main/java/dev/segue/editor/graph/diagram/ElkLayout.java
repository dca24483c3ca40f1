package dev.segue.editor.graph.diagram;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.LayeredMetaDataProvider;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/**
 * Lays out a dimension from left to right with ELK. It is slow to load, so keep it off the UI
 * thread.
 */
public final class ElkLayout {
  private static final double LAYER_GAP = 104;
  private static final double WIDEST_STRETCH = 1.5;

  static {
    LayoutMetaDataService.getInstance()
        .registerLayoutMetaDataProviders(new LayeredMetaDataProvider());
  }

  private ElkLayout() {}

  /** A centre for each node. Nodes that no edge touches go beside or below the others. */
  public static synchronized Map<String, Point> of(Drawing drawing) {
    if (!drawing.suitsLayers()) {
      return RowLayout.of(drawing.nodes(), !drawing.edges().isEmpty());
    }
    ElkNode root = ElkGraphUtil.createGraph();
    root.setProperty(LayeredOptions.DIRECTION, Direction.RIGHT);
    root.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.POLYLINE);
    root.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.NETWORK_SIMPLEX);
    root.setProperty(LayeredOptions.SEPARATE_CONNECTED_COMPONENTS, false);
    root.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, LAYER_GAP);
    root.setProperty(LayeredOptions.SPACING_NODE_NODE, 36.0);
    root.setProperty(LayeredOptions.SPACING_EDGE_NODE, 16.0);
    Map<NodeShape, ElkNode> joined = addJoinedNodes(drawing, root);
    new LayeredLayoutProvider().layout(root, new BasicProgressMonitor());

    boolean whole = joined.size() == drawing.nodes().size();
    double stretch =
        whole ? Math.max(1, Math.min(WIDEST_STRETCH, (RowLayout.WIDTH - 40) / root.getWidth())) : 1;
    List<NodeShape> placed = new ArrayList<>();
    joined.forEach(
        (shape, node) ->
            placed.add(
                shape.centredAt(
                    new Point(
                        (node.getX() + node.getWidth() / 2) * stretch,
                        node.getY() + node.getHeight() / 2))));
    for (NodeShape loose : drawing.nodes()) {
      if (!joined.containsKey(loose)) {
        placed.add(loose.centredAt(RowLayout.freePlace(loose, placed)));
      }
    }
    Point middle = placed.stream().map(NodeShape::box).reduce(Box::union).orElseThrow().centre();
    Map<String, Point> centres = new LinkedHashMap<>();
    placed.forEach(
        node -> centres.put(node.name(), Snap.toGrid(node.box().centre().minus(middle))));
    return centres;
  }

  /**
   * Each joined pair gets one edge, in the order of the tags, so the picture reads as the list
   * does.
   */
  private static Map<NodeShape, ElkNode> addJoinedNodes(Drawing drawing, ElkNode root) {
    List<NodeShape> order = drawing.nodes();
    Map<NodeShape, ElkNode> nodes = new LinkedHashMap<>();
    for (NodeShape shape : order) {
      if (drawing.edges().stream()
          .anyMatch(edge -> edge.from().equals(shape) || edge.to().equals(shape))) {
        ElkNode node = ElkGraphUtil.createNode(root);
        node.setDimensions(shape.box().width(), shape.box().height());
        nodes.put(shape, node);
      }
    }
    Set<List<Integer>> pairs = new HashSet<>();
    for (EdgeShape edge : drawing.edges()) {
      int first = Math.min(order.indexOf(edge.from()), order.indexOf(edge.to()));
      int second = Math.max(order.indexOf(edge.from()), order.indexOf(edge.to()));
      if (first != second && pairs.add(List.of(first, second))) {
        ElkGraphUtil.createSimpleEdge(nodes.get(order.get(first)), nodes.get(order.get(second)));
      }
    }
    return nodes;
  }
}
