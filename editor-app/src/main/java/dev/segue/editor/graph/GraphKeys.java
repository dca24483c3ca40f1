package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.graph.diagram.Neighbours;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.graph.diagram.Snap;
import java.util.Map;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * The arrow keys on the canvas: they select, with Shift extend, with Ctrl move, and with Alt
 * reorder.
 */
final class GraphKeys {
  private static final Map<KeyCode, Point> DIRECTIONS =
      Map.of(
          KeyCode.LEFT,
          new Point(-1, 0),
          KeyCode.RIGHT,
          new Point(1, 0),
          KeyCode.UP,
          new Point(0, -1),
          KeyCode.DOWN,
          new Point(0, 1));

  private final GraphTools tools;
  private GraphParts cursor = GraphParts.NONE;

  GraphKeys(GraphTools tools) {
    this.tools = tools;
  }

  void pressed(KeyEvent key) {
    Point direction = DIRECTIONS.get(key.getCode());
    if (direction == null || key.isAltDown()) {
      return;
    }
    key.consume();
    GraphParts selected = tools.selection().get();
    if (key.isShortcutDown()) {
      nudge(selected, direction);
      return;
    }
    GraphParts from = !cursor.isEmpty() && selected.containsAll(cursor) ? cursor : selected;
    Neighbours.of(
            tools.view().diagram(), from, direction, key.isShiftDown() && !from.nodes().isEmpty())
        .ifPresent(
            next -> {
              cursor = next;
              tools.selection().set(key.isShiftDown() ? selected.plus(next) : next);
              tools.view().reveal(next);
            });
  }

  private void nudge(GraphParts selected, Point direction) {
    if (selected.nodes().isEmpty()) {
      tools.view().pan(direction.times(-60));
    } else {
      tools
          .view()
          .steady(
              selected.nodes().iterator().next().dimension(),
              () -> tools.editing().move(selected, direction.times(Snap.GRID)));
    }
  }
}
