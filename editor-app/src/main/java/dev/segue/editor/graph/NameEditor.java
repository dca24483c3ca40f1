package dev.segue.editor.graph;

import dev.segue.editor.graph.diagram.Box;
import dev.segue.editor.ui.Controls;
import dev.segue.model.problem.BadInputException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A field over the canvas, in which a name is typed where it will stand. */
final class NameEditor extends VBox {
  private final TextField field = new TextField();
  private final Label complaint = Controls.label("", "complaint");
  private final Node home;
  private final Consumer<String> warn;
  private @Nullable Consumer<String> accept;
  private boolean submitting;

  /** The focus goes back to {@code home} afterwards. */
  NameEditor(Node home, Consumer<String> warn) {
    this.home = home;
    this.warn = warn;
    getStyleClass().add("name-editor");
    getChildren().addAll(field, complaint);
    setFillWidth(false);
    setVisible(false);
    field.setId("graph-name");
    field.textProperty().addListener(changed -> Controls.show(complaint, false));
    field.addEventHandler(KeyEvent.KEY_PRESSED, this::onKey);
    field
        .focusedProperty()
        .addListener(
            (property, before, focused) -> {
              if (!focused) {
                finish();
              }
            });
  }

  /** {@code onAccept} refuses a name by throwing, and the field then stays open and says why. */
  void open(Box onScreen, String text, String prompt, Consumer<String> onAccept) {
    finish();
    accept = onAccept;
    double width = Math.max(onScreen.width(), 136);
    Bounds room = getParent().getLayoutBounds();
    field.setPrefWidth(width);
    field.setText(text);
    field.setPromptText(prompt);
    Controls.show(complaint, false);
    relocate(
        Math.max(2, Math.min(onScreen.left(), room.getWidth() - width - 2)),
        Math.max(2, Math.min(onScreen.centre().y() - 13, room.getHeight() - 54)));
    setVisible(true);
    field.requestFocus();
    field.selectAll();
  }

  /** Takes what has been typed, as when the user turns to something else. */
  void finish() {
    if (accept != null && !field.getText().isBlank()) {
      submit().ifPresent(warn);
    }
    close();
  }

  boolean isSubmitting() {
    return submitting;
  }

  private void onKey(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      submit()
          .ifPresent(
              message -> {
                complaint.setText(message);
                Controls.show(complaint, true);
              });
    } else if (key.getCode() == KeyCode.ESCAPE) {
      key.consume();
      close();
    }
  }

  /** Why the name was refused, if it was. */
  private Optional<String> submit() {
    Consumer<String> action = Objects.requireNonNull(accept);
    accept = null;
    submitting = true;
    try {
      action.accept(field.getText());
      close();
      return Optional.empty();
    } catch (IllegalArgumentException | BadInputException refusal) {
      accept = action;
      return Optional.ofNullable(refusal.getMessage());
    } finally {
      submitting = false;
    }
  }

  /** Drops what has been typed. */
  void close() {
    accept = null;
    if (field.isFocused()) {
      home.requestFocus();
    }
    setVisible(false);
  }
}
