package dev.segue.editor.graph.diagram;

import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A dimension's place in the diagram. Its methods answer in the diagram's coordinates.
 *
 * @param index the dimension's position, which is its precedence
 * @param originY what to add to the drawing's coordinates; x is the same in both
 * @param titleRight where the name in the header ends
 */
public record DimensionFrame(
    int index, Drawing drawing, Box box, double originY, double titleRight, boolean collapsed) {
  public static final double HEADER = 32;
  public static final double TITLE_LEFT = 28;
  static final double CHIP_WIDTH = 44;
  static final double CHIP_PITCH = 50;

  public String name() {
    return drawing.dimension().name();
  }

  /** Which of the theme's colours it has. */
  public int hue() {
    return drawing.hue();
  }

  public Box header() {
    return new Box(box.left(), box.top(), box.right(), box.top() + HEADER);
  }

  /** The triangle that collapses the frame. */
  public Box toggle() {
    return new Box(box.left(), box.top(), box.left() + TITLE_LEFT - 2, box.top() + HEADER);
  }

  public Box title() {
    return new Box(
        box.left() + TITLE_LEFT - 2, box.top() + 4, titleRight + 4, box.top() + HEADER - 2);
  }

  public Box addTagButton() {
    return chip(0);
  }

  /** {@code none} and {@code Any} wait in the header until an override uses them. */
  public List<NodeShape> dockedNodes() {
    List<NodeShape> docked = new ArrayList<>();
    for (String name : List.of(PolicyOverride.NONE, PolicyOverride.ANY)) {
      if (!collapsed && drawing.node(name).isEmpty()) {
        docked.add(new NodeShape(name, "", chip(docked.size() + 1)));
      }
    }
    return docked;
  }

  /** Where a node is, docked or not; empty while the frame is collapsed. */
  public Optional<Box> nodeBox(String name) {
    if (collapsed) {
      return Optional.empty();
    }
    return drawing
        .node(name)
        .map(node -> toDiagram(node.box()))
        .or(
            () ->
                dockedNodes().stream()
                    .filter(node -> Names.same(node.name(), name))
                    .map(NodeShape::box)
                    .findFirst());
  }

  public Box toDiagram(Box local) {
    return local.moved(0, originY);
  }

  public Box toLocal(Box area) {
    return area.moved(0, -originY);
  }

  public Point toLocal(Point point) {
    return point.plus(0, -originY);
  }

  /** The centre of each node that is not docked. */
  public Map<String, Point> centres() {
    Map<String, Point> centres = new LinkedHashMap<>();
    drawing.nodes().forEach(node -> centres.put(node.name(), node.box().centre()));
    return centres;
  }

  private Box chip(int slot) {
    double left = titleRight + 14 + slot * CHIP_PITCH;
    return new Box(left, box.top() + 8, left + CHIP_WIDTH, box.top() + 26);
  }
}
