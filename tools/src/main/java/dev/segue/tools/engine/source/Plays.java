package dev.segue.tools.engine.source;

import dev.segue.model.BlendShape;
import dev.segue.model.validation.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a state plays: nothing, one clip, or a blend of several.
 *
 * @param by the values along a blend's axes
 * @param speedBy a value that multiplies its speed
 */
public record Plays(
    List<Point> points, List<String> by, BlendShape shape, @Nullable String speedBy) {
  public static final Plays NOTHING = new Plays(List.of(), List.of(), BlendShape.Cartesian, null);

  /** A clip, at its place in a blend. */
  public record Point(
      SourceClip clip, List<Double> at, double speed, double offset, boolean inStep) {
    Point movedTo(List<Double> place) {
      return new Point(clip, place, speed, offset, inStep);
    }
  }

  /** One input of a blend, which may be a blend itself. */
  public record Child(Plays plays, List<Double> at) {}

  public static Plays of(SourceClip clip, boolean inStep) {
    return NOTHING.withPoints(List.of(new Point(clip, List.of(), 1, 0, inStep)));
  }

  /** The same, faster by a factor, and later in its cycle by a share. */
  public Plays retimed(double speed, double offset) {
    return withPoints(
        points.stream()
            .map(
                point -> {
                  double start = point.offset + offset;
                  return new Point(
                      point.clip,
                      point.at,
                      point.speed * speed,
                      start - Math.floor(start),
                      point.inStep);
                })
            .toList());
  }

  public Plays pacedBy(String value) {
    return new Plays(points, by, shape, value);
  }

  /** Flattens a blend of blends. {@code nearly} hears each reason why the result is not exact. */
  public static Plays blend(
      List<String> by, BlendShape shape, List<Child> inputs, Consumer<String> nearly) {
    List<Child> children = inputs.stream().filter(child -> !child.plays.points.isEmpty()).toList();
    if (children.size() < inputs.size()) {
      nearly.accept("Points with no clip are left out.");
    }
    if (children.size() < 2) {
      return children.isEmpty() ? NOTHING : children.get(0).plays;
    }
    if (children.stream().anyMatch(child -> child.plays.speedBy != null)) {
      nearly.accept("The value that sets the speed of one of its inputs is left out.");
    }
    List<List<String>> inner =
        children.stream()
            .map(child -> child.plays.by)
            .filter(axes -> !axes.isEmpty())
            .distinct()
            .toList();
    if (by.size() == 1
        && inner.size() == 1
        && inner.get(0).size() == 1
        && !inner.get(0).equals(by)) {
      nearly.accept(
          "A line of lines becomes one plane, which differs a little between its points.");
      return plane(by.get(0), inner.get(0).get(0), children).tidied(nearly);
    }
    List<Point> points = new ArrayList<>();
    for (Child child : children) {
      if (child.plays.by.isEmpty()) {
        points.add(child.plays.central().movedTo(child.at));
      } else if (by.size() == 1 && child.plays.by.equals(by) && continuesLine(child, children)) {
        Point nearest =
            Collections.min(
                child.plays.points,
                Comparator.comparingDouble(point -> Math.abs(point.at.get(0) - child.at.get(0))));
        if (!nearest.at.equals(child.at)) {
          points.add(nearest.movedTo(child.at));
        }
        points.addAll(child.plays.points);
      } else {
        nearly.accept(
            "A blend inside it cannot be flattened, so its clip nearest to 0 stands for it.");
        points.add(child.plays.central().movedTo(child.at));
      }
    }
    return new Plays(points, by, shape, null).tidied(nearly);
  }

  /** Whether a child is at an end of its parent's line, and begins to blend only past that end. */
  private static boolean continuesLine(Child child, List<Child> siblings) {
    double own = child.at.get(0);
    return Stream.of(-1, 1)
        .anyMatch(
            side ->
                siblings.stream().allMatch(other -> side * (own - other.at.get(0)) >= 0)
                    && child.plays.points.stream()
                        .allMatch(point -> side * (point.at.get(0) - own) >= 0));
  }

  private static Plays plane(String x, String y, List<Child> columns) {
    List<Double> rows =
        columns.stream()
            .flatMap(
                column -> column.plays.points.stream().filter(point -> !column.plays.by.isEmpty()))
            .map(point -> point.at.get(0))
            .distinct()
            .toList();
    List<Point> points = new ArrayList<>();
    for (Child column : columns) {
      if (column.plays.by.isEmpty()) {
        rows.forEach(
            row -> points.add(column.plays.central().movedTo(List.of(column.at.get(0), row))));
      } else {
        column.plays.points.forEach(
            point -> points.add(point.movedTo(List.of(column.at.get(0), point.at.get(0)))));
      }
    }
    return new Plays(points, List.of(x, y), BlendShape.Cartesian, null);
  }

  private Point central() {
    return Collections.min(
        points,
        Comparator.comparingDouble(point -> point.at.stream().mapToDouble(x -> x * x).sum()));
  }

  private Plays tidied(Consumer<String> nearly) {
    Set<List<Long>> places = new HashSet<>();
    List<Point> kept =
        points.stream()
            .filter(point -> places.add(point.at.stream().map(x -> Math.round(x * 1e6)).toList()))
            .limit(Limits.CLIPS_IN_A_STATE)
            .toList();
    if (kept.size() < points.size()) {
      nearly.accept("Only the first point in each place is kept, and at most 32.");
    }
    boolean polar = shape == BlendShape.Polar && surroundsOrigin(kept);
    if (shape == BlendShape.Polar && !polar) {
      nearly.accept("Its directions leave a gap of 180° or more, so it blends by distance.");
    }
    return new Plays(
        kept, kept.size() < 2 ? List.of() : by, polar ? shape : BlendShape.Cartesian, null);
  }

  private static boolean surroundsOrigin(List<Point> points) {
    double[] angles =
        points.stream()
            .map(Point::at)
            .filter(at -> Math.hypot(at.get(0), at.get(1)) > 1e-9)
            .mapToDouble(at -> Math.atan2(at.get(1), at.get(0)))
            .sorted()
            .toArray();
    return angles.length > 2
        && IntStream.range(0, angles.length)
            .allMatch(
                i ->
                    (i + 1 < angles.length ? angles[i + 1] : angles[0] + 2 * Math.PI) - angles[i]
                        < Math.PI - 1e-5);
  }

  private Plays withPoints(List<Point> others) {
    return new Plays(others, by, shape, speedBy);
  }
}
