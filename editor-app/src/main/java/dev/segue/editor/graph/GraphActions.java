package dev.segue.editor.graph;

import dev.segue.editor.document.edits.Fragment;
import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.graph.diagram.Diagram;
import dev.segue.editor.graph.diagram.PanZoom;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.Navigation;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/**
 * What can be done to the graph by name: from the menus, the palette, keys and the context menu.
 */
final class GraphActions {
  private static final String GROUP = "Graph";
  private static final double ZOOM_STEP = 1.25;

  private final GraphTools tools;
  private final Node panel;
  private final Map<String, Action> byName = new HashMap<>();

  GraphActions(GraphTools tools, Node panel) {
    this.tools = tools;
    this.panel = panel;
    addStructure();
    addClipboard();
    addView();
  }

  Action named(String name) {
    return Objects.requireNonNull(byName.get(name), name);
  }

  /** Adds an action that works from anywhere, and brings the graph to the front first. */
  Action global(MenuName menu, String name, Runnable work) {
    Runnable inFront =
        () -> {
          tools.workbench().navigation().show(Navigation.GRAPH);
          work.run();
        };
    return register(
        new Action(menu, name, inFront).enabledIf(tools.workbench().archetype()::isOpen));
  }

  private void addStructure() {
    GraphEditing editing = tools.editing();
    global(MenuName.EDIT, "Add dimension", tools.naming()::addDimension).keys("Shortcut+Shift+D");
    global(MenuName.EDIT, "Arrange graph", editing::arrange);
    edit(
            "Add tag",
            parts -> parts.dimensionsTouched().size() == 1,
            parts -> tools.naming().addTag(parts.dimensionsTouched().get(0), null, null))
        .keys("T", "Insert");
    edit(
            "Add override",
            parts ->
                parts.size() == 2
                    && parts.nodes().size() == 2
                    && parts.dimensionsTouched().size() == 1,
            parts -> {
              int dimension = parts.dimensionsTouched().get(0);
              List<String> ends = parts.nodesOf(dimension);
              editing.connect(dimension, ends.get(0), ends.get(1));
            })
        .keys("O");
    edit(
        "Reverse override",
        parts -> parts.size() == 1 && parts.overrides().size() == 1,
        parts -> parts.overrides().forEach(editing::reverse));
    edit("Rename", Naming::canRename, tools.naming()::rename).keys("F2", "Enter");
    edit("Move earlier", Naming::canRename, parts -> reorder(parts, -1)).keys("Alt+Up");
    edit("Move later", Naming::canRename, parts -> reorder(parts, 1)).keys("Alt+Down");
  }

  private void addClipboard() {
    Deletion deletion = new Deletion(tools.workbench(), panel);
    Predicate<GraphParts> any = parts -> !parts.isEmpty();
    Consumer<GraphParts> copy = parts -> copy();
    List.of(
            edit("Cut", any, copy.andThen(deletion::delete)).keys("Shortcut+X"),
            edit("Copy", any, copy).keys("Shortcut+C"),
            edit("Paste", parts -> Clipboard.getSystemClipboard().hasString(), parts -> paste())
                .keys("Shortcut+V"),
            edit(
                    "Duplicate",
                    parts -> parts.size() > parts.overrides().size(),
                    parts -> tools.editing().duplicate())
                .keys("Shortcut+D"),
            edit("Delete", any, deletion::delete).keys("Delete", "Backspace"),
            edit("Select all", parts -> true, parts -> selectAll()).keys("Shortcut+A"))
        .forEach(action -> action.group("Clipboard"));
  }

  private void selectAll() {
    Diagram diagram = tools.view().diagram();
    tools.selection().set(diagram.partsIn(diagram.bounds()));
  }

  private void addView() {
    GraphView view = tools.view();
    scoped(MenuName.VIEW, "Frame selection", () -> view.frameParts(tools.selection().get()))
        .keys("F");
    scoped(MenuName.VIEW, "Frame all", view::frameAll).keys("A");
    scoped(MenuName.VIEW, "Zoom in", () -> zoom(ZOOM_STEP)).keys("Equals", "Add", "Plus");
    scoped(MenuName.VIEW, "Zoom out", () -> zoom(1 / ZOOM_STEP)).keys("Minus", "Subtract");
    scoped(MenuName.VIEW, "Actual size", () -> zoom(1 / view.viewport().zoom())).keys("Shortcut+0");
    scoped(
            MenuName.VIEW,
            "Collapse or expand",
            () -> {
              List<Integer> chosen = tools.selection().get().dimensionsTouched();
              boolean collapse =
                  chosen.stream().anyMatch(dimension -> !view.frame(dimension).collapsed());
              chosen.forEach(dimension -> view.setCollapsed(dimension, collapse));
            })
        .keys("C")
        .enabledIf(() -> !tools.selection().get().isEmpty());
  }

  private void reorder(GraphParts parts, int by) {
    parts
        .dimensions()
        .forEach(dimension -> tools.editing().moveDimension(dimension, dimension + by));
    parts.nodes().forEach(node -> tools.editing().moveTag(node, by));
  }

  private void copy() {
    Clipboard.getSystemClipboard()
        .setContent(Map.of(DataFormat.PLAIN_TEXT, tools.editing().copy().text()));
  }

  private void paste() {
    Fragment.parse(Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), ""))
        .ifPresentOrElse(
            tools.editing()::paste,
            () ->
                tools
                    .workbench()
                    .notices()
                    .warn("The clipboard holds no tags, overrides or dimensions."));
  }

  private void zoom(double factor) {
    PanZoom view = tools.view().viewport();
    tools.view().zoom(factor, new Point(view.width() / 2, view.height() / 2));
  }

  private Action edit(String name, Predicate<GraphParts> possible, Consumer<GraphParts> work) {
    return scoped(MenuName.EDIT, name, () -> work.accept(tools.selection().get()))
        .enabledIf(() -> possible.test(tools.selection().get()));
  }

  private Action scoped(MenuName menu, String name, Runnable work) {
    return register(new Action(menu, name, work).within(panel));
  }

  private Action register(Action action) {
    byName.put(action.name(), action);
    return tools.workbench().actions().add(action.group(GROUP));
  }
}
