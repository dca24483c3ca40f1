package dev.segue.editor.shell;

import atlantafx.base.theme.Tweaks;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Actions;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Theme;
import dev.segue.model.text.Names;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;

/** Finds any action by typing a part of its name. */
final class CommandPalette extends VBox {
  private final List<Action> available;
  private final TextField query = Controls.search("Type a command");
  private final ListView<Action> list = new ListView<>();
  private final Popup popup = new Popup();

  /** Offers what could run at this moment, with the focus where it now is. */
  CommandPalette(Actions actions) {
    available =
        actions.complete().stream()
            .map(Action::name)
            .distinct()
            .flatMap(name -> actions.available(name).stream())
            .toList();
    Theme.addStylesheet(this, "shell.css");
    getStyleClass().add("palette");
    query.setId("palette-query");
    list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    list.setFocusTraversable(false);
    list.setPlaceholder(Controls.label("No command has that name.", "muted"));
    list.setCellFactory(unused -> new Row());
    query.textProperty().addListener((property, before, now) -> filter());
    addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    getChildren().addAll(query, list);
    setPrefSize(520, 380);
    filter();
  }

  void showOver(Node owner) {
    Bounds window = owner.localToScreen(owner.getLayoutBounds());
    popup.getContent().add(this);
    popup.setAutoHide(true);
    popup.show(
        owner.getScene().getWindow(),
        window.getCenterX() - getPrefWidth() / 2,
        window.getMinY() + 64);
    query.requestFocus();
  }

  /** The earlier the typed text comes in a name, the better; a match of the menu alone is last. */
  private void filter() {
    String typed = Names.key(query.getText());
    list.getItems()
        .setAll(
            available.stream()
                .filter(
                    action ->
                        Stream.of(typed.split("\\s+"))
                            .allMatch(
                                Names.key(action.menu().title() + " " + action.label())::contains))
                .sorted(
                    Comparator.comparing(
                        action -> Integer.toUnsignedLong(Names.key(action.name()).indexOf(typed))))
                .toList());
    list.getSelectionModel().selectFirst();
    list.scrollTo(0);
  }

  private void onKey(KeyEvent key) {
    MultipleSelectionModel<Action> selection = list.getSelectionModel();
    switch (key.getCode()) {
      case DOWN -> selection.selectNext();
      case UP -> selection.selectPrevious();
      case ENTER -> run(selection.getSelectedItem());
      case ESCAPE -> popup.hide();
      default -> {
        return;
      }
    }
    list.scrollTo(Math.max(0, selection.getSelectedIndex() - 6));
    key.consume();
  }

  private void run(@Nullable Action action) {
    if (action != null) {
      popup.hide();
      Platform.runLater(action::run);
    }
  }

  private final class Row extends ListCell<Action> {
    private final Label menu = Controls.label("", "muted", "menu-name");
    private final Label name = Controls.label("");
    private final Label keys = Controls.label("", "muted");

    Row() {
      setPrefWidth(0);
      setGraphic(Controls.styled(new HBox(menu, name, Controls.spacer(), keys), "command"));
      setOnMouseClicked(click -> run(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Action action, boolean empty) {
      super.updateItem(action, empty);
      menu.setText(action == null ? "" : action.menu().title());
      name.setText(action == null ? "" : action.label());
      keys.setText(action == null ? "" : action.shortcutText());
    }
  }
}
