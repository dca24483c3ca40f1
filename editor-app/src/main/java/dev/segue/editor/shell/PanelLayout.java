package dev.segue.editor.shell;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Actions;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Settings;
import dev.segue.editor.workbench.Workbench;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.SplitPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The panels in their places, with dividers that are remembered. */
final class PanelLayout extends StackPane {
  private final Settings settings;
  private final List<Split> splits = new ArrayList<>();
  private final List<Node> focusOrder = new ArrayList<>();
  private final Map<Node, StackPane> slots = new HashMap<>();

  private record Split(String name, SplitPane pane, double[] usual) {}

  PanelLayout(Workbench workbench, Pages pages, Map<Place, Node> panels) {
    settings = workbench.settings();
    Function<Place, Node> panel =
        place -> Action.namePanel(panels.getOrDefault(place, new Region()), place.title());
    Node sidebar = slot(new Sidebar(workbench, panel.apply(Place.DRIVE)), 170, 0);
    Node centre = slot(pages, 320, 200);
    Node right =
        split(
            "right",
            Orientation.VERTICAL,
            new double[] {0.545},
            slot(panel.apply(Place.PREVIEW), 300, 100),
            slot(panel.apply(Place.INSPECTOR), 300, 80));
    Node top =
        split("top", Orientation.HORIZONTAL, new double[] {0.15, 0.638}, sidebar, centre, right);
    Node timeline = slot(panel.apply(Place.TIMELINE), 300, 90);
    VBox explanation = new VBox(panel.apply(Place.WHY), panel.apply(Place.EVENTS));
    VBox.setVgrow(explanation.getChildren().get(1), Priority.ALWAYS);
    Node lanes =
        split(
            "bottom",
            Orientation.HORIZONTAL,
            new double[] {0.76},
            timeline,
            slot(explanation, 335, 90));
    VBox.setVgrow(lanes, Priority.ALWAYS);
    getChildren()
        .add(
            split(
                "main",
                Orientation.VERTICAL,
                new double[] {0.615},
                top,
                new VBox(panel.apply(Place.TRANSPORT), lanes)));
    show(panel.apply(Place.PREVIEW));
    place(true);
    // A split pane moves its dividers while it finds its first size.
    Redraw.on(this, () -> Platform.runLater(() -> place(true)));
    Actions actions = workbench.actions();
    actions.add(
        new Action(MenuName.VIEW, "Next panel", () -> moveFocus(1)).keys("F6").group("Window"));
    actions.add(
        new Action(MenuName.VIEW, "Previous panel", () -> moveFocus(-1))
            .keys("Shift+F6")
            .group("Window"));
    actions.add(new Action(MenuName.VIEW, "Reset panel sizes", () -> place(false)).group("Window"));
  }

  /** Until then only the preview shows, since styling all the rest takes most of a start. */
  void showAll() {
    focusOrder.forEach(this::show);
  }

  private void show(Node panel) {
    if (panel.getParent() == null) {
      Objects.requireNonNull(slots.get(panel)).getChildren().add(panel);
    }
  }

  void remember() {
    for (Split split : getWidth() > 0 ? splits : List.<Split>of()) {
      double[] positions = split.pane().getDividerPositions();
      for (int i = 0; i < positions.length; i++) {
        settings.setNumber("split." + split.name() + i, positions[i]);
      }
    }
  }

  private void place(boolean asRemembered) {
    for (Split split : splits) {
      for (int i = 0; i < split.usual().length; i++) {
        double usual = split.usual()[i];
        split
            .pane()
            .setDividerPosition(
                i, asRemembered ? settings.number("split." + split.name() + i, usual) : usual);
      }
    }
  }

  private SplitPane split(String name, Orientation orientation, double[] usual, Node... items) {
    SplitPane pane = new SplitPane(items);
    pane.setOrientation(orientation);
    pane.setId("split-" + name);
    splits.add(new Split(name, pane, usual));
    return pane;
  }

  /** Gives a panel a fixed least size, so that what it shows never moves a divider. */
  private Node slot(Node panel, double minWidth, double minHeight) {
    StackPane slot = Controls.styled(new StackPane(), "slot");
    slots.put(panel, slot);
    slot.setAlignment(Pos.TOP_LEFT);
    slot.setMinSize(minWidth, minHeight);
    slot.addEventFilter(
        MouseEvent.MOUSE_PRESSED,
        press -> {
          Node focused = getScene().getFocusOwner();
          Node pressed = (Node) press.getTarget();
          // A click anywhere makes this the panel that keys act on, and commits a half-typed field.
          if (!isInside(focused, slot)
              || (focused instanceof TextInputControl && !isInside(pressed, focused))) {
            keyTarget(panel).requestFocus();
          }
        });
    focusOrder.add(panel);
    return slot;
  }

  private void moveFocus(int by) {
    Node focused = getScene() == null ? null : getScene().getFocusOwner();
    int present =
        IntStream.range(0, focusOrder.size())
            .filter(i -> isInside(focused, focusOrder.get(i)))
            .findFirst()
            .orElse(-by);
    Node panel = keyTarget(focusOrder.get(Math.floorMod(present + by, focusOrder.size())));
    firstTraversable(panel).orElse(panel).requestFocus();
  }

  private static Node keyTarget(Node panel) {
    return panel instanceof Pages pages ? pages.shown() : panel;
  }

  private static Optional<Node> firstTraversable(Node node) {
    if (!node.isVisible() || node.isDisabled() || node instanceof TextInputControl) {
      return Optional.empty();
    }
    if (node.isFocusTraversable()) {
      return Optional.of(node);
    }
    return node instanceof Parent parent
        ? parent.getChildrenUnmodifiable().stream()
            .flatMap(child -> firstTraversable(child).stream())
            .findFirst()
        : Optional.empty();
  }

  private static boolean isInside(@Nullable Node node, Node ancestor) {
    return node != null && (node.equals(ancestor) || isInside(node.getParent(), ancestor));
  }
}
