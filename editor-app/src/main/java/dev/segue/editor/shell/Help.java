package dev.segue.editor.shell;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Actions;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.UserFolders;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.kordamp.ikonli.feather.Feather;

/** The windows of the Help menu. */
final class Help {
  private Help() {}

  static void showTutorial(Node owner) {
    URL page = Help.class.getResource("/docs/tutorial.md");
    show(
        owner,
        "Tutorial",
        page == null
            ? Controls.hint(Feather.BOOK_OPEN, "This build has no copy of docs/tutorial.md.")
            : new MarkdownView(page));
  }

  static void showShortcuts(Node owner, Actions actions) {
    GridPane table = new GridPane(28, 5);
    for (MenuName menu : MenuName.values()) {
      table.add(Controls.header(menu.title()), 0, table.getRowCount(), 3, 1);
      actions.complete().stream()
          .filter(action -> action.menu() == menu && !action.shortcuts().isEmpty())
          .map(
              action ->
                  List.of(
                      action.name(),
                      action.panelName(),
                      action.shortcuts().stream()
                          .map(Action::textOf)
                          .collect(Collectors.joining("  or  "))))
          .distinct()
          .forEach(
              row ->
                  table.addRow(
                      table.getRowCount(),
                      Controls.label(row.get(0)),
                      Controls.label(row.get(2), "accent"),
                      Controls.label(row.get(1), "muted")));
    }
    show(
        owner,
        "Keyboard shortcuts",
        new VBox(
            8,
            Controls.paragraph(
                "A key acts on the panel that has the focus, and never while you type in a field.",
                "muted"),
            table));
  }

  static void showAbout(Node owner) {
    String version =
        Objects.requireNonNullElse(
            Help.class.getPackage().getImplementationVersion(), "(built from source)");
    Dialogs.tell(
        owner,
        "Segue " + version,
        "An editor for character animation state graphs, under the Apache License 2.0.\n\nJava "
            + Runtime.version()
            + ", JavaFX "
            + System.getProperty("javafx.version")
            + "\nLogs: "
            + UserFolders.ofThisSystem().state().resolve("logs"));
  }

  /** Not modal, so that the reader can follow it in the editor. */
  private static void show(Node owner, String title, Node content) {
    Scene scene =
        new Scene(Controls.page(content), 620, Math.min(720, owner.getScene().getHeight() - 60));
    Theme.applyTo(scene);
    Stage stage = new Stage();
    stage.initOwner(owner.getScene().getWindow());
    stage.setTitle(title);
    stage.setMinWidth(360);
    stage.setMinHeight(240);
    stage.setScene(scene);
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ESCAPE) {
            stage.close();
          }
        });
    stage.show();
    scene.getRoot().requestFocus();
  }
}
