package dev.segue.editor.assets.states;

import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.model.BlendPoint;
import dev.segue.model.BlendShape;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.controller.BlendSpace;
import dev.segue.tools.blend.BlendSurvey;
import dev.segue.tools.coverage.StateChecks;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws a blend space: its grid, each point as large as its share, and the cursor. */
record SpacePainter(
    GraphicsContext g, Palette palette, SpaceAxes axes, BlendSpaceDefinition space) {
  static final double RADIUS = 5;

  void paint(List<Double> cursor, int selected, List<BlendSurvey.Spot> spots) {
    double width = g.getCanvas().getWidth();
    g.setFill(palette.inset());
    g.fillRect(0, 0, width, g.getCanvas().getHeight());
    paintGrid();
    double[] shares = new double[space.points().size()];
    if (!space.points().isEmpty()
        && space.points().stream().allMatch(point -> point.at().size() == axes.count())) {
      new BlendSpace(space).shares(cursor.get(0), cursor.size() > 1 ? cursor.get(1) : 0, shares);
    }
    for (BlendSurvey.Spot spot : spots) {
      Point2D at = axes.pixel(spot.at());
      g.setFill(spot.apart() > StateChecks.OUT_OF_STEP ? palette.danger() : palette.warning());
      g.fillPolygon(
          new double[] {at.getX() - 4, at.getX() + 4, at.getX()},
          new double[] {at.getY() + 3, at.getY() + 3, at.getY() - 4},
          3);
    }
    List<Rectangle2D> labels = new ArrayList<>();
    for (int i = 0; i < shares.length; i++) {
      paintPoint(space.points().get(i), shares[i], i == selected, labels);
    }
    Point2D at = axes.pixel(cursor);
    g.setStroke(palette.text());
    g.setLineWidth(1.5);
    g.strokeLine(at.getX() - 8, at.getY(), at.getX() + 8, at.getY());
    g.strokeLine(at.getX(), at.getY() - 8, at.getX(), at.getY() + 8);
    String values =
        IntStream.range(0, cursor.size())
            .mapToObj(
                axis ->
                    space.by().get(axis)
                        + " "
                        + Numbers.rounded(cursor.get(axis), 2)
                        + (cursor.size() > 1 ? List.of(" →", " ↑").get(axis) : ""))
            .collect(Collectors.joining("    "));
    CanvasText.small().draw(g, values, 6, 11, width, palette.muted());
    if (!spots.isEmpty()) {
      boolean outOfStep = spots.stream().anyMatch(spot -> spot.apart() > StateChecks.OUT_OF_STEP);
      CanvasText.small()
          .drawLeftOf(
              g,
              outOfStep ? "▲ out of step" : "▲ feet slide",
              width - 6,
              11,
              width,
              outOfStep ? palette.danger() : palette.warning());
    }
  }

  private void paintPoint(
      BlendPoint point, double share, boolean selected, List<Rectangle2D> labels) {
    Point2D at = axes.pixel(point.at());
    Color colour = palette.clip(point.clip());
    disc(at, RADIUS + 22 * Math.sqrt(share), colour.deriveColor(0, 1, 1, 0.25));
    disc(at, selected ? RADIUS + 2.5 : 0, palette.highlight());
    disc(at, RADIUS, colour);
    String name = point.clip() + (share >= 0.005 ? "  " + Math.round(100 * share) + " %" : "");
    // Room is kept for the share, so that labels keep still as the cursor moves.
    double room = CanvasText.small().width(point.clip()) + 36;
    boolean onLeft = at.getX() < axes.origin().getX() - 1;
    double wanted =
        axes.count() == 1 ? 18 - room / 2 : onLeft ? 24 - room - (share >= 0.005 ? 34 : 0) : 10;
    double left = Math.max(2, Math.min(at.getX() + wanted, g.getCanvas().getWidth() - room));
    int away = at.getY() > axes.origin().getY() ? 13 : -13;
    Rectangle2D box = Rectangle2D.EMPTY;
    for (int rise :
        axes.count() > 1 && left == at.getX() + wanted
            ? new int[] {0, away, -away, 2 * away}
            : new int[] {-16, 26, -30, 40}) {
      box = new Rectangle2D(left, at.getY() + rise - 6, room, 12);
      if (labels.stream().noneMatch(box::intersects)) {
        break;
      }
    }
    labels.add(box);
    CanvasText.small()
        .draw(
            g,
            name,
            left,
            box.getMinY() + 6,
            room + 10,
            share > 0 || selected ? palette.text() : palette.muted());
  }

  private void paintGrid() {
    double width = g.getCanvas().getWidth();
    double height = g.getCanvas().getHeight();
    double step = axes.tick() * axes.scale();
    Point2D zero = axes.origin();
    int ticks = (int) Math.min(100, Math.ceil(Math.max(width, height) / step));
    g.setLineWidth(1);
    for (int tick = -ticks; tick <= ticks; tick++) {
      double x = Math.rint(zero.getX() + tick * step) + 0.5;
      double y = Math.rint(zero.getY() + tick * step) + 0.5;
      g.setStroke(tick == 0 ? palette.border() : palette.grid());
      if (space.shape() == BlendShape.Polar && tick != 0) {
        g.strokeOval(
            zero.getX() - tick * step, zero.getY() - tick * step, 2 * tick * step, 2 * tick * step);
      } else {
        g.strokeLine(x, 0, x, height);
        if (axes.count() > 1 || tick == 0) {
          g.strokeLine(0, y, width, y);
        }
      }
      CanvasText.tiny()
          .draw(
              g, Numbers.rounded(tick * axes.tick(), 4), x + 3, height - 8, step, palette.muted());
    }
  }

  private void disc(Point2D at, double radius, Color colour) {
    g.setFill(colour);
    g.fillOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
  }
}
