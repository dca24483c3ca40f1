package dev.segue.editor.review.analysis;

import dev.segue.editor.ui.Controls;
import dev.segue.tools.report.Column;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Rows to read and sort. Choosing one, by a click or by the keys, plays it. */
final class ReportTable<T> extends TableView<T> {
  private static final double ROW_HEIGHT = 26;

  /** In a table narrower than this, each cell may take two lines. */
  private static final double NARROW = 680;

  private static final double TWO_LINES = 38;

  private final List<Column<T>> columns;
  private List<T> rows = List.of();
  private boolean filling;

  ReportTable(String id, List<Column<T>> columns, Consumer<T> choose) {
    this.columns = columns;
    setId(id);
    Controls.named(this, id.replace('-', ' '));
    getStyleClass().add("report-table");
    fixedCellSizeProperty()
        .bind(widthProperty().map(width -> width.doubleValue() < NARROW ? TWO_LINES : ROW_HEIGHT));
    setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
    setMinHeight(4 * ROW_HEIGHT);
    setPrefHeight(4 * ROW_HEIGHT);
    VBox.setVgrow(this, Priority.ALWAYS);
    columns.forEach(this::addColumn);
    getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, before, row) -> {
              if (row != null && !filling) {
                choose.accept(row);
              }
            });
  }

  /**
   * Keeps the order that the user chose, and the selected row if {@code identity} finds it again.
   */
  void show(List<T> next, Function<T, ?> identity, String whenEmpty) {
    setPlaceholder(Controls.paragraph(whenEmpty, "muted", "note"));
    if (!next.equals(rows)) {
      rows = next;
      Optional<?> chosen = chosen().map(identity);
      filling = true;
      getItems().setAll(next);
      sort();
      for (int i = 0; i < columns.size(); i++) {
        getColumns()
            .get(i)
            .setVisible(
                next.isEmpty()
                    || !next.stream().map(columns.get(i).text()).allMatch(String::isEmpty));
      }
      getSelectionModel().clearSelection();
      next.stream()
          .filter(row -> chosen.equals(Optional.of(identity.apply(row))))
          .findFirst()
          .ifPresent(getSelectionModel()::select);
      filling = false;
    }
  }

  Optional<T> chosen() {
    return Optional.ofNullable(getSelectionModel().getSelectedItem());
  }

  private void addColumn(Column<T> described) {
    TableColumn<T, T> column = new TableColumn<>(described.title());
    ToDoubleFunction<T> order = described.order();
    column.setPrefWidth(described.width());
    column.setMinWidth(Math.min(described.width(), 48));
    column.setReorderable(false);
    column.setComparator(
        order == null ? Comparator.comparing(described.text()) : Comparator.comparingDouble(order));
    column.setCellValueFactory(row -> new ReadOnlyObjectWrapper<>(row.getValue()));
    column.setCellFactory(
        unused ->
            new TableCell<>() {
              private final Tooltip whole = Controls.tooltip("");

              @Override
              protected void updateItem(@Nullable T row, boolean empty) {
                super.updateItem(row, empty);
                setWrapText(true);
                setText(row == null ? null : described.text().apply(row));
                whole.setText(getText());
                setTooltip(row == null || order != null ? null : whole);
              }
            });
    getColumns().add(column);
  }
}
