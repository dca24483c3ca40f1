package dev.segue.editor.graph.diagram;

/** A quadratic Bézier curve. */
public record Curve(Point start, Point control, Point end) {
  private static final int SEGMENTS = 24;
  private static final double ARROW_GAP = 2;

  /**
   * The curve from the border of one box to the border of another.
   *
   * @param bend how far its middle lies to the left of the straight line
   */
  public static Curve between(Box from, Box to, double bend) {
    Point a = from.centre();
    Point b = to.centre();
    Curve whole = new Curve(a, a.towards(b, 0.5).plus(b.minus(a).unit().left().times(2 * bend)), b);
    double leaves = whole.crossing(from, 0, 1);
    double arrives = whole.crossing(to.grown(ARROW_GAP), 1, 0);
    return leaves < arrives ? whole.part(leaves, arrives) : whole;
  }

  public Point at(double t) {
    return blossom(t, t);
  }

  /** The direction of travel, at length 1. */
  public Point heading(double t) {
    return control.minus(start).towards(end.minus(control), t).unit();
  }

  public Curve part(double from, double to) {
    return new Curve(at(from), blossom(from, to), at(to));
  }

  public Curve moved(double dy) {
    return new Curve(start.plus(0, dy), control.plus(0, dy), end.plus(0, dy));
  }

  /** A box that holds the whole curve, with little to spare. */
  public Box bounds() {
    return Box.spanning(start, end)
        .union(Box.spanning(start.towards(control, 0.5), end.towards(control, 0.5)));
  }

  public double distanceTo(Point point) {
    double nearest = Double.MAX_VALUE;
    Point a = start;
    for (int i = 1; i <= SEGMENTS; i++) {
      Point b = at(i / (double) SEGMENTS);
      Point along = b.minus(a);
      Point offset = point.minus(a);
      double squared = Math.max(1e-9, along.x() * along.x() + along.y() * along.y());
      double share = (offset.x() * along.x() + offset.y() * along.y()) / squared;
      nearest = Math.min(nearest, point.distanceTo(a.towards(b, Math.max(0, Math.min(1, share)))));
      a = b;
    }
    return nearest;
  }

  /** Whether the curve enters a box that is at least as large as a label. */
  public boolean crosses(Box box) {
    if (!bounds().grown(1).overlaps(box)) {
      return false;
    }
    int steps = (int) Math.min(400, 2 + (start.distanceTo(control) + control.distanceTo(end)) / 8);
    for (int i = 0; i <= steps; i++) {
      if (box.contains(at(i / (double) steps))) {
        return true;
      }
    }
    return false;
  }

  private Point blossom(double u, double v) {
    double first = (1 - u) * (1 - v);
    double last = u * v;
    double middle = 1 - first - last;
    return new Point(
        first * start.x() + middle * control.x() + last * end.x(),
        first * start.y() + middle * control.y() + last * end.y());
  }

  private double crossing(Box box, double insideAt, double outsideAt) {
    double inside = insideAt;
    double outside = outsideAt;
    for (int i = 0; i < 16; i++) {
      double middle = (inside + outside) / 2;
      if (box.contains(at(middle))) {
        inside = middle;
      } else {
        outside = middle;
      }
    }
    return outside;
  }
}
