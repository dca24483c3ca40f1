package dev.segue.editor.ui;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * Edits a list of immutable records: a row for each, with add, remove and reorder. Call {@link
 * #refresh()} when the model changes.
 *
 * <pre>{@code
 * new RecordTable<>("Sockets", "socket", () -> visual().sockets(), this::setSockets)
 *     .column("Bone", 160, Socket::bone, Socket::withBone, Fields::text)
 *     .adds(() -> Socket.DEFAULT);
 * }</pre>
 */
public final class RecordTable<T> extends VBox {
  private static final double ROW_HEIGHT = 28;

  private final TableView<Integer> table = new TableView<>();
  private final ReadOnlyIntegerWrapper revision = new ReadOnlyIntegerWrapper();
  private final HBox header;
  private final String noun;
  private final Supplier<List<T>> read;
  private final BiConsumer<String, List<T>> write;
  private boolean fixedRows;

  /**
   * Makes a table with no columns yet.
   *
   * @param noun what one row is, in lower case
   * @param write takes the name of the undo step and the whole new list
   */
  public RecordTable(
      String title, String noun, Supplier<List<T>> read, BiConsumer<String, List<T>> write) {
    this.noun = noun;
    this.read = read;
    this.write = write;
    Button up = Controls.iconButton(Feather.ARROW_UP, "Move up  (Alt+Up)", () -> move(-1));
    Button down = Controls.iconButton(Feather.ARROW_DOWN, "Move down  (Alt+Down)", () -> move(1));
    Button remove =
        Controls.iconButton(Feather.TRASH_2, "Remove " + noun + "  (Delete)", this::remove);
    up.disableProperty().bind(selectedIndex().lessThan(1));
    down.disableProperty()
        .bind(
            selectedIndex()
                .lessThan(0)
                .or(selectedIndex().isEqualTo(Bindings.size(table.getItems()).subtract(1))));
    remove.disableProperty().bind(selectedIndex().lessThan(0));
    Controls.named(table, title);
    header = Controls.header(title, up, down, remove);
    table.setFixedCellSize(ROW_HEIGHT);
    table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    table.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
    table.setMinHeight(ROW_HEIGHT * 3);
    table
        .prefHeightProperty()
        .bind(Bindings.min(Bindings.size(table.getItems()), 12).add(1).multiply(ROW_HEIGHT).add(6));
    hint("None yet.");
    setVgrow(table, Priority.ALWAYS);
    getStyleClass().add("record-table");
    getChildren().addAll(header, table);
  }

  /**
   * A table whose rows are not the user's to add, remove or move. {@code write} takes the one that
   * changed.
   */
  public static <T> RecordTable<T> ofFixedRows(
      String title, String noun, Supplier<List<T>> read, BiConsumer<String, T> write) {
    BiConsumer<String, List<T>> writeChanged =
        (step, edited) ->
            IntStream.range(0, edited.size())
                .filter(row -> !edited.get(row).equals(read.get().get(row)))
                .findFirst()
                .ifPresent(row -> write.accept(step, edited.get(row)));
    RecordTable<T> table = new RecordTable<>(title, noun, read, writeChanged);
    table.fixedRows = true;
    table.header.getChildren().remove(2, table.header.getChildren().size());
    return table;
  }

  /** A column of fields. {@code with} gives the record with a new value. */
  public <V> RecordTable<T> column(
      String title, double width, Function<T, V> get, BiFunction<T, V, T> with, FieldKind<V> kind) {
    return addColumn(
        title,
        width,
        cell -> {
          Field<V> editor =
              kind.create(
                  () -> get.apply(cell.record()),
                  value -> change(cell.getIndex(), old -> with.apply(old, value)));
          cell.refresh = editor::refresh;
          return Controls.named(editor, title);
        });
  }

  /** A column that only shows text. */
  public RecordTable<T> note(String title, double width, Function<T, String> text) {
    return addColumn(
        title,
        width,
        cell -> {
          Label label = Controls.label("", "muted", "note");
          cell.refresh = () -> label.setText(text.apply(cell.record()));
          return label;
        });
  }

  /** Offers a button that appends what the supplier gives. */
  public RecordTable<T> adds(Supplier<T> fresh) {
    return tool(
        Controls.styled(
            Controls.iconButton(Feather.PLUS, "Add " + noun, () -> append(fresh.get())), "add"));
  }

  /** Adds a last row, and selects it. */
  public void append(T record) {
    List<T> records = new ArrayList<>(read.get());
    records.add(record);
    commit("Add " + noun, records, records.size() - 1);
  }

  /** Puts a control of the caller's in the header. */
  public RecordTable<T> tool(Node control) {
    header.getChildren().add(2, control);
    return this;
  }

  /** What the table says while it is empty. */
  public RecordTable<T> hint(String text) {
    table.setPlaceholder(Controls.paragraph(text, "muted", "note"));
    return this;
  }

  /** The selected row, or −1. */
  public ReadOnlyIntegerProperty selectedIndex() {
    return table.getSelectionModel().selectedIndexProperty();
  }

  public Optional<T> selected() {
    int row = selectedIndex().get();
    return row >= 0 && row < read.get().size()
        ? Optional.of(read.get().get(row))
        : Optional.empty();
  }

  public void select(int row) {
    if (row < 0 || row >= table.getItems().size()) {
      table.getSelectionModel().clearSelection();
    } else if (row != selectedIndex().get()) {
      table.getSelectionModel().select(row);
      table.scrollTo(Math.max(0, row - 3));
    }
  }

  /** Rows are positions, not records, so that an edit keeps the selection, focus and scrolling. */
  public void refresh() {
    int size = read.get().size();
    ObservableList<Integer> rows = table.getItems();
    if (size < rows.size()) {
      rows.remove(size, rows.size());
    } else {
      rows.addAll(IntStream.range(rows.size(), size).boxed().toList());
    }
    revision.set(revision.get() + 1);
  }

  private RecordTable<T> addColumn(String title, double width, Function<RecordCell, Node> content) {
    TableColumn<Integer, Integer> column = new TableColumn<>(title);
    column.setPrefWidth(width);
    column.setMinWidth(Math.min(width, 44));
    column.setSortable(false);
    column.setReorderable(false);
    column.setCellValueFactory(row -> revision.getReadOnlyProperty().map(Number::intValue));
    column.setCellFactory(unused -> new RecordCell(content));
    table.getColumns().add(column);
    return this;
  }

  private void onKey(KeyEvent key) {
    if (fixedRows
        || key.getTarget() instanceof TextInputControl
        || key.getTarget() instanceof ComboBox) {
      return;
    }
    if (Typing.deletes(key)) {
      remove();
      key.consume();
    } else if (key.isAltDown() && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
      move(key.getCode() == KeyCode.UP ? -1 : 1);
      key.consume();
    }
  }

  private void move(int by) {
    List<T> records = new ArrayList<>(read.get());
    int row = selectedIndex().get();
    if (row >= 0 && row + by >= 0 && Math.max(row, row + by) < records.size()) {
      Collections.swap(records, row, row + by);
      table.requestFocus();
      commit("Move " + noun, records, row + by);
    }
  }

  private void remove() {
    List<T> records = new ArrayList<>(read.get());
    int row = selectedIndex().get();
    if (row >= 0 && row < records.size()) {
      records.remove(row);
      commit("Remove " + noun, records, Math.min(row, records.size() - 1));
    }
  }

  private void change(int row, UnaryOperator<T> change) {
    List<T> records = new ArrayList<>(read.get());
    if (row >= 0 && row < records.size()) {
      records.set(row, change.apply(records.get(row)));
      write.accept("Change " + noun, records);
      refresh();
    }
  }

  private void commit(String step, List<T> records, int selected) {
    write.accept(step, records);
    refresh();
    select(selected);
  }

  private final class RecordCell extends TableCell<Integer, Integer> {
    private final Function<RecordCell, Node> content;
    private Runnable refresh = () -> {};
    private @Nullable Node node;
    private @Nullable T last;

    RecordCell(Function<RecordCell, Node> content) {
      this.content = content;
      Focus.in(this)
          .addListener(
              (property, before, focused) -> {
                if (focused && !isEmpty()) {
                  table.getSelectionModel().select(getIndex());
                }
              });
    }

    /** A field may still ask after its row has gone, as it loses the focus. */
    T record() {
      List<T> records = read.get();
      if (getIndex() >= 0 && getIndex() < records.size()) {
        last = records.get(getIndex());
      }
      return requireNonNull(last);
    }

    @Override
    protected boolean isItemChanged(@Nullable Integer before, @Nullable Integer now) {
      return true;
    }

    @Override
    protected void updateItem(@Nullable Integer item, boolean empty) {
      super.updateItem(item, empty);
      if (empty || getIndex() < 0 || getIndex() >= read.get().size()) {
        setGraphic(null);
        return;
      }
      if (node == null) {
        node = content.apply(this);
      }
      refresh.run();
      setGraphic(node);
    }
  }
}
