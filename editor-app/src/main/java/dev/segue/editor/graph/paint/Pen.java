package dev.segue.editor.graph.paint;

import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.Curve;
import dev.segue.editor.graph.diagram.Point;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws the graph's few shapes, in whatever coordinates the canvas is set to. */
public final class Pen {
  static final double HEAD_LENGTH = 9;
  private static final double HEAD_HALF_WIDTH = 4.5;
  private static final double[] BOLT_X = {4.6, 0, 3, 2.2, 7, 4};
  private static final double[] BOLT_Y = {-6, 1, 1, 6, -1.2, -1.2};

  private final GraphicsContext g;

  Pen(GraphicsContext g) {
    this.g = g;
  }

  public void fill(Box box, double radius, Color colour) {
    g.setFill(colour);
    g.fillRoundRect(box.left(), box.top(), box.width(), box.height(), 2 * radius, 2 * radius);
  }

  /** The line lies just inside the box. */
  public void outline(Box box, double radius, Color colour, double width) {
    Box line = box.grown(-width / 2);
    g.setStroke(colour);
    g.setLineWidth(width);
    g.strokeRoundRect(
        line.left(),
        line.top(),
        line.width(),
        line.height(),
        2 * radius - width,
        2 * radius - width);
  }

  public void dashedLine(Point from, Point to, Color colour) {
    g.setStroke(colour);
    g.setLineWidth(1);
    g.setLineDashes(3, 3);
    g.strokeLine(from.x(), from.y(), to.x(), to.y());
    g.setLineDashes();
  }

  /** A double head means that the change is an event. */
  public void arrow(Curve curve, Color colour, double width, boolean doubleHead) {
    Point heading = curve.heading(1);
    Point neck = curve.end().minus(heading.times(HEAD_LENGTH - 2));
    g.setStroke(colour);
    g.setLineWidth(width);
    g.beginPath();
    g.moveTo(curve.start().x(), curve.start().y());
    g.quadraticCurveTo(curve.control().x(), curve.control().y(), neck.x(), neck.y());
    g.stroke();
    polygon(head(curve.end(), heading), colour);
    if (doubleHead) {
      polygon(head(neck, heading), colour);
    }
  }

  /**
   * An arrow of straight pieces. JavaFX strokes a curve through a mask as large as its bounds, and
   * a line without one, which is many times faster for a view full of long edges.
   */
  void roughArrow(Curve curve, Color colour, double width, boolean withHead) {
    double bulge = curve.control().distanceTo(curve.start().towards(curve.end(), 0.5));
    int pieces = 1 + (int) Math.min(11, Math.sqrt(bulge));
    g.setStroke(colour);
    g.setLineWidth(width);
    Point from = curve.start();
    for (int i = 1; i <= pieces; i++) {
      Point to = curve.at(i / (double) pieces);
      g.strokeLine(from.x(), from.y(), to.x(), to.y());
      from = to;
    }
    if (withHead) {
      polygon(head(curve.end(), curve.heading(1)), colour);
    }
  }

  public void dot(Point centre, double radius, Color fill, Color rim) {
    Box box = Box.around(centre, 2 * radius, 2 * radius);
    fill(box, radius, fill);
    outline(box, radius, rim, 1.5);
  }

  /** A short message in a bubble beside a point. */
  public void note(String text, Point near, Color colour, Color paper) {
    Box box =
        new Box(0, 0, FontWidths.INSTANCE.small(text) + 16, 20).moved(near.x() + 12, near.y() + 14);
    fill(box, 5, paper);
    outline(box, 5, colour, 1);
    label(text, box.centre(), colour);
  }

  void text(String text, Point at, Font font, TextAlignment alignment, Color colour) {
    g.setFont(font);
    g.setTextAlign(alignment);
    g.setFill(colour);
    g.fillText(text, at.x(), Math.rint(at.y() + font.getSize() * 0.36));
  }

  /** Small text, centred. */
  void label(String text, Point centre, Color colour) {
    text(text, centre, FontWidths.SMALL, TextAlignment.CENTER, colour);
  }

  void bolt(Point left, Color colour) {
    polygon(
        IntStream.range(0, BOLT_X.length).mapToObj(i -> left.plus(BOLT_X[i], BOLT_Y[i])).toList(),
        colour);
  }

  void polygon(List<Point> corners, Color colour) {
    double[] xs = new double[corners.size()];
    double[] ys = new double[corners.size()];
    for (int i = 0; i < xs.length; i++) {
      xs[i] = corners.get(i).x();
      ys[i] = corners.get(i).y();
    }
    g.setFill(colour);
    g.fillPolygon(xs, ys, xs.length);
  }

  static List<Point> head(Point tip, Point heading) {
    Point base = tip.minus(heading.times(HEAD_LENGTH));
    Point side = heading.left().times(HEAD_HALF_WIDTH);
    return List.of(tip, base.plus(side), base.minus(side));
  }

  void dottedArrow(Curve curve, Color colour) {
    g.setLineDashes(2, 4);
    arrow(curve, colour, 1.4, false);
    g.setLineDashes();
  }
}
