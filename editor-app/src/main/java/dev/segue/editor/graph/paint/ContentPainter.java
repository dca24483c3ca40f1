package dev.segue.editor.graph.paint;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.Drawing;
import dev.segue.editor.graph.diagram.EdgeShape;
import dev.segue.editor.graph.diagram.FollowerShape;
import dev.segue.editor.graph.diagram.Hit;
import dev.segue.editor.graph.diagram.NodeShape;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.ui.Palette;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Paints one frame's edges, then its nodes, then its labels, in the drawing's own coordinates. */
final class ContentPainter {
  static final double NODE_RADIUS = 6;
  private static final double LEADER_FROM = 20;
  private static final double PORT_RADIUS = 4;
  private static final int MOST_CROWDED_EDGES = 400;
  private static final int MOST_SMOOTH_EDGES = 40;

  private final Pen pen;
  private final DimensionFrame frame;
  private final Picture picture;
  private final Palette palette;
  private final Box area;
  private final Set<String> selectedNodes;
  private final Set<Integer> selectedEdges;
  private final List<String> hoveredNodes;
  private final List<Integer> hoveredEdges;

  ContentPainter(Pen pen, DimensionFrame frame, Picture picture, Palette palette) {
    this.pen = pen;
    this.frame = frame;
    this.picture = picture;
    this.palette = palette;
    this.area = frame.toLocal(picture.view().visible());
    selectedNodes = Set.copyOf(picture.selected().nodesOf(frame.index()));
    selectedEdges = Set.copyOf(picture.selected().overridesOf(frame.index()));
    hoveredNodes = picture.hover().parts().nodesOf(frame.index());
    hoveredEdges = picture.hover().parts().overridesOf(frame.index());
  }

  void paint() {
    Drawing drawing = frame.drawing();
    if (drawing.nodes().isEmpty()) {
      pen.label(
          "Double-click to add a tag",
          drawing.bounds().centre().plus(frame.box().centre().x(), -6),
          palette.muted());
    }
    List<EdgeShape> edges = drawing.edgesIn(area);
    List<EdgeShape> plain = edges.stream().filter(edge -> !isMarked(edge)).toList();
    List<EdgeShape> marked = edges.stream().filter(this::isMarked).toList();
    // Hundreds of crossing lines say no more than a sample of them, and take far longer to draw.
    int stride = Integer.highestOneBit(2 * plain.size() / MOST_CROWDED_EDGES + 1);
    plain.stream()
        .filter(edge -> !drawing.isCrowded() || edge.override() % stride == 0)
        .forEach(edge -> paintLine(edge, edges.size() > MOST_SMOOTH_EDGES));
    marked.forEach(edge -> paintLine(edge, marked.size() > MOST_SMOOTH_EDGES));
    drawing.followers().forEach(this::paintFollower);
    drawing.nodesIn(area).forEach(this::paintNode);
    if (picture.view().showsDetail()) {
      // In a crowd nobody could tell which line a label is on.
      plain.stream().filter(edge -> !drawing.isCrowded()).forEach(this::paintLabel);
      marked.forEach(this::paintLabel);
    }
    marked.stream()
        .filter(edge -> isHovered(edge) || (isSelected(edge) && picture.selected().size() == 1))
        .forEach(this::paintEnds);
  }

  /** What is selected or found, over an overview. */
  void paintMarksOnly() {
    double margin = 1 / picture.view().zoom();
    for (String name : picture.selected().plus(picture.found()).nodesOf(frame.index())) {
      frame
          .drawing()
          .node(name)
          .ifPresent(node -> pen.fill(node.box().grown(margin), 0, palette.highlight()));
    }
  }

  private void paintLine(EdgeShape edge, boolean rough) {
    boolean selected = isSelected(edge);
    Color colour = lineColour(edge);
    Box label = edge.label();
    if (label != null
        && picture.view().showsDetail()
        && !frame.drawing().isCrowded()
        && !edge.curve().crosses(label.grown(LEADER_FROM))) {
      pen.dashedLine(label.centre(), edge.curve().at(0.5), colour);
    }
    double width = selected ? 2.2 : isHovered(edge) ? 2 : 1.3;
    if (rough) {
      pen.roughArrow(
          edge.curve(),
          colour,
          width,
          picture.view().showsDetail() && area.contains(edge.curve().end()));
    } else {
      pen.arrow(edge.curve(), colour, width, edge.onEvent());
    }
  }

  /** Dotted and square, since no change of tags makes it. */
  private void paintFollower(FollowerShape follower) {
    boolean hovered =
        picture.hover() instanceof Hit.OnFollower on && on.follower().equals(follower);
    Color colour = hovered ? palette.highlight() : palette.dimension(frame.hue());
    pen.dottedArrow(follower.curve(), colour);
    if (picture.view().showsDetail()) {
      pen.fill(follower.label(), 3, palette.wash(colour, 0.2));
      pen.label(follower.text(), follower.label().centre(), palette.text());
    }
  }

  private Color lineColour(EdgeShape edge) {
    if (isSelected(edge)) {
      return palette.highlight();
    }
    if (isMarked(edge)) {
      return rating(edge).map(rating -> rating.colour(palette)).orElse(palette.text());
    }
    Color resting =
        edge.onEvent()
            ? palette.muted().interpolate(palette.dimension(frame.hue()), 0.55)
            : palette.muted();
    Color colour = rating(edge).map(rating -> rating.colour(palette)).orElse(resting);
    return frame.drawing().isCrowded()
        ? DiagramPainter.frameFill(frame, palette).interpolate(colour, 0.3)
        : colour;
  }

