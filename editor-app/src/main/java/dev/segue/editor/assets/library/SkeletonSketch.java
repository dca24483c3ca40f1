package dev.segue.editor.assets.library;

import dev.segue.runtime.pose.Bounds;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Skeleton;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import org.joml.Vector3f;

/** Where a skeleton's bones fall in a flat picture of it, seen from its broad side. */
final class SkeletonSketch {
  private static final double PICK_RADIUS = 10;

  private final Skeleton skeleton;
  private final Map<Integer, Point2D> points = new LinkedHashMap<>();

  SkeletonSketch(Model model, List<Integer> joints, Rectangle2D box) {
    skeleton = model.skeleton();
    ModelPose pose = ModelPose.standing(skeleton);
    Bounds bounds = new Bounds();
    for (int joint : joints) {
      Vector3f at = pose.position(joint, new Vector3f());
      bounds.add(at.x, at.y, at.z);
    }
    Vector3f size = new Vector3f(bounds.max()).sub(bounds.min());
    Vector3f centre = new Vector3f(bounds.min()).fma(0.5f, size);
    int across = size.x >= size.z ? 0 : 2;
    double scale =
        Math.min(
            box.getWidth() / Math.max(1e-9, size.get(across)),
            box.getHeight() / Math.max(1e-9, size.y));
    for (int joint : joints) {
      Vector3f at = pose.position(joint, new Vector3f()).sub(centre);
      points.put(
          joint,
          new Point2D(
              box.getMinX() + box.getWidth() / 2 + scale * at.get(across),
              box.getMinY() + box.getHeight() / 2 - scale * at.y));
    }
  }

  Map<Integer, Point2D> points() {
    return points;
  }

  /** Where the bone that leads to a joint starts: at the nearest joint above it that is drawn. */
  Optional<Point2D> start(int joint) {
    int parent = skeleton.parent(joint);
    while (parent != Skeleton.NONE && !points.containsKey(parent)) {
      parent = skeleton.parent(parent);
    }
    return Optional.ofNullable(points.get(parent));
  }

  String name(int joint) {
    return skeleton.name(joint);
  }

  /** The joint nearest to a point, if any is within reach. Of joints in one place, the lowest. */
  Optional<Integer> pick(Point2D at) {
    return points.entrySet().stream()
        .filter(point -> point.getValue().distance(at) <= PICK_RADIUS)
        .min(
            Comparator.comparingDouble(
                point -> point.getValue().distance(at) - 1e-6 * point.getKey()))
        .map(Map.Entry::getKey);
  }
}
