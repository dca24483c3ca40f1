package dev.segue.editor.ui;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;

/** A value typed as text. Enter or leaving the field commits it, and Esc puts back the model's. */
public class TypedField<T> extends Field<T> {
  private final TextField input = new TextField();
  private final Function<T, String> format;
  private final Function<String, T> parse;
  private String shown = "";

  /** The parser refuses text by throwing {@link IllegalArgumentException} with a remedy. */
  public TypedField(
      Supplier<T> read, Consumer<T> write, Function<T, String> format, Function<String, T> parse) {
    super(read, write);
    this.format = format;
    this.parse = parse;
    input.setPrefColumnCount(6);
    input.setMinWidth(24);
    setHgrow(input, Priority.ALWAYS);
    getChildren().add(input);
    input.addEventHandler(KeyEvent.KEY_PRESSED, this::onKey);
    input.textProperty().addListener((property, before, now) -> clearError());
    input
        .focusedProperty()
        .addListener(
            (property, before, focused) -> {
              if (focused) {
                // Later, or the click that gave the focus would move the caret again.
                Platform.runLater(this::selectUntouchedText);
              } else {
                commitText();
              }
            });
  }

  /** Shown while the field is empty. */
  public TypedField<T> prompt(String text) {
    input.setPromptText(text);
    return this;
  }

  /** Lets the Up and Down keys change the value; the function gets +1 or −1. */
  public TypedField<T> steps(BiFunction<T, Integer, T> step) {
    input.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
            int direction = key.getCode() == KeyCode.UP ? 1 : -1;
            if (commitText() && commit(() -> step.apply(value(), direction))) {
              revert();
              input.selectAll();
            }
            key.consume();
          }
        });
    return this;
  }

  public TextField input() {
    return input;
  }

  @Override
  protected void show(T value) {
    String text = format.apply(value);
    // An edit elsewhere does not wipe out what is being typed here.
    if (!text.equals(shown)) {
      shown = text;
      input.setText(text);
    }
  }

  private void selectUntouchedText() {
    if (input.isFocused() && input.getText().equals(shown)) {
      input.selectAll();
    }
  }

  private void onKey(KeyEvent key) {
    if (key.getCode() == KeyCode.ENTER) {
      key.consume();
      if (commitText()) {
        requestFocus();
      }
    } else if (key.getCode() == KeyCode.ESCAPE) {
      key.consume();
      revert();
      requestFocus();
    }
  }

  private boolean commitText() {
    String typed = input.getText();
    if (typed.equals(shown)) {
      return true;
    }
    boolean accepted = commit(() -> parse.apply(typed.strip()));
    if (accepted) {
      revert();
    }
    return accepted;
  }

  private void revert() {
    refresh();
    input.setText(shown);
    clearError();
  }
}
