package dev.segue.editor.graph.diagram;

/** An upright rectangle. */
public record Box(double left, double top, double right, double bottom) {

  public static Box around(Point centre, double width, double height) {
    return new Box(
        centre.x() - width / 2,
        centre.y() - height / 2,
        centre.x() + width / 2,
        centre.y() + height / 2);
  }

  /** The box with these two opposite corners. */
  public static Box spanning(Point a, Point b) {
    return new Box(
        Math.min(a.x(), b.x()),
        Math.min(a.y(), b.y()),
        Math.max(a.x(), b.x()),
        Math.max(a.y(), b.y()));
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }

  public Point centre() {
    return new Point((left + right) / 2, (top + bottom) / 2);
  }

  public boolean contains(Point point) {
    return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
  }

  public boolean contains(Box other) {
    return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
  }

  public boolean overlaps(Box other) {
    return other.right > left && other.left < right && other.bottom > top && other.top < bottom;
  }

  public Box grown(double margin) {
    return new Box(left - margin, top - margin, right + margin, bottom + margin);
  }

  public Box moved(double dx, double dy) {
    return new Box(left + dx, top + dy, right + dx, bottom + dy);
  }

  public Box union(Box other) {
    return new Box(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  /** The part of this box that is in another, or the nearest sliver of that one. */
  public Box within(Box limits) {
    return Box.spanning(
        limits.nearest(new Point(left, top)), limits.nearest(new Point(right, bottom)));
  }

  public Point nearest(Point point) {
    return new Point(
        Math.max(left, Math.min(right, point.x())), Math.max(top, Math.min(bottom, point.y())));
  }
}
