package dev.segue.editor.graph;

import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;

/** Drags the whole diagram. */
final class PanDrag implements GraphDrag {
  private final GraphView view;
  private final PanZoom start;
  private Point last;

  PanDrag(GraphView view, Point pixel) {
    this.view = view;
    this.start = view.viewport();
    this.last = pixel;
  }

  @Override
  public void drag(Pointer pointer) {
    view.pan(pointer.pixel().minus(last));
    last = pointer.pixel();
  }

  @Override
  public void commit() {}

  @Override
  public void cancel() {
    view.moveTo(start);
  }

  @Override
  public boolean scrolls() {
    return false;
  }
}
