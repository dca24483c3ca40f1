package dev.segue.editor.graph.paint;

import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.Curve;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.Drawing;
import dev.segue.editor.graph.diagram.EdgeShape;
import dev.segue.editor.graph.diagram.NodeShape;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.ui.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Group;
import javafx.scene.paint.Color;
import javafx.scene.shape.LineTo;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import javafx.scene.shape.PathElement;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.StrokeLineCap;
import javafx.scene.text.Text;

/**
 * One dimension's marks for the playhead: a ring on the active tag, a bar and a lit edge for the
 * running fade, and a dashed arrow to the tag that waits. They are shapes over the canvas, so that
 * playing repaints only the few pixels that change.
 */
public final class LiveMarks extends Group {
  private static final double SAMPLE = 3;

  private final Rectangle ring = new Rectangle();
  private final Rectangle bar = new Rectangle();
  private final Path fadeLine = new Path();
  private final Polygon fadeHead = new Polygon();
  private final Rectangle waitRing = new Rectangle();
  private final Rectangle waitPaper = new Rectangle();
  private final Text waitText = new Text();
  private final Path waitLine = new Path();
  private final Polygon waitHead = new Polygon();
  private List<Object> shown = List.of();
  private double barLength;

  public LiveMarks() {
    fadeLine.setStrokeWidth(2.2);
    waitLine.setStrokeWidth(1.8);
    waitLine.getStrokeDashArray().setAll(5.0, 4.0);
    waitLine.setStrokeLineCap(StrokeLineCap.BUTT);
    waitText.setFont(FontWidths.SMALL);
    bar.setArcWidth(3);
    bar.setArcHeight(3);
    getChildren()
        .addAll(fadeLine, fadeHead, waitLine, waitHead, ring, bar, waitPaper, waitText, waitRing);
    setAutoSizeChildren(false);
  }

  public void show(DimensionFrame frame, LiveState state) {
    Palette palette = Palette.current();
    LiveState.Fade fade = state.fade();
    LiveState.Wait wait = state.waiting();
    List<Object> shape =
        List.of(
            frame,
            palette,
            state.active(),
            fade == null ? "" : List.of(fade.from(), fade.override()),
            wait == null ? "" : wait.to());
    if (!shape.equals(shown)) {
      shown = shape;
      getChildren().forEach(mark -> mark.setVisible(false));
      frame.nodeBox(state.active()).ifPresent(box -> place(frame, state, box, palette));
    }
    if (fade != null) {
      bar.setWidth(Math.max(2, Math.rint(barLength * fade.progress())));
    }
    if (wait != null) {
      waitText.setText(
          FontWidths.fitted(wait.text(), waitPaper.getWidth(), FontWidths.INSTANCE::small));
    }
  }

  private void place(DimensionFrame frame, LiveState state, Box active, Palette palette) {
    Color hue = palette.dimension(frame.hue());
    surround(ring, active, hue);
    LiveState.Fade fade = state.fade();
    if (fade != null) {
      barLength = active.width() - 2 * 8;
      cover(
          bar,
          new Box(active.left() + 8, active.bottom() - 7, active.right() - 8, active.bottom() - 4),
          hue);
      bar.setVisible(active.height() >= NodeShape.HEIGHT);
      frame
          .drawing()
          .edge(fade.override())
          .map(edge -> edge.curve().moved(frame.originY()))
          .or(() -> way(frame, fade.from(), state.active()))
          .ifPresent(curve -> trace(fadeLine, fadeHead, curve, frame, hue));
    }
    LiveState.Wait wait = state.waiting();
    Box asked = wait == null ? null : frame.nodeBox(wait.to()).orElse(null);
    if (wait != null && asked != null) {
      surround(waitRing, asked, palette.warning());
      way(frame, state.active(), wait.to())
          .ifPresent(curve -> trace(waitLine, waitHead, curve, frame, palette.warning()));
      // A pill has no caption to replace, so the text goes in the active tag, which is what it
      // waits on.
      Box host = asked.height() >= NodeShape.HEIGHT ? asked : active;
      double left = host.left() + NodeShape.PADDING;
      cover(
          waitPaper,
          new Box(left - 1, host.centre().y() + 1, host.right() - 3, host.bottom() - 7),
          palette.raised());
      waitText.setX(left);
      waitText.setY(host.centre().y() + 12);
      waitText.setFill(palette.warning());
      waitText.setVisible(true);
    }
  }

  /** Along the override of this change if it has one, and otherwise round the nodes in between. */
  private static Optional<Curve> way(DimensionFrame frame, String from, String to) {
    Drawing drawing = frame.drawing();
    return drawing
        .edge(OverrideEdits.indexOf(drawing.dimension(), from, to))
        .map(EdgeShape::curve)
        .or(() -> drawing.route(from, to))
        .map(curve -> curve.moved(frame.originY()))
        .or(
            () ->
                frame
                    .nodeBox(from)
                    .flatMap(start -> frame.nodeBox(to).map(end -> Curve.between(start, end, 0))));
  }

  /** The line passes under labels, as the edge below it does. */
  private static void trace(
      Path line, Polygon head, Curve curve, DimensionFrame frame, Color colour) {
    List<Box> labels =
        frame.drawing().edgesIn(frame.toLocal(curve.bounds().grown(1))).stream()
            .map(EdgeShape::label)
            .filter(Objects::nonNull)
            .map(frame::toDiagram)
            .toList();
    int steps = (int) Math.min(400, 4 + curve.start().distanceTo(curve.end()) / SAMPLE);
    List<PathElement> elements = new ArrayList<>();
    boolean drawing = false;
    for (int i = 0; i <= steps; i++) {
      Point at = curve.at(i / (double) steps);
      boolean hidden =
          at.distanceTo(curve.end()) < Pen.HEAD_LENGTH - 4
              || labels.stream().anyMatch(label -> label.contains(at));
      if (!hidden) {
        elements.add(drawing ? new LineTo(at.x(), at.y()) : new MoveTo(at.x(), at.y()));
      }
      drawing = !hidden;
    }
    line.getElements().setAll(elements);
    line.setStroke(colour);
    line.setVisible(true);
    head.getPoints()
        .setAll(
            Pen.head(curve.end(), curve.heading(1)).stream()
                .flatMap(corner -> Stream.of(corner.x(), corner.y()))
                .toList());
    head.setFill(colour);
    head.setStroke(colour);
    head.setVisible(true);
  }

  private static void surround(Rectangle ring, Box box, Color colour) {
    boolean isTag = box.height() >= NodeShape.HEIGHT;
    cover(ring, box.grown(-0.5), Color.TRANSPARENT);
    ring.setArcWidth(isTag ? 2 * ContentPainter.NODE_RADIUS : box.height());
    ring.setArcHeight(ring.getArcWidth());
    ring.setStroke(colour);
    ring.setStrokeWidth(isTag ? 2 : 1.2);
  }

  private static void cover(Rectangle shape, Box box, Color colour) {
    shape.setX(box.left());
    shape.setY(box.top());
    shape.setWidth(box.width());
    shape.setHeight(box.height());
    shape.setFill(colour);
    shape.setVisible(true);
  }
}
