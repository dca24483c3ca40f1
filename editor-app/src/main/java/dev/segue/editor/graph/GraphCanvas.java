package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.graph.diagram.Diagram;
import dev.segue.editor.graph.diagram.DimensionFrame;
import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.graph.paint.DiagramPainter;
import dev.segue.editor.graph.paint.LiveMarks;
import dev.segue.editor.graph.paint.LiveState;
import dev.segue.editor.graph.paint.Minimap;
import dev.segue.editor.graph.paint.Picture;
import dev.segue.editor.graph.paint.TransitionHeat;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Group;
import javafx.scene.canvas.Canvas;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Affine;

/**
 * The diagram on screen, in fixed layers: the canvas, the playhead's marks, the minimap, the name
 * field.
 */
final class GraphCanvas extends Pane {
  private final Workbench workbench;
  private final Canvas canvas = new Canvas();
  private final DiagramPainter painter = new DiagramPainter(canvas);
  private final Group marks = new Group();
  private final Affine marksTransform = new Affine();
  private final Rectangle edge = new Rectangle();
  private final Minimap minimap;
  private final ObservableValue<TransitionHeat> heat;
  private final BooleanProperty wantsMinimap;
  private final StringProperty zoomText = new SimpleStringProperty("");
  private final StringProperty hint = new SimpleStringProperty("");
  private final Redraw repaint;
  private final Redraw follow;
  private final NameEditor nameEditor;
  private final GraphTools tools;
  private final GraphMouse mouse;
  private final GraphSearch search;
  private Consumer<Point> openMenu = pixel -> {};
  private Diagram shown = Diagram.EMPTY;

  GraphCanvas(
      Workbench workbench, ObservableValue<TransitionHeat> heat, BooleanProperty wantsMinimap) {
    this.workbench = workbench;
    this.heat = heat;
    this.wantsMinimap = wantsMinimap;
    repaint =
        Redraw.on(
            this,
            this::paint,
            workbench.archetype().assetsProperty(),
            Theme.current(),
            heat,
            wantsMinimap);
    follow =
        Redraw.on(
            this,
            this::followPlayhead,
            workbench.transport().frameProperty(),
            workbench.replay().timelineProperty());
    GraphView view = new GraphView(workbench, repaint::request);
    GraphSelection selection = new GraphSelection(workbench, repaint::request);
    GraphEditing editing = new GraphEditing(workbench, view, selection, canvas);
    nameEditor = new NameEditor(canvas, workbench.notices()::warn);
    tools =
        new GraphTools(workbench, view, selection, editing, new Naming(view, editing, nameEditor));
    mouse = new GraphMouse(tools, canvas, repaint::request, pixel -> openMenu.accept(pixel));
    search = new GraphSearch(tools, canvas, repaint::request);
    minimap = new Minimap(point -> view.moveTo(view.viewport().centredOn(point)));

    getStyleClass().add("graph-canvas");
    canvas.setId("graph-canvas");
    canvas.setFocusTraversable(true);
    canvas.setManaged(false);
    marks.setManaged(false);
    marks.setMouseTransparent(true);
    marks.getTransforms().add(marksTransform);
    getChildren().addAll(canvas, marks, minimap, nameEditor);
    setClip(edge);
    setMinSize(0, 0);
    setPrefSize(400, 300);
    listen();
  }

  GraphTools tools() {
    return tools;
  }

  GraphMouse mouse() {
    return mouse;
  }

  GraphSearch search() {
    return search;
  }

  ObservableValue<String> zoomText() {
    return zoomText;
  }

  /** Whether a name is being typed. */
  ObservableValue<Boolean> naming() {
    return nameEditor.visibleProperty();
  }

  /** What the mouse can do where it is. */
  ObservableValue<String> hint() {
    return hint;
  }

  void setMenu(GraphMenu menu) {
    openMenu = pixel -> menu.open(canvas, pixel);
  }

  /** Paints now, if anything has changed. */
  void flush() {
    repaint.flush();
  }

  @Override
  public void requestFocus() {
    canvas.requestFocus();
  }

