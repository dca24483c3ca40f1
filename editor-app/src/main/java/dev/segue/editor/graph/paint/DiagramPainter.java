package dev.segue.editor.graph.paint;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.Hit;
import dev.segue.editor.graph.diagram.NodeShape;
import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.ui.Palette;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.text.Numbers;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Paints the frames that are in view. Its work depends on the view, not on the graph's size. */
public final class DiagramPainter {
  private static final double RADIUS = 8;

  private final Canvas canvas;
  private final Pen pen;
  private final Overviews overviews = new Overviews();

  public DiagramPainter(Canvas canvas) {
    this.canvas = canvas;
    this.pen = new Pen(canvas.getGraphicsContext2D());
  }

  /** Paints the picture, and then lets {@code overlay} draw in the diagram's coordinates. */
  public void paint(Picture picture, Consumer<Pen> overlay) {
    Palette palette = Palette.current();
    GraphicsContext g = canvas.getGraphicsContext2D();
    PanZoom view = picture.view();
    g.setTransform(1, 0, 0, 1, 0, 0);
    g.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    Point shift = view.pixelShift();
    for (DimensionFrame frame : picture.diagram().frames()) {
      if (frame.box().overlaps(view.visible())) {
        g.setTransform(view.zoom(), 0, 0, view.zoom(), shift.x(), shift.y());
        paintFrame(frame, picture, palette);
        g.translate(0, frame.originY());
        if (!frame.collapsed()) {
          paintContent(frame, picture, palette);
        }
      }
    }
    g.setTransform(view.zoom(), 0, 0, view.zoom(), shift.x(), shift.y());

    overlay.accept(pen);
  }

  private void paintContent(DimensionFrame frame, Picture picture, Palette palette) {
    ContentPainter content = new ContentPainter(pen, frame, picture, palette);
    if (picture.view().showsOverview()) {
      overviews.paint(canvas.getGraphicsContext2D(), frame, picture, palette);
      content.paintMarksOnly();
    } else {
      content.paint();
    }
  }

  private void paintFrame(DimensionFrame frame, Picture picture, Palette palette) {
    Color hue = palette.dimension(frame.hue());
    PanZoom view = picture.view();
    boolean selected = picture.selected().dimensions().contains(frame.index());
    // A rounded box far larger than the canvas is slow to rasterize, so it is cut to the view.
    Box box = frame.box().within(view.visible().grown(4 * RADIUS / view.zoom()));
    double hairline = Math.max(1, 1 / view.zoom());
    pen.fill(box, RADIUS, frameFill(frame, palette));
    pen.outline(
        box,
        RADIUS,
        selected ? palette.highlight() : palette.wash(hue, 0.62),
        (selected ? 2 : 1) * hairline);
    if (view.showsOverview()) {
      paintLargeTitle(frame, view, hue);
    } else if (frame.header().overlaps(view.visible())) {
      paintHeader(frame, picture, palette);
    }
  }

  static Color frameFill(DimensionFrame frame, Palette palette) {
    Color paper = palette.inset().getBrightness() > 0.5 ? palette.background() : palette.inset();
    return paper.interpolate(palette.dimension(frame.hue()), 0.05);
  }

  private void paintLargeTitle(DimensionFrame frame, PanZoom view, Color hue) {
    if (frame.box().height() * view.zoom() > 22) {
      GraphicsContext g = canvas.getGraphicsContext2D();
      g.save();
      g.translate(frame.box().left(), frame.box().top());
      g.scale(1 / view.zoom(), 1 / view.zoom());
      pen.text(frame.name(), new Point(-6, 9), FontWidths.SMALL_STRONG, TextAlignment.RIGHT, hue);
      g.restore();
    }
  }

  private void paintHeader(DimensionFrame frame, Picture picture, Palette palette) {
    Color hue = palette.dimension(frame.hue());
    Hit hover =
        picture.hover().parts().dimensionsTouched().contains(frame.index())
            ? picture.hover()
            : Hit.Outside.NOTHING;
    Point start = new Point(frame.box().left(), frame.box().top() + 17);
    Point mark = start.plus(16, 0);
    pen.polygon(
        frame.collapsed()
            ? List.of(mark.plus(-2, -4), mark.plus(3, 0), mark.plus(-2, 4))
            : List.of(mark.plus(-4, -2), mark.plus(4, -2), mark.plus(0, 3)),
        hover.isOn(Hit.FramePart.TOGGLE) ? palette.text() : palette.wash(hue, 0.7));
    String title = (frame.index() + 1) + "  " + frame.name();
    title = FontWidths.fitted(title, frame.title().width(), FontWidths.INSTANCE::title);
    pen.text(
        title, start.plus(DimensionFrame.TITLE_LEFT, 0), FontWidths.TITLE, TextAlignment.LEFT, hue);
    pen.text(
        frame.drawing().summary(),
        new Point(frame.box().right() - 14, start.y()),
        FontWidths.SMALL,
        TextAlignment.RIGHT,
        palette.muted());
    Color quiet = palette.role("fg-subtle");
    if (frame.collapsed()) {
      DimensionDefinition dimension = frame.drawing().dimension();
      String counts =
          Numbers.count(dimension.tags().size(), "tag")
              + ", "
              + Numbers.count(dimension.overrides().size(), "override");
      pen.text(
          counts,
          new Point(frame.addTagButton().left(), start.y()),
          FontWidths.SMALL,
          TextAlignment.LEFT,
          quiet);
      return;
    }
    boolean adds = hover.isOn(Hit.FramePart.ADD_TAG);
    if (adds) {
      pen.fill(frame.addTagButton(), 5, palette.role("bg-hover"));
    }
    pen.label("+ Tag", frame.addTagButton().centre(), adds ? palette.text() : quiet);
    for (NodeShape docked : frame.dockedNodes()) {
      GraphParts node = GraphParts.ofNode(frame.index(), docked.name());
      boolean marked = picture.selected().containsAll(node) || hover.parts().containsAll(node);
      pen.outline(
          docked.box(),
          docked.box().height() / 2,
          marked ? palette.highlight() : palette.border(),
          1);
      pen.label(
          OverrideEdits.endName(docked.name()),
          docked.box().centre(),
          marked ? palette.text() : quiet);
    }
  }
}
