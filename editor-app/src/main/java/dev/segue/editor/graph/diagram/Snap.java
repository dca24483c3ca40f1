package dev.segue.editor.graph.diagram;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Where a dragged node lands: in line with a neighbour that it is nearly in line with, or else on
 * the grid.
 *
 * @param guides the lines to the neighbours that it lines up with
 */
public record Snap(Point centre, List<Box> guides) {
  public static final double GRID = 8;

  public static Point toGrid(Point point) {
    // Adding 0 turns -0.0 into 0.0, which records tell apart.
    return new Point(
        GRID * Math.rint(point.x() / GRID) + 0.0, GRID * Math.rint(point.y() / GRID) + 0.0);
  }

  public static Snap of(Point wanted, List<Point> neighbours, double reach) {
    Optional<Point> column = nearest(neighbours, other -> Math.abs(other.x() - wanted.x()), reach);
    Optional<Point> row = nearest(neighbours, other -> Math.abs(other.y() - wanted.y()), reach);
    Point grid = toGrid(wanted);
    Point centre = new Point(column.orElse(grid).x(), row.orElse(grid).y());
    return new Snap(
        centre,
        Stream.concat(column.stream(), row.stream())
            .map(other -> Box.spanning(other, centre))
            .toList());
  }

  private static Optional<Point> nearest(
      List<Point> points, ToDoubleFunction<Point> distance, double reach) {
    return points.stream()
        .filter(point -> distance.applyAsDouble(point) <= reach)
        .min(Comparator.comparingDouble(distance));
  }
}
