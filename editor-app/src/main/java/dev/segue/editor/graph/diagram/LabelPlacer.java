package dev.segue.editor.graph.diagram;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts each label on or near its edge, and never on a node or on another label. */
final class LabelPlacer {
  private static final double[] STOPS = {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8};
  private static final double MARGIN = 3;
  private static final double SHOWN_OF_AN_END = 16;
  private static final double RING = 14;
  private static final int TIDY_RINGS = 4;
  private static final int MOST_TIDIED = 80;

  private final BoxIndex taken = new BoxIndex();
  private final List<EdgeShape> edges;
  private final TextWidths widths;
  private final boolean crowded;

  LabelPlacer(List<NodeShape> nodes, List<EdgeShape> edges, TextWidths widths, boolean crowded) {
    this.edges = edges;
    this.widths = widths;
    this.crowded = crowded;
    nodes.forEach(node -> taken.add(0, node.box()));
  }

  List<EdgeShape> placeAll() {
    List<EdgeShape> placed = new ArrayList<>();
    for (EdgeShape edge : edges) {
      Box label = place(edge);
      if (label != null) {
        taken.add(0, label);
      }
      placed.add(edge.labelled(label));
    }
    return placed;
  }

  private @Nullable Box place(EdgeShape edge) {
    Box size = edge.labelAround(Point.ZERO, widths);
    Box best = null;
    double lowest = Double.MAX_VALUE;
    // In a crowd a label far from its edge would only mislead, so it is left out instead.
    for (int ring = 0; ring == 0 || (!crowded && (best == null || ring <= TIDY_RINGS)); ring++) {
      for (double stop : STOPS) {
        for (int side = 1; side >= (ring == 0 ? 1 : -1); side -= 2) {
          double cost = 2 * ring + 5 * Math.abs(stop - 0.5) + (side < 0 ? 0.25 : 0);
          Box box = candidate(edge.curve(), size, stop, ring * side);
          if (cost < lowest && taken.within(box.grown(MARGIN)).isEmpty()) {
            cost += untidiness(edge, box);
            if (cost < lowest) {
              lowest = cost;
              best = box;
            }
          }
        }
      }
    }
    return best;
  }

  /** Ring 0 is on the curve; positive rings are on the outside of its bend. */
  private static Box candidate(Curve curve, Box size, double stop, int ring) {
    Point centre = curve.at(stop);
    if (ring != 0) {
      Point left = curve.heading(stop).left();
      Point bulge = curve.control().minus(curve.start().towards(curve.end(), 0.5));
      double outward = bulge.x() * left.x() + bulge.y() * left.y();
      boolean leftIsOutside = Math.abs(outward) > 1 ? outward > 0 : left.y() <= 0;
      double clear =
          (Math.abs(left.x()) * size.width() + Math.abs(left.y()) * size.height()) / 2 + 4;
      int beyond = Math.abs(ring) - 1;
      double distance = clear + RING * beyond * (1 + beyond / 16.0);
      centre =
          centre.plus(left.times(distance * Math.signum((double) ring) * (leftIsOutside ? 1 : -1)));
    }
    return size.moved(centre.x(), centre.y());
  }

  /** What a place costs for hiding an arrow, or for lying on an edge that it does not describe. */
  private double untidiness(EdgeShape edge, Box box) {
    double cost = 0;
    Box reach = box.grown(SHOWN_OF_AN_END);
    if (edge.curve().crosses(box)
        && (reach.contains(edge.curve().end()) || reach.contains(edge.curve().start()))) {
      cost += 7;
    }
    if (edges.size() <= MOST_TIDIED) {
      for (EdgeShape other : edges) {
        if (other.override() != edge.override() && other.curve().crosses(box.grown(2))) {
          cost += 3;
        }
      }
    }
    return cost;
  }
}
