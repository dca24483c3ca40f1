package dev.segue.editor.shell;

import static java.util.Objects.requireNonNull;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Focus;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.problem.Finding;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** The centre: a row of tabs, and the one page that shows. The others are out of the scene. */
final class Pages extends BorderPane {
  private final Workbench workbench;
  private final Panels panels;
  private final Map<String, Node> built = new HashMap<>();
  private final Map<String, ToggleButton> tabs = new LinkedHashMap<>();
  private final StackPane content = new StackPane(new Region());

  Pages(Workbench workbench, Panels panels) {
    this.workbench = workbench;
    this.panels = panels;
    HBox row = Controls.styled(new HBox(), "tabs");
    for (Panels.Page page : Panels.PAGES) {
      ToggleButton tab = Controls.styled(new ToggleButton(page.title()), "page-tab");
      tab.setId("tab-" + page.title().toLowerCase(Locale.ROOT).replace(' ', '-'));
      tab.setOnAction(
          event -> {
            tab.setSelected(true);
            open(page);
          });
      tabs.put(page.title(), tab);
      row.getChildren().add(tab);
    }
    content.setMinSize(0, 0);
    content.setAlignment(Pos.TOP_LEFT);
    Rectangle edge = new Rectangle();
    edge.widthProperty().bind(content.widthProperty());
    edge.heightProperty().bind(content.heightProperty());
    content.setClip(edge);
    setCenter(content);
    workbench.actions().setCompleter(() -> Panels.PAGES.forEach(this::build));
    setTop(new VBox(row, new UnreadableBar(workbench)));
    Redraw redraw = Redraw.on(this, this::showPage, workbench.navigation().page());
    // At once, so that whoever asks for a page can then select something in it.
    workbench.navigation().page().addListener((property, before, now) -> redraw.flush());
    Redraw.on(this, this::countProblems, workbench.findings());
  }

  Node shown() {
    return content.getChildren().get(0);
  }

  /** Shows a page, and gives it the keys. */
  void open(Panels.Page page) {
    workbench.navigation().show(page.title());
    shown().requestFocus();
  }

  private Node build(Panels.Page page) {
    return built.computeIfAbsent(
        page.title(), title -> Action.namePanel(page.factory().apply(panels), title));
  }

  private void showPage() {
    String wanted = workbench.navigation().page().get();
    Panels.Page shown =
        Panels.PAGES.stream()
            .filter(page -> page.title().equals(wanted))
            .findFirst()
            .orElse(Panels.PAGES.get(0));
    for (Panels.Page page : Panels.PAGES) {
      ToggleButton tab = requireNonNull(tabs.get(page.title()));
      tab.setSelected(page.equals(shown));
      Controls.show(tab, page.isTab() || page.equals(shown));
    }
    boolean hadFocus = built.isEmpty() || Focus.isIn(content);
    content.getChildren().setAll(build(shown));
    if (hadFocus) {
      shown().requestFocus();
    }
  }

  private void countProblems() {
    List<Finding> findings = workbench.findings().getValue();
    String style = findings.stream().anyMatch(Finding::isError) ? "danger" : "warning";
    requireNonNull(tabs.get(Navigation.PROBLEMS))
        .setGraphic(
            findings.isEmpty() ? null : Controls.label(String.valueOf(findings.size()), style));
  }
}
