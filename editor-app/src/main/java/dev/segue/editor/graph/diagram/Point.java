package dev.segue.editor.graph.diagram;

/** A place in the diagram, or the way from one place to another. Y grows downwards. */
public record Point(double x, double y) {
  public static final Point ZERO = new Point(0, 0);

  public Point plus(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }

  public Point plus(Point other) {
    return plus(other.x, other.y);
  }

  public Point minus(Point other) {
    return plus(-other.x, -other.y);
  }

  public Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  public Point towards(Point other, double share) {
    return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
  }

  public double length() {
    return Math.sqrt(x * x + y * y);
  }

  public double distanceTo(Point other) {
    return minus(other).length();
  }

  /** This direction at length 1; to the right if it has none. */
  public Point unit() {
    double length = length();
    return length < 1e-9 ? new Point(1, 0) : times(1 / length);
  }

  /** A quarter turn to the left, as seen on the screen. */
  public Point left() {
    return new Point(y, -x);
  }
}
