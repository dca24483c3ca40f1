package dev.segue.editor.ui;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ListCell;
import javafx.scene.layout.Priority;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** One of a list of values. A value that the list lacks is still shown. */
public final class ChoiceField<T> extends Field<T> {
  /** A box cannot hold null as an item. */
  private record Choice<T>(@Nullable T value) {}

  private final ComboBox<Choice<T>> box = new ComboBox<>();
  private final Supplier<List<T>> choices;
  private @Nullable String none;
  private boolean showing;

  public ChoiceField(
      Supplier<T> read, Consumer<T> write, Supplier<List<T>> choices, Function<T, String> naming) {
    super(read, write);
    this.choices = choices;
    box.setConverter(
        new StringConverter<>() {
          @Override
          public String toString(@Nullable Choice<T> choice) {
            return choice == null || choice.value() == null
                ? Objects.requireNonNullElse(none, "")
                : naming.apply(choice.value());
          }

          @Override
          public Choice<T> fromString(String text) {
            throw new UnsupportedOperationException("The box is not editable.");
          }
        });
    box.setButtonCell(new ShownChoice());
    box.setMaxWidth(Double.MAX_VALUE);
    box.setMinWidth(24);
    box.setPrefWidth(96);
    box.setVisibleRowCount(14);
    setHgrow(box, Priority.ALWAYS);
    getChildren().add(box);
    box.valueProperty().addListener((property, before, now) -> choose());
    box.setOnHidden(event -> choose());
  }

  /** Adds a first choice with this name, which stands for null. */
  public ChoiceField<T> orNone(String name) {
    none = name;
    return this;
  }

  @Override
  protected void show(T value) {
    List<Choice<T>> items = new ArrayList<>();
    if (none != null) {
      items.add(new Choice<>(null));
    }
    choices.get().forEach(choice -> items.add(new Choice<>(choice)));
    Choice<T> present = new Choice<>(value);
    if (value != null && !items.contains(present)) {
      items.add(present);
    }
    showing = true;
    if (!items.equals(box.getItems())) {
      box.getItems().setAll(items);
    }
    box.setValue(present);
    showing = false;
  }

  /** Walking through the open list with the arrow keys is not an edit for each row passed. */
  private void choose() {
    Optional<T> chosen = Optional.ofNullable(box.getValue()).map(Choice::value);
    if (!showing && !box.isShowing() && !chosen.equals(Optional.ofNullable(value()))) {
      commit(() -> chosen.orElse(null));
      // The box must not be changed while it reports its own change.
      Platform.runLater(this::refresh);
    }
  }

  private final class ShownChoice extends ListCell<Choice<T>> {

    @Override
    protected void updateItem(@Nullable Choice<T> choice, boolean empty) {
      super.updateItem(choice, empty);
      setText(box.getConverter().toString(choice));
    }
  }
}
