package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.Hit;
import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Selected;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/**
 * Reads the mouse over the canvas: what a press means, when it becomes a drag, and what is hovered.
 */
final class GraphMouse {
  private static final double DRAG_PIXELS = 4;
  private static final double WHEEL_NOTCH = 40;
  private static final double ZOOM_PER_NOTCH = 1.15;
  private static final double SCROLL_PIXELS = 14;

  private record Press(Hit hit, GraphDrag.Pointer pointer, MouseButton button, boolean toggles) {}

  private final GraphTools tools;
  private final Node canvas;
  private final Runnable changed;
  private final Consumer<Point> openMenu;
  private final AnimationTimer edgeScroll =
      new AnimationTimer() {
        @Override
        public void handle(long now) {
          scrollTowardsPointer();
        }
      };
  private Hit hover = Hit.Outside.NOTHING;
  private GraphDrag.Pointer pointer = new GraphDrag.Pointer(Point.ZERO, Point.ZERO, false);
  private @Nullable Press press;
  private @Nullable GraphDrag drag;

  /** {@code openMenu} gets a pixel of the canvas. */
  GraphMouse(GraphTools tools, Node canvas, Runnable changed, Consumer<Point> openMenu) {
    this.tools = tools;
    this.canvas = canvas;
    this.changed = changed;
    this.openMenu = openMenu;
    canvas.setOnMousePressed(this::pressed);
    canvas.setOnMouseDragged(this::dragged);
    canvas.setOnMouseReleased(this::released);
    canvas.setOnMouseMoved(mouse -> setHover(tools.hitAt(pointerOf(mouse).point())));
    canvas.setOnMouseExited(mouse -> setHover(Hit.Outside.NOTHING));
    canvas.setOnScroll(this::scrolled);
    canvas.setOnZoom(
        pinch -> tools.view().zoom(pinch.getZoomFactor(), new Point(pinch.getX(), pinch.getY())));
  }

  Hit hover() {
    return drag == null ? hover : Hit.Outside.NOTHING;
  }

  Optional<GraphDrag> drag() {
    return Optional.ofNullable(drag);
  }

  /** Carries on a drag that began in another control. */
  void carry(Supplier<GraphDrag> start, Point pixel) {
    if (drag == null) {
      drag = start.get();
    }
    update(pointerAt(pixel, false));
  }

  void commit() {
    end().ifPresent(GraphDrag::commit);
  }

  /** Says whether there was a drag to cancel. */
  boolean cancel() {
    Optional<GraphDrag> running = end();
    running.ifPresent(GraphDrag::cancel);
    return running.isPresent();
  }

  private void pressed(MouseEvent mouse) {
    if (cancel()) {
      return;
    }
    canvas.requestFocus();
    GraphDrag.Pointer at = pointerOf(mouse);
    Hit hit = tools.hitAt(at.point());
    boolean toggles = mouse.isShiftDown() || mouse.isShortcutDown();
    // On a Mac, Control with the primary button asks for the menu.
    MouseButton button =
        mouse.isControlDown() && !mouse.isShortcutDown()
            ? MouseButton.SECONDARY
            : mouse.getButton();
    press = new Press(hit, at, button, toggles);
    boolean grabs =
        hit instanceof Hit.OnNode || hit instanceof Hit.OnEdge || hit.isOn(Hit.FramePart.HEADER);
    if (button == MouseButton.PRIMARY
        && grabs
        && !toggles
        && !tools.selection().get().containsAll(hit.parts())) {
      tools.selection().set(hit.parts());
    }
  }

  private void dragged(MouseEvent mouse) {
    Press down = press;
    GraphDrag.Pointer at = pointerOf(mouse);
    if (down != null
        && drag == null
        && at.pixel().distanceTo(down.pointer().pixel()) > DRAG_PIXELS) {
      drag = begin(down);
      canvas.setCursor(drag instanceof PanDrag ? Cursor.CLOSED_HAND : canvas.getCursor());
      if (drag.scrolls()) {
        edgeScroll.start();
      }
    }
    update(at);
  }

  private GraphDrag begin(Press down) {
    Point start = down.pointer().point();
    if (down.button() != MouseButton.PRIMARY) {
      return new PanDrag(tools.view(), down.pointer().pixel());
    }
    if (down.hit() instanceof Hit.OnNode on) {
      return on.rim()
          ? WireDrag.fresh(tools, on.frame(), on.name())
          : new MoveDrag(tools, on, start);
    }
    if (down.hit() instanceof Hit.OnEdge on && on.part() != Hit.EdgePart.MIDDLE) {
      return WireDrag.rerouting(tools, on);
    }
    if (down.hit() instanceof Hit.OnFrame on && on.part() == Hit.FramePart.HEADER) {
      return new ReorderDrag(tools, on.frame(), start);
    }
    return new MarqueeDrag(tools, start, down.toggles());
  }