  private void paintLabel(EdgeShape edge) {
    boolean selected = isSelected(edge);
    Box box =
        edge.label() == null && selected && picture.selected().size() == 1
            ? edge.labelAround(edge.curve().at(0.5), FontWidths.INSTANCE)
            : edge.label();
    if (box == null || !box.overlaps(area)) {
      return;
    }
    double radius = box.height() / 2;
    pen.fill(box, radius, selected ? palette.highlight() : palette.raised());
    if (!selected) {
      Color border =
          rating(edge)
              .map(rating -> rating.colour(palette))
              .orElse(isHovered(edge) ? palette.muted() : palette.border());
      pen.outline(box, radius, border, 1);
    }
    Color ink = selected ? palette.onEmphasis() : palette.text();
    double bolt = edge.onEvent() ? EdgeShape.BOLT_WIDTH : 0;
    if (edge.onEvent()) {
      pen.bolt(
          new Point(box.left() + 9, box.centre().y()),
          selected ? ink : palette.dimension(frame.hue()));
    }
    String text =
        FontWidths.fitted(edge.text(), box.width() - bolt - 16, FontWidths.INSTANCE::small);
    pen.text(
        text,
        box.centre().plus(bolt / 2, 0),
        selected ? FontWidths.SMALL_STRONG : FontWidths.SMALL,
        TextAlignment.CENTER,
        ink);
    rating(edge)
        .filter(rating -> !rating.mark().isEmpty())
        .ifPresent(
            rating -> {
              Point corner = new Point(box.right(), box.top());
              pen.dot(corner, 7, rating.colour(palette), palette.inset());
              pen.text(
                  rating.mark(),
                  corner,
                  FontWidths.SMALL_STRONG,
                  TextAlignment.CENTER,
                  palette.inset());
            });
  }

  private void paintEnds(EdgeShape edge) {
    pen.dot(edge.curve().start(), 3.5, palette.inset(), palette.highlight());
    if (picture.hover() instanceof Hit.OnEdge on
        && on.part() == Hit.EdgePart.END
        && isHovered(edge)) {
      pen.dot(edge.curve().end(), 3.5, palette.inset(), palette.highlight());
    }
  }

  private void paintNode(NodeShape node) {
    Box box = node.box();
    GraphParts.NodeRef ref = new GraphParts.NodeRef(frame.index(), node.name());
    boolean dimmed = !picture.found().isEmpty() && !picture.found().nodes().contains(ref);
    boolean hovered = hoveredNodes.contains(node.name());
    double radius = node.isTag() ? NODE_RADIUS : box.height() / 2;
    pen.fill(box, radius, dimmed ? DiagramPainter.frameFill(frame, palette) : palette.raised());
    pen.outline(box, radius, hovered ? palette.muted() : palette.border(), 1);
    if (selectedNodes.contains(node.name())) {
      pen.outline(box.grown(3.5), radius + 3.5, palette.highlight(), 1.5);
    }
    Color faint = palette.role("fg-subtle");
    if (node.isTag()) {
      paintNames(node, dimmed ? faint : palette.text(), dimmed ? faint : palette.muted());
    } else {
      pen.label(OverrideEdits.endName(node.name()), box.centre(), dimmed ? faint : palette.muted());
    }
    if (hovered) {
      Point centre = box.centre();
      for (Point port :
          List.of(new Point(box.left() - 1, centre.y()), new Point(box.right() + 1, centre.y()))) {
        pen.dot(port, PORT_RADIUS, palette.inset(), palette.dimension(frame.hue()));
      }
    }
  }

  private void paintNames(NodeShape node, Color title, Color caption) {
    Box box = node.box();
    double room = box.width() - 2 * NodeShape.PADDING;
    Point left = new Point(box.left() + NodeShape.PADDING, box.centre().y());
    boolean detail = picture.view().showsDetail();
    pen.text(
        FontWidths.fitted(endOfPath(node.name(), room), room, FontWidths.INSTANCE::title),
        left.plus(0, detail ? -8 : 0),
        FontWidths.TITLE,
        TextAlignment.LEFT,
        title);
    if (detail) {
      pen.text(
          FontWidths.fitted(node.caption(), room, FontWidths.INSTANCE::small),
          left.plus(0, 8),
          FontWidths.SMALL,
          TextAlignment.LEFT,
          caption);
    }
  }

  /** Of a name such as "Climb/Hang/Hop left", the end says most. */
  private static String endOfPath(String name, double room) {
    String shown = name;
    for (int slash = name.indexOf('/');
        slash >= 0 && FontWidths.INSTANCE.title(shown) > room + 0.5;
        slash = name.indexOf('/', slash + 1)) {
      shown = "…" + name.substring(slash);
    }
    return shown;
  }

  private Optional<TransitionHeat.Rating> rating(EdgeShape edge) {
    return picture.heat().of(frame.name(), edge.from().name(), edge.to().name());
  }

  /** Drawn on top and brighter: what is chosen, and the edges of the node in question. */
  private boolean isMarked(EdgeShape edge) {
    return isSelected(edge)
        || isHovered(edge)
        || isInQuestion(edge.from())
        || isInQuestion(edge.to());
  }

  private boolean isInQuestion(NodeShape node) {
    return hoveredNodes.contains(node.name())
        || (picture.selected().size() == 1 && selectedNodes.contains(node.name()));
  }

  private boolean isSelected(EdgeShape edge) {
    return selectedEdges.contains(edge.override());
  }

  private boolean isHovered(EdgeShape edge) {
    return hoveredEdges.contains(edge.override());
  }
}
