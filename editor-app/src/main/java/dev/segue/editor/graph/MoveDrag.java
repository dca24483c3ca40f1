package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.Diagram;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.Hit;
import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.graph.diagram.Snap;
import dev.segue.editor.graph.paint.FontWidths;
import dev.segue.editor.graph.paint.Pen;
import dev.segue.editor.ui.Palette;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Moves the selected nodes. One node that is dropped on another makes an override instead. */
final class MoveDrag implements GraphDrag {
  private static final double SNAP_PIXELS = 7;

  private final GraphTools tools;
  private final DimensionFrame frame;
  private final String name;
  private final GraphParts moved;
  private final Point start;
  private final Point home;
  private Snap snap;
  private @Nullable WireDrag wire;

  MoveDrag(GraphTools tools, Hit.OnNode grabbed, Point start) {
    this.tools = tools;
    this.start = start;
    frame = grabbed.frame();
    name = grabbed.name();
    moved = tools.selection().get().plus(grabbed.parts());
    home = frame.nodeBox(name).orElseThrow().centre();
    snap = new Snap(frame.toLocal(home), List.of());
  }

  @Override
  public void drag(Pointer pointer) {
    boolean onAnother =
        moved.nodes().size() == 1
            && tools.hitAt(pointer.point()) instanceof Hit.OnNode on
            && !on.parts().equals(GraphParts.ofNode(frame.index(), name))
            && on.frame().index() == frame.index();
    wire = onAnother ? WireDrag.fresh(tools, frame, name) : null;
    if (wire != null) {
      wire.drag(pointer);
      return;
    }
    PanZoom view = tools.view().viewport();
    Point wanted = frame.toLocal(home.plus(pointer.point().minus(start)));
    List<Point> neighbours =
        frame.drawing().nodesIn(frame.toLocal(view.visible())).stream()
            .filter(
                node -> !moved.nodes().contains(new GraphParts.NodeRef(frame.index(), node.name())))
            .map(node -> node.box().centre())
            .toList();
    snap =
        pointer.free()
            ? new Snap(wanted, List.of())
            : Snap.of(wanted, neighbours, SNAP_PIXELS / view.zoom());
  }

  @Override
  public void commit() {
    if (wire != null) {
      wire.commit();
    } else if (offset().length() >= 0.5) {
      tools.view().steady(frame.index(), () -> tools.editing().move(moved, offset()));
    }
  }

  @Override
  public Diagram preview(Diagram diagram) {
    Diagram result = diagram;
    for (DimensionFrame each : diagram.frames()) {
      Set<String> names = Set.copyOf(moved.nodesOf(each.index()));
      if (wire == null && !names.isEmpty() && !each.collapsed()) {
        result =
            result.with(each.index(), each.drawing().moved(names, offset(), FontWidths.INSTANCE));
      }
    }
    return result;
  }

  @Override
  public void paint(Pen pen, Palette palette) {
    if (wire != null) {
      wire.paint(pen, palette);
      return;
    }
    for (Box guide : snap.guides()) {
      Box line = frame.toDiagram(guide);
      pen.dashedLine(
          new Point(line.left(), line.top()),
          new Point(line.right(), line.bottom()),
          palette.wash(palette.accent(), 0.6));
    }
  }

  @Override
  public String hint() {
    return "Alt turns snapping off · Esc cancels";
  }

  private Point offset() {
    return snap.centre().minus(frame.toLocal(home));
  }
}