  private void released(MouseEvent mouse) {
    Press down = press;
    if (drag != null) {
      update(pointerOf(mouse));
      commit();
    } else if (down != null && down.button() == MouseButton.PRIMARY) {
      clicked(down, mouse.getClickCount() == 2);
    } else if (down != null && down.button() == MouseButton.SECONDARY) {
      if (!tools.selection().get().containsAll(down.hit().parts())
          || down.hit().parts().isEmpty()) {
        tools.selection().set(down.hit().parts());
      }
      openMenu.accept(down.pointer().pixel());
    }
    press = null;
  }

  private void clicked(Press down, boolean twice) {
    Hit hit = down.hit();
    if (hit instanceof Hit.OnFrame on && on.part() == Hit.FramePart.TOGGLE) {
      tools.view().setCollapsed(on.frame().index(), !on.frame().collapsed());
    } else if (hit instanceof Hit.OnFrame on && on.part() == Hit.FramePart.ADD_TAG) {
      tools.naming().addTag(on.frame().index(), null, null);
    } else if (hit instanceof Hit.OnFollower on) {
      tools.workbench().selection().set(new Selected.State(on.follower().state()));
      if (twice) {
        tools.workbench().navigation().show(Navigation.STATES);
      }
    } else if (down.toggles()) {
      tools.selection().toggle(hit.isOn(Hit.FramePart.BODY) ? GraphParts.NONE : hit.parts());
    } else if (!twice) {
      tools.selection().set(hit.parts());
    } else if (hit instanceof Hit.OnFrame on && on.part() == Hit.FramePart.BODY) {
      tools.naming().addTag(on.frame().index(), down.pointer().point(), null);
    } else if (hit == Hit.Outside.NOTHING) {
      tools.naming().addDimension();
    } else {
      tools.naming().rename(hit.parts());
    }
  }

  private void scrolled(ScrollEvent scroll) {
    scroll.consume();
    if (scroll.isShiftDown()) {
      // Some systems turn the wheel's axis when Shift is down.
      tools.view().pan(new Point(0, scroll.getDeltaY() + scroll.getDeltaX()));
    } else if (Math.abs(scroll.getDeltaX()) > Math.abs(scroll.getDeltaY())) {
      tools.view().pan(new Point(scroll.getDeltaX(), 0));
    } else {
      double factor = Math.pow(ZOOM_PER_NOTCH, scroll.getDeltaY() / WHEEL_NOTCH);
      tools.view().zoom(factor, new Point(scroll.getX(), scroll.getY()));
    }
  }

  private void scrollTowardsPointer() {
    PanZoom view = tools.view().viewport();
    Point beyond =
        pointer.pixel().minus(new Box(0, 0, view.width(), view.height()).nearest(pointer.pixel()));
    if (beyond.length() > 0) {
      tools.view().pan(beyond.unit().times(-Math.min(SCROLL_PIXELS, 2 + beyond.length() / 4)));
      update(pointerAt(pointer.pixel(), pointer.free()));
    }
  }

  private void update(GraphDrag.Pointer at) {
    pointer = at;
    if (drag != null) {
      drag.drag(at);
      changed.run();
    }
  }

  private Optional<GraphDrag> end() {
    Optional<GraphDrag> running = drag();
    drag = null;
    press = null;
    edgeScroll.stop();
    if (running.isPresent()) {
      setHover(Hit.Outside.NOTHING);
      canvas.setCursor(null);
      changed.run();
    }
    return running;
  }

  private void setHover(Hit hit) {
    if (!hit.equals(hover) && drag == null) {
      hover = hit;
      canvas.setCursor(cursorFor(hit));
      changed.run();
    }
  }

  private static Cursor cursorFor(Hit hit) {
    if (hit instanceof Hit.OnNode on) {
      return on.rim() ? Cursor.CROSSHAIR : Cursor.DEFAULT;
    }
    if (hit instanceof Hit.OnEdge on) {
      return on.part() == Hit.EdgePart.MIDDLE ? Cursor.HAND : Cursor.MOVE;
    }
    return hit.isOn(Hit.FramePart.TOGGLE) || hit.isOn(Hit.FramePart.ADD_TAG)
        ? Cursor.HAND
        : Cursor.DEFAULT;
  }

  private GraphDrag.Pointer pointerOf(MouseEvent mouse) {
    return pointerAt(new Point(mouse.getX(), mouse.getY()), mouse.isAltDown());
  }

  private GraphDrag.Pointer pointerAt(Point pixel, boolean free) {
    return new GraphDrag.Pointer(tools.view().viewport().toDiagram(pixel), pixel, free);
  }
}
