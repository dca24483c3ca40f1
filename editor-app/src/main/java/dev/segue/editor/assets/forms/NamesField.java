package dev.segue.editor.assets.forms;

import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.css.PseudoClass;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import org.controlsfx.control.CheckComboBox;

/** Any number of names, ticked in a list. One that the choices lack is listed too. */
public final class NamesField extends Field<List<String>> {
  private final CheckComboBox<String> box = new CheckComboBox<>();
  private final Supplier<List<String>> choices;
  private final String none;
  private boolean showing;

  private NamesField(
      Supplier<List<String>> read,
      Consumer<List<String>> write,
      Supplier<List<String>> choices,
      String none) {
    super(read, write);
    this.choices = choices;
    this.none = none;
    box.setMinWidth(24);
    box.setPrefWidth(96);
    box.setMaxWidth(Double.MAX_VALUE);
    box.getCheckModel()
        .getCheckedIndices()
        .addListener((ListChangeListener<Integer>) change -> commitTicks());
    // ControlsFX gives the box no focus on a click, and no key that opens it.
    box.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> box.requestFocus());
    box.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.F4) {
            key.consume();
            box.show();
          }
        });
    box.addEventHandler(ComboBox.ON_SHOWING, opening -> startAtFirstRow());
    setHgrow(box, Priority.ALWAYS);
    getChildren().add(box);
  }

  /** {@code none} is what it says while no name is ticked. */
  public static FieldKind<List<String>> of(Supplier<List<String>> choices, String none) {
    return (read, write) -> new NamesField(read, write, choices, none);
  }

  @Override
  protected void show(List<String> names) {
    showing = true;
    box.setTitle(names.isEmpty() ? none : String.join(", ", names));
    box.pseudoClassStateChanged(PseudoClass.getPseudoClass("none"), names.isEmpty());
    List<String> known = choices.get();
    List<String> items =
        Stream.concat(names.stream().filter(name -> Names.indexOf(known, name) < 0), known.stream())
            .distinct()
            .toList();
    // This also makes the box draw its title anew.
    box.getItems().forEach(item -> box.getItemBooleanProperty(item).set(false));
    box.getCheckModel().clearChecks();
    if (!items.equals(box.getItems())) {
      box.getItems().setAll(items);
    }
    // Through the properties, because the check model can tell the wrong row that it was ticked.
    items.forEach(item -> box.getItemBooleanProperty(item).set(Names.indexOf(names, item) >= 0));
    showing = false;
  }

  /** Or else Space would act on a ticked row that may be out of sight. */
  private void startAtFirstRow() {
    if (box.getChildrenUnmodifiable().get(0) instanceof ComboBox<?> list) {
      list.getSelectionModel().selectFirst();
    }
  }

  /** Names keep the order in which they were ticked. */
  private void commitTicks() {
    if (showing) {
      return;
    }
    List<String> ticked = box.getItems().stream().filter(box.getCheckModel()::isChecked).toList();
    List<String> before = value();
    commit(
        () ->
            Stream.concat(
                    before.stream().filter(name -> Names.indexOf(ticked, name) >= 0),
                    ticked.stream().filter(name -> Names.indexOf(before, name) < 0))
                .toList());
    // The box must not be changed while it reports its own change.
    Platform.runLater(this::refresh);
  }
}
