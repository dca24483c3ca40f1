package dev.segue.editor.ui;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.CheckBox;

/** Yes or no. */
final class CheckField extends Field<Boolean> {
  private final CheckBox box = new CheckBox();

  CheckField(Supplier<Boolean> read, Consumer<Boolean> write) {
    super(read, write);
    getStyleClass().add("bare");
    getChildren().add(box);
    box.setOnAction(
        event -> {
          commit(box::isSelected);
          refresh();
        });
  }

  @Override
  protected void show(Boolean value) {
    box.setSelected(value);
  }
}
