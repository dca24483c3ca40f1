package dev.segue.editor.graph;

import dev.segue.editor.graph.diagram.Hit;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.workbench.Workbench;

/** What the graph's gestures, keys and menus work with. */
record GraphTools(
    Workbench workbench,
    GraphView view,
    GraphSelection selection,
    GraphEditing editing,
    Naming naming) {

  Hit hitAt(Point point) {
    return Hit.at(view.diagram(), point, view.viewport());
  }
}
