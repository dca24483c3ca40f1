package dev.segue.editor.profile;

import dev.segue.editor.ui.Field;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Priority;

/** Any number of names, ticked in a menu. One that the choices lack is listed too. */
public final class NamesField extends Field<List<String>> {
  private final MenuButton button = new MenuButton();
  private final Supplier<List<String>> choices;
  private final String none;

  /** {@code none} is what it says while no name is ticked. */
  public NamesField(
      Supplier<List<String>> read,
      Consumer<List<String>> write,
      Supplier<List<String>> choices,
      String none) {
    super(read, write);
    this.choices = choices;
    this.none = none;
    button.setMnemonicParsing(false);
    button.setMinWidth(24);
    button.setPrefWidth(96);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnShowing(event -> fillMenu());
    setHgrow(button, Priority.ALWAYS);
    getChildren().add(button);
  }

  @Override
  protected void show(List<String> names) {
    button.setText(names.isEmpty() ? none : String.join(", ", names));
    button.pseudoClassStateChanged(PseudoClass.getPseudoClass("none"), names.isEmpty());
  }

  private void fillMenu() {
    List<String> known = choices.get();
    Stream<String> strangers = value().stream().filter(name -> Names.indexOf(known, name) < 0);
    button.getItems().setAll(Stream.concat(strangers, known.stream()).map(this::item).toList());
  }

  private MenuItem item(String name) {
    CheckMenuItem item = new CheckMenuItem(name);
    boolean ticked = Names.indexOf(value(), name) >= 0;
    item.setMnemonicParsing(false);
    item.setSelected(ticked);
    item.setOnAction(
        event -> {
          commit(
              () ->
                  ticked
                      ? value().stream().filter(other -> !Names.same(other, name)).toList()
                      : Stream.concat(value().stream(), Stream.of(name)).toList());
          refresh();
        });
    return item;
  }
}