  @Override
  protected void layoutChildren() {
    super.layoutChildren();
    if (getWidth() != canvas.getWidth() || getHeight() != canvas.getHeight()) {
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      edge.setWidth(getWidth());
      edge.setHeight(getHeight());
      tools.view().resize(getWidth(), getHeight());
      repaint.flush();
    }
    minimap.autosize();
    minimap.relocate(getWidth() - minimap.getWidth() - 6, getHeight() - minimap.getHeight() - 6);
  }

  private void listen() {
    GraphKeys keys = new GraphKeys(tools);
    canvas.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE && !mouse.cancel()) {
            workbench.selection().clear();
            tools.selection().set(GraphParts.NONE);
          } else if (mouse.drag().isPresent()) {
            key.consume();
          } else {
            keys.pressed(key);
          }
        });
    canvas.setOnContextMenuRequested(
        request -> {
          if (request.isKeyboardTrigger()) {
            PanZoom view = tools.view().viewport();
            Box chosen =
                tools.view().diagram().boundsOf(tools.selection().get()).orElse(view.visible());
            openMenu.accept(view.toScreen(view.visible().nearest(chosen.centre())));
          }
        });
    canvas.addEventFilter(ScrollEvent.SCROLL, scroll -> nameEditor.finish());
    // A drag and the name field hold positions in the graph, which any other edit may change.
    workbench
        .archetype()
        .assetsProperty()
        .addListener(
            (property, before, now) -> {
              mouse.cancel();
              if (!nameEditor.isSubmitting()) {
                nameEditor.close();
              }
            });
    Redraw.on(this, search::update, workbench.archetype().assetsProperty());
    Redraw.on(this, this::revealOutsideSelection, workbench.selection().itemsProperty());
  }

  /** What another panel selects is brought into view. */
  private void revealOutsideSelection() {
    GraphParts parts = tools.selection().get();
    if (tools.selection().takeOutsideChange()
        && parts.size() == 1
        && parts.dimensions().isEmpty()) {
      tools.view().reveal(parts);
    }
  }

  private void paint() {
    Diagram diagram = tools.view().diagram();
    PanZoom view = tools.view().viewport();
    shown = mouse.drag().map(drag -> drag.preview(diagram)).orElse(diagram);
    painter.paint(
        new Picture(
            shown, view, tools.selection().get(), mouse.hover(), search.found(), heat.getValue()),
        pen -> mouse.drag().ifPresent(drag -> drag.paint(pen, Palette.current())));
    marksTransform.setToTransform(
        view.zoom(), 0, view.pixelShift().x(), 0, view.zoom(), view.pixelShift().y());
    boolean lost =
        !diagram.frames().isEmpty()
            && !view.visible().grown(2 * DimensionFrame.HEADER).contains(diagram.bounds());
    minimap.setVisible(wantsMinimap.get() && lost);
    if (minimap.isVisible()) {
      minimap.show(diagram, view);
    }
    hint.set(
        mouse
            .drag()
            .map(GraphDrag::hint)
            .orElseGet(() -> Hints.of(mouse.hover(), heat.getValue())));
    zoomText.set(Math.max(1, Math.round(view.zoom() * 100)) + " %");
    follow.request();
    follow.flush();
  }

  private void followPlayhead() {
    PanZoom view = tools.view().viewport();
    // The marks lie over the canvas, where they would cross what a gesture draws.
    boolean hidden =
        view.showsOverview() || mouse.drag().filter(drag -> !(drag instanceof PanDrag)).isPresent();
    List<DimensionFrame> frames = shown.frames();
    while (marks.getChildren().size() < frames.size()) {
      marks.getChildren().add(new LiveMarks());
    }
    marks.getChildren().remove(frames.size(), marks.getChildren().size());
    for (DimensionFrame frame : frames) {
      LiveMarks mark = (LiveMarks) marks.getChildren().get(frame.index());
      Optional<LiveState> state =
          !hidden && frame.box().overlaps(view.visible())
              ? Playhead.stateOf(frame.name(), workbench.replay().playback())
              : Optional.empty();
      mark.setVisible(state.isPresent());
      state.ifPresent(live -> mark.show(frame, live));
    }
  }
}
