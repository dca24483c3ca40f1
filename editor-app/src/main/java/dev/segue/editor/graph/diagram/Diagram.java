package dev.segue.editor.graph.diagram;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The frames of a graph, stacked in order of precedence and all equally wide. */
public record Diagram(List<DimensionFrame> frames, Box bounds) {
  public static final Diagram EMPTY = new Diagram(List.of(), new Box(0, 0, 0, 0));

  private static final double GAP = 8;
  private static final double SIDE = 18;
  private static final double ABOVE = 2;
  private static final double BELOW = 12;

  /**
   * Stacks drawings.
   *
   * @param collapsed the {@link Names#key} of each dimension that shows only its header
   * @param air extra room above and below each drawing
   */
  public static Diagram stack(
      List<Drawing> drawings,
      Set<String> collapsed,
      double leastWidth,
      double air,
      TextWidths widths) {
    Box content =
        drawings.stream()
            .map(Drawing::bounds)
            .reduce(Box::union)
            .orElse(Box.around(Point.ZERO, 0, 0));
    double width = Math.max(leastWidth, content.width() + 2 * SIDE);
    for (Drawing drawing : drawings) {
      double header =
          titleWidth(drawing, widths)
              + 3 * DimensionFrame.CHIP_PITCH
              + widths.small(drawing.summary())
              + 40;
      width = Math.max(width, header);
    }
    width = Math.ceil(width);
    double left = Math.rint(content.centre().x() - width / 2);
    List<DimensionFrame> frames = new ArrayList<>();
    double top = 0;
    for (Drawing drawing : drawings) {
      boolean shut = collapsed.contains(Names.key(drawing.dimension().name()));
      double height =
          DimensionFrame.HEADER + (shut ? 2 : ABOVE + drawing.bounds().height() + BELOW + 2 * air);
      Box box = new Box(left, top, left + width, top + Math.ceil(height));
      double originY =
          Math.rint(top + DimensionFrame.HEADER + ABOVE + air - drawing.bounds().top());
      frames.add(
          new DimensionFrame(
              frames.size(), drawing, box, originY, left + titleWidth(drawing, widths), shut));
      top = box.bottom() + GAP;
    }
    return new Diagram(List.copyOf(frames), new Box(left, 0, left + width, Math.max(0, top - GAP)));
  }

  /** With one frame's drawing replaced and nothing else moved, as during a drag. */
  public Diagram with(int index, Drawing drawing) {
    DimensionFrame old = frames.get(index);
    Box needed = old.toDiagram(drawing.bounds());
    Box box =
        old.box()
            .union(
                new Box(
                    needed.left() - SIDE,
                    needed.top() - ABOVE - DimensionFrame.HEADER,
                    needed.right() + SIDE,
                    needed.bottom() + BELOW));
    List<DimensionFrame> changed = new ArrayList<>(frames);
    changed.set(
        index,
        new DimensionFrame(
            index,
            drawing,
            box,
            old.originY(),
            old.titleRight() + box.left() - old.box().left(),
            false));
    return new Diagram(List.copyOf(changed), bounds);
  }

  public Optional<DimensionFrame> frameAt(Point point) {
    return frames.stream().filter(frame -> frame.box().contains(point)).findFirst();
  }

  /** The box round some parts; a part of a collapsed frame counts as its frame. */
  public Optional<Box> boundsOf(GraphParts parts) {
    Stream<Box> dimensions = parts.dimensions().stream().map(index -> frames.get(index).box());
    Stream<Box> nodes =
        parts.nodes().stream()
            .map(
                node -> {
                  DimensionFrame frame = frames.get(node.dimension());
                  return frame.nodeBox(node.name()).orElse(frame.box());
                });
    Stream<Box> edges =
        parts.overrides().stream()
            .map(
                override -> {
                  DimensionFrame frame = frames.get(override.dimension());
                  return frame
                      .drawing()
                      .edge(override.index())
                      .filter(edge -> !frame.collapsed())
                      .map(edge -> frame.toDiagram(edge.bounds()))
                      .orElse(frame.header());
                });
    return Stream.of(dimensions, nodes, edges).flatMap(boxes -> boxes).reduce(Box::union);
  }

  /**
   * The nodes that an area touches, and the edges whose label it touches or that it holds whole.
   */
  public GraphParts partsIn(Box area) {
    Set<GraphParts.NodeRef> nodes = new LinkedHashSet<>();
    Set<GraphParts.OverrideRef> overrides = new LinkedHashSet<>();
    for (DimensionFrame frame : frames) {
      if (!frame.collapsed() && frame.box().overlaps(area)) {
        Box local = frame.toLocal(area);
        frame
            .drawing()
            .nodesIn(local)
            .forEach(node -> nodes.add(new GraphParts.NodeRef(frame.index(), node.name())));
        frame.drawing().edgesIn(local).stream()
            .filter(
                edge ->
                    local.contains(edge.curve().bounds())
                        || (edge.label() != null && edge.label().overlaps(local)))
            .forEach(
                edge -> overrides.add(new GraphParts.OverrideRef(frame.index(), edge.override())));
      }
    }
    return new GraphParts(Set.of(), nodes, overrides);
  }

  private static double titleWidth(Drawing drawing, TextWidths widths) {
    return DimensionFrame.TITLE_LEFT + 20 + Math.min(260, widths.title(drawing.dimension().name()));
  }
}
