package dev.segue.editor.graph.diagram;

import dev.segue.model.text.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Bends each edge as little as keeps it off other nodes and apart from its twins. */
final class EdgeRouter {
  private static final double PAIR_BEND = 17;
  private static final double STEP = 24;
  private static final int TRIES = 5;
  private static final double CLEARANCE = 8;

  private final List<NodeShape> nodes;
  private final BoxIndex nodeIndex;
  private final boolean avoidsNodes;
  private final Set<List<String>> joined;
  private final Map<List<String>, Double> lastBends = new HashMap<>();

  /** {@code joined} has the {@link Names#key} of both ends of every override. */
  EdgeRouter(
      List<NodeShape> nodes, BoxIndex nodeIndex, Set<List<String>> joined, boolean avoidsNodes) {
    this.nodes = nodes;
    this.nodeIndex = nodeIndex;
    this.joined = joined;
    this.avoidsNodes = avoidsNodes;
  }

  Curve route(NodeShape from, NodeShape to) {
    if (from.equals(to)) {
      Box box = from.box();
      Point top = new Point(box.centre().x(), box.top());
      return new Curve(top.plus(-18, 0), top.plus(0, -56), top.plus(18, -2));
    }
    List<String> pair = List.of(from.name(), to.name());
    // Everything bends to its own left, so the two directions of a pair never meet.
    boolean opposed = joined.contains(List.of(Names.key(to.name()), Names.key(from.name())));
    Double twin = lastBends.get(pair);
    double least = twin != null ? Math.abs(twin) + STEP : opposed ? PAIR_BEND : 0;
    double best = least;
    int fewest = Integer.MAX_VALUE;
    for (int step = 0; avoidsNodes && step < 2 * TRIES && fewest > 0; step++) {
      double bend =
          least == 0
              ? STEP * Math.ceil(step / 2.0) * (step % 2 == 0 ? -1 : 1)
              : least + STEP * step / 2;
      int crossed = nodesCrossed(Curve.between(from.box(), to.box(), bend), from, to);
      if (crossed < fewest) {
        fewest = crossed;
        best = bend;
      }
    }
    lastBends.put(pair, best);
    return Curve.between(from.box(), to.box(), best);
  }

  private int nodesCrossed(Curve curve, NodeShape from, NodeShape to) {
    return (int)
        nodeIndex.within(curve.bounds().grown(CLEARANCE)).stream()
            .mapToObj(nodes::get)
            .filter(
                node ->
                    !node.equals(from)
                        && !node.equals(to)
                        && curve.crosses(node.box().grown(CLEARANCE)))
            .count();
  }
}
