package dev.segue.editor.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Labelled fields in one or more columns. Call {@link #refresh()} when the model changes. */
public final class Form extends GridPane {
  private final List<Field<?>> fields = new ArrayList<>();
  private final Map<Label, String> helpOfLabels = new LinkedHashMap<>();
  private final int columns;
  private int cells;

  public Form() {
    this(1);
  }

  public Form(int columns) {
    this.columns = columns;
    getStyleClass().add("form");
    for (int i = 0; i < columns; i++) {
      ColumnConstraints labels = new ColumnConstraints();
      labels.setMinWidth(USE_PREF_SIZE);
      ColumnConstraints values = new ColumnConstraints(48, 110, Double.MAX_VALUE);
      values.setHgrow(Priority.ALWAYS);
      getColumnConstraints().addAll(labels, values);
    }
  }

  /** Adds a field, or any other node, in the next free place. */
  public Form row(String label, Node value) {
    return row(label, "", value);
  }

  /** The help is the label's tooltip. */
  public Form row(String label, String help, Node value) {
    Label name = Controls.label(label, "muted");
    Controls.labelWith(name, value);
    if (!help.isEmpty()) {
      Controls.tip(name, help);
    }
    helpOfLabels.put(name, help);
    add(name, cells % columns * 2, cells / columns);
    add(value, cells % columns * 2 + 1, cells / columns);
    cells++;
    if (value instanceof Field<?> field) {
      fields.add(field);
    }
    return this;
  }

  /**
   * Marks the labels that pass a test, with {@code why} below their help, and unmarks the others.
   */
  public void mark(Predicate<String> byLabel, String why) {
    helpOfLabels.forEach(
        (name, help) -> {
          boolean marked = byLabel.test(name.getText());
          name.setGraphic(marked ? Controls.styled(new FontIcon(Feather.SLASH), "warning") : null);
          name.setAccessibleHelp(marked ? (help + "\n" + why).strip() : help);
        });
  }

  public void refresh() {
    fields.forEach(Field::refresh);
  }
}
