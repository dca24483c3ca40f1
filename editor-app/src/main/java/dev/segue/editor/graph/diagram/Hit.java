package dev.segue.editor.graph.diagram;

import dev.segue.editor.document.edits.GraphParts;

/** What is under the pointer. */
public sealed interface Hit {
  /** How far outside a node its rim reaches, in the diagram's units. */
  double RIM = 9;

  /** A node; a drag from its rim makes an override, and one from its body moves it. */
  record OnNode(DimensionFrame frame, String name, boolean rim) implements Hit {}

  /** An edge; a drag from near one of its ends re-routes it. */
  record OnEdge(DimensionFrame frame, EdgeShape edge, EdgePart part) implements Hit {}

  /** The label of a state's {@code then}. */
  record OnFollower(FollowerShape follower) implements Hit {}

  /** A frame, where it has no node or edge. */
  record OnFrame(DimensionFrame frame, FramePart part) implements Hit {}

  /** Outside every frame. */
  enum Outside implements Hit {
    NOTHING
  }

  /** The parts of an edge; its label counts as its middle. */
  enum EdgePart {
    START,
    MIDDLE,
    END
  }

  /** The parts of a frame. */
  enum FramePart {
    TOGGLE,
    ADD_TAG,
    HEADER,
    BODY
  }

  default boolean isOn(FramePart part) {
    return this instanceof OnFrame on && on.part() == part;
  }

  /** What a click here selects. */
  default GraphParts parts() {
    if (this instanceof OnNode on) {
      return GraphParts.ofNode(on.frame().index(), on.name());
    }
    if (this instanceof OnEdge on) {
      return GraphParts.ofOverride(on.frame().index(), on.edge().override());
    }
    return this instanceof OnFrame on
        ? GraphParts.ofDimension(on.frame().index())
        : GraphParts.NONE;
  }

  /** What a click on a point of the diagram means in this view. */
  static Hit at(Diagram diagram, Point point, PanZoom view) {
    return diagram
        .frameAt(point)
        .map(frame -> new HitTest(frame, point, view).result())
        .orElse(Outside.NOTHING);
  }
}
