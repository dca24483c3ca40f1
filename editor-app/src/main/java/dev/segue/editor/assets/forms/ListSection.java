package dev.segue.editor.assets.forms;

import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Subject;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A table of one of an asset's lists, with a form for the selected row below it. */
public abstract class ListSection<T> extends Section {
  private final String noun;
  private final T blank;
  private final RecordTable<T> table;

  /**
   * The row in the form. It lags the table's, so that text typed for one row never lands in the
   * next.
   */
  private int row = -1;

  /** {@code blank} is what the form's fields read while no row is selected. */
  protected ListSection(String title, String noun, String pointers, T blank) {
    super(title, pointers);
    this.noun = noun;
    this.blank = blank;
    table = new RecordTable<>(title, noun, this::items, this::setItems);
    table.setId(Names.key(title).replace(' ', '-') + "-table");
    getChildren().add(table);
    Redraw.on(this, this::showSelected, table.selectedIndex());
  }

  protected abstract List<T> items();

  protected abstract void setItems(String step, List<T> items);

  /** Brings the form, and what the preview shows of the row, up to date. */
  protected void showDetails(Optional<T> item) {}

  protected final RecordTable<T> table() {
    return table;
  }

  protected final T selected() {
    return hasRow() ? items().get(row) : blank;
  }

  protected final void change(UnaryOperator<T> change) {
    if (hasRow()) {
      List<T> changed = new ArrayList<>(items());
      changed.set(row, change.apply(changed.get(row)));
      setItems("Change " + noun, changed);
    }
  }

  /** A field of the selected row. */
  protected final <V> Field<V> field(
      Function<T, V> get, BiFunction<T, V, T> with, FieldKind<V> kind) {
    return new Subject<>(this::selected, this::change).field(get, with, kind);
  }

  /** The six fields that move and turn the selected row. */
  protected final Form placement(
      String id,
      Function<T, List<Double>> position,
      BiFunction<T, List<Double>, T> withPosition,
      Function<T, List<Double>> rotation,
      BiFunction<T, List<Double>, T> withRotation) {
    Form form = new Form(3);
    for (int axis = 0; axis < 3; axis++) {
      form.row(
          List.of("Offset (m)  x", "y", "z").get(axis),
          "Along the axes of what carries it. Up and Down step a centimetre.",
          axis(axis, 0.01, position, withPosition).id(id + "-position-" + axis));
    }
    for (int axis = 0; axis < 3; axis++) {
      form.row(
          List.of("Turn (°)  x", "y", "z").get(axis),
          "About x, then the turned y, then the turned z. Up and Down step 5°.",
          axis(axis, 5, rotation, withRotation));
    }
    return form;
  }

  /** The x, y or z of a vector of the selected row. Up and Down change it by {@code step}. */
  protected final Field<Double> axis(
      int axis, double step, Function<T, List<Double>> get, BiFunction<T, List<Double>, T> with) {
    ToDoubleBiFunction<T, Integer> part =
        (item, at) -> at < get.apply(item).size() ? get.apply(item).get(at) : 0;
    return field(
        item -> part.applyAsDouble(item, axis),
        (item, value) ->
            with.apply(
                item,
                IntStream.range(0, 3)
                    .mapToObj(at -> at == axis ? (double) value : part.applyAsDouble(item, at))
                    .toList()),
        (read, write) ->
            Fields.number(read, write, -1e6, 1e6)
                .steps(
                    (value, direction) -> Math.rint((value + direction * step) * 1e6) / 1e6 + 0.0));
  }

  @Override
  protected void refresh() {
    table.refresh();
    if (table.selectedIndex().get() < 0) {
      table.select(0);
    }
    showSelected();
  }

  @Override
  protected final int count() {
    return items().size();
  }

  @Override
  protected final void reveal(int item) {
    table.select(item);
  }

  private boolean hasRow() {
    return row >= 0 && row < items().size();
  }

  private void showSelected() {
    row = table.selectedIndex().get();
    showDetails(hasRow() ? Optional.of(selected()) : Optional.empty());
  }
}
