package dev.segue.editor.shell;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What the window shows while no archetype is open. */
final class StartPage extends StackPane {
  private final Workbench workbench;
  private final VBox starts = new VBox(2);
  private final VBox recents = new VBox(2);

  StartPage(Workbench workbench, RecentFiles recent) {
    this.workbench = workbench;
    setId("start-page");
    starts.setPrefWidth(280);
    recents.setPrefWidth(420);
    VBox card =
        new VBox(
            8,
            Controls.label("Segue", "brand", "strong"),
            Controls.label(
                "Build a character's state graph, tune its timing, and watch the real controller play it.",
                "muted"),
            Controls.styled(new HBox(32, starts, recents), "columns"),
            Controls.label(
                "You can also drop an archetype, a trace or a model on this window.", "muted"));
    card.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    getChildren().add(card);
    Redraw.on(this, () -> refresh(recent.files()), recent.changes());
  }

  private void refresh(List<Path> files) {
    starts.getChildren().setAll(Controls.header("Start"));
    for (Action action : workbench.actions().all()) {
      if (action.menu() == MenuName.FILE && action.name().startsWith("New")) {
        starts
            .getChildren()
            .add(row(Feather.FILE_PLUS, action.name(), action.shortcutText(), action::run));
      }
    }
    add(Feather.FOLDER, FileActions.OPEN);
    add(Feather.PLAY_CIRCLE, FileActions.OPEN_SAMPLE);
    add(Feather.BOOK_OPEN, "Tutorial");
    recents.getChildren().setAll(Controls.header("Recent"));
    for (Path file : files) {
      recents
          .getChildren()
          .add(
              row(
                  Feather.FILE,
                  file.getFileName().toString(),
                  String.valueOf(file.getParent()),
                  () -> workbench.navigation().open(file)));
    }
    if (files.isEmpty()) {
      recents
          .getChildren()
          .add(Controls.label("The archetypes that you open are listed here.", "muted", "note"));
    }
  }

  private void add(Ikon icon, String name) {
    Action action = workbench.actions().named(name);
    starts.getChildren().add(row(icon, name, action.shortcutText(), action::run));
  }

  private static Button row(Ikon icon, String title, String detail, Runnable work) {
    Label name = Controls.label(title);
    name.setMinWidth(USE_PREF_SIZE);
    Label note = Controls.label(detail, "muted", "small");
    note.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    HBox line = new HBox(10, new FontIcon(icon), name, Controls.spacer(), note);
    line.setAlignment(Pos.CENTER_LEFT);
    Button button = Controls.styled(Controls.button("", work), "row");
    button.setGraphic(line);
    button.setAccessibleText(title);
    button.setMinWidth(0);
    button.setMaxWidth(Double.MAX_VALUE);
    return button;
  }
}
