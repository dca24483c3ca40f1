package dev.segue.editor.graph;

import dev.segue.editor.document.edits.GraphParts;
import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.graph.diagram.Hit;
import dev.segue.editor.graph.diagram.Point;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The context menu, which offers what can be done to the selection. */
final class GraphMenu {
  private static final int MOST_TARGETS = 30;

  private final GraphTools tools;
  private final GraphActions actions;
  private final ContextMenu menu = new ContextMenu();

  GraphMenu(GraphTools tools, GraphActions actions) {
    this.tools = tools;
    this.actions = actions;
  }

  void open(Node canvas, Point pixel) {
    GraphParts parts = tools.selection().get();
    Point point = tools.view().viewport().toDiagram(pixel);
    List<MenuItem> first = new ArrayList<>();
    if (tools.hitAt(point) instanceof Hit.OnFrame on && on.part() == Hit.FramePart.BODY) {
      first.add(item("Add tag here", () -> tools.naming().addTag(on.frame().index(), point, null)));
    } else if (!parts.dimensions().isEmpty()) {
      first.addAll(available("Add tag"));
    }
    if (parts.size() == 1) {
      parts.nodes().forEach(node -> first.addAll(overrideMenus(node)));
    }
    first.addAll(available("Add override", "Reverse override", "Rename"));
    if (ClipDrag.isTagSet(parts)) {
      first.add(item("Choose clip…", actions.named("Find clip")::run));
    }
    menu.getItems().setAll(first);
    section(parts.size() > parts.nodes().size() ? timing(parts) : List.of());
    section(available("Cut", "Copy", "Paste", "Duplicate", "Delete"));
    section(available("Move earlier", "Move later"));
    section(parts.dimensions().isEmpty() ? List.of() : available("Collapse or expand"));
    section(
        parts.size() == parts.dimensions().size()
            ? available("Add dimension", "Arrange graph", "Frame all")
            : List.of());
    Point2D screen = canvas.localToScreen(pixel.x(), pixel.y());
    // Owned by the window: a menu that the canvas owned would stay open through clicks on it.
    menu.show(canvas.getScene().getWindow(), screen.getX(), screen.getY());
  }

  private List<MenuItem> overrideMenus(GraphParts.NodeRef node) {
    GraphEditing editing = tools.editing();
    int dimension = node.dimension();
    List<String> tags = editing.graph().dimensions().get(dimension).tags();
    List<String> others =
        Stream.concat(
                tags.stream().limit(MOST_TARGETS),
                Stream.of(PolicyOverride.NONE, PolicyOverride.ANY))
            .filter(other -> !other.equals(node.name()))
            .toList();
    return List.of(
        choices(
            "Override to",
            others,
            OverrideEdits::endName,
            to -> editing.connect(dimension, node.name(), to)),
        choices(
            "Override from",
            others,
            OverrideEdits::endName,
            from -> editing.connect(dimension, from, node.name())));
  }

  private List<MenuItem> timing(GraphParts parts) {
    GraphEditing editing = tools.editing();
    UnaryOperator<TransitionPolicy> reset =
        policy -> TransitionPolicy.DEFAULT.withUnknownFields(policy.unknownFields());
    return List.of(
        choices(
            "Trigger",
            List.of(Trigger.values()),
            Trigger::name,
            value -> editing.retime("Set trigger", parts, policy -> policy.withTrigger(value))),
        item("Reset timing", () -> editing.retime("Reset timing", parts, reset)));
  }

  private static <T> Menu choices(
      String title, List<T> values, Function<T, String> naming, Consumer<T> choose) {
    Menu menu = new Menu(title);
    values.forEach(
        value -> menu.getItems().add(item(naming.apply(value), () -> choose.accept(value))));
    return menu;
  }

  private List<MenuItem> available(String... names) {
    return Stream.of(names)
        .map(actions::named)
        .filter(Action::isAvailable)
        .map(GraphMenu::item)
        .toList();
  }

  private void section(List<MenuItem> items) {
    if (!items.isEmpty() && !menu.getItems().isEmpty()) {
      menu.getItems().add(new SeparatorMenuItem());
    }
    menu.getItems().addAll(items);
  }

  private static MenuItem item(String text, Runnable work) {
    // Later, so that the menu has gone before a field or a dialog takes the focus.
    return Controls.item(text, () -> Platform.runLater(work));
  }

  private static MenuItem item(Action action) {
    MenuItem item = item(action.name(), action::run);
    action.shortcuts().stream().findFirst().ifPresent(item::setAccelerator);
    return item;
  }
}
