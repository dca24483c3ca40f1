package dev.segue.editor.timing.matrix;

import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.Hues;
import dev.segue.editor.document.edits.RefusedEditException;
import dev.segue.editor.graph.paint.TransitionHeat;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.ChipRow;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Numbers;
import dev.segue.tools.quality.Fault;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.text.Text;
import org.kordamp.ikonli.feather.Feather;

/** Every from × to pair of a dimension, one policy field at a time. */
public final class TimingsPanel extends BorderPane {
  private static final int MOST_SHARED = 256;
  private static final int MOST_TYPED = 65_536;

  private final Workbench workbench;
  private final List<Measure<?>> measures;
  private final ObjectProperty<TransitionHeat> heat =
      new SimpleObjectProperty<>(TransitionHeat.NONE);
  private final ChipRow dimensionChips = new ChipRow(this::chooseDimension);
  private final ChipRow measureChips = new ChipRow(this::chooseMeasure);
  private final Label status = Controls.paragraph("", "muted", "small", "explanation");
  private final MatrixGrid grid = new MatrixGrid(this::fill);
  private final CellCursor cursor = new CellCursor(grid, new CursorHost());
  private final Node bar;
  private final Node empty;
  private final Redraw redraw;
  private Matrix matrix = new Matrix(DimensionDefinition.DEFAULT);
  private Measure<?> measure;
  private int dimension;
  private List<Selected> followed = List.of();

  public TimingsPanel(Workbench workbench) {
    this.workbench = workbench;
    measures = Measure.all(workbench.replay()::rate);
    measure = measures.get(0);
    Theme.addStylesheet(this, "timings.css");
    setId("timings");
    grid.setId("matrix");
    redraw =
        Redraw.on(
            this,
            this::refresh,
            workbench.archetype().assetsProperty(),
            workbench.selection().itemsProperty(),
            heat,
            Theme.current());

    action("Copy", "Shortcut+C", () -> copy(cursor.range()));
    action("Paste", "Shortcut+V", this::paste);
    action("Delete", "Delete", () -> type("")).keys("Delete", "Backspace");
    action("Select all", "Shortcut+A", () -> cursor.select(CellRange.all(matrix.size())));
    Button copy =
        Controls.iconButton(
            Feather.COPY,
            "Copy the whole matrix, for a spreadsheet",
            () -> copy(CellRange.all(matrix.size())));
    Button paste =
        Controls.iconButton(Feather.CLIPBOARD, "Paste cells from a spreadsheet", this::paste);
    HBox.setHgrow(dimensionChips, Priority.ALWAYS);
    bar = Controls.styled(new VBox(new HBox(dimensionChips, copy, paste), measureChips), "bar");
    empty =
        Controls.hint(
            Feather.GRID,
            "The timing of every change will be here. First add a dimension and its tags in the graph.",
            Controls.button(
                "Go to the graph", () -> workbench.navigation().show(Navigation.GRAPH)));
  }

  /** Rates the cells, which show the rating as a colour and in the line below the matrix. */
  public ObjectProperty<TransitionHeat> heat() {
    return heat;
  }

  @Override
  public void requestFocus() {
    redraw.flush();
    grid.requestFocus();
  }

  private void refresh() {
    List<DimensionDefinition> dimensions = workbench.archetype().graph().dimensions();
    boolean none = dimensions.isEmpty();
    setTop(none ? null : bar);
    setCenter(none ? empty : grid);
    setBottom(none ? null : status);
    if (none) {
      return;
    }
    boolean news = !workbench.selection().items().equals(followed);
    followed = workbench.selection().items();
    Optional<Selected.InDimension> part =
        workbench
            .selection()
            .primary()
            .filter(item -> news && item instanceof Selected.InDimension)
            .map(Selected.InDimension.class::cast);
    dimension =
        Math.min(
            part.map(Selected.InDimension::dimension).orElse(dimension), dimensions.size() - 1);
    if (!dimensions.get(dimension).equals(matrix.dimension())) {
      matrix = new Matrix(dimensions.get(dimension));
    }
    part.flatMap(this::cellOf).ifPresent(cursor::place);
    dimensionChips.show(DimensionEdits.names(workbench.archetype().graph()), at -> at == dimension);
    dimensionChips.tint(Hues.of(workbench.archetype().graph()));
    measureChips.show(
        PolicyField.ALL.stream().map(PolicyField::label).toList(),
        at -> at == measure.field().index());
    Palette.tint(grid, Hues.of(workbench.archetype().graph(), dimension)).show(matrix.size());
    status.setText(explain(cursor.range().cursor()));
  }

  private void chooseDimension(int index) {
    dimension = index;
    cursor.place(new Cell(0, 1));
    redraw.request();
  }

  private void chooseMeasure(int index) {
    measure = measures.get(index);
    redraw.request();
  }

  private void fill(Cell cell, Label label) {
    CellRange range = cursor.range();
    List<String> styles = new ArrayList<>(List.of("label"));
    Optional<TransitionHeat.Rating> rating = Optional.empty();
    if (cell.row() < 0 || cell.column() < 0) {
      int index = Math.max(cell.row(), cell.column());
      boolean current =
          index >= 0 && index == (cell.row() < 0 ? range.cursor().column() : range.cursor().row());
      styles.addAll(
          List.of(
              "title",
              index < 0 ? "corner" : cell.row() < 0 ? "to" : "from",
              current ? "current" : "other"));
      label.setText(index < 0 ? "From ↓   To →" : matrix.title(index));
    } else {
      boolean own = measure.field().get(matrix.own(cell)) != null;
      styles.addAll(List.of("value", !matrix.isChange(cell) ? "blank" : own ? "own" : "inherited"));
      styles.add(
          cell.equals(range.cursor()) ? "cursor" : range.contains(cell) ? "chosen" : "other");
      label.setText(
          !matrix.isChange(cell)
              ? ""
              : measure.shownIn(matrix.applied(cell, measure.field()))
                  + (matrix.hasConditions(cell) ? " *" : ""));
      rating = ratingOf(cell);
    }
    if (!styles.equals(label.getStyleClass())) {
      label.getStyleClass().setAll(styles);
    }
    label.setGraphicTextGap(2);
    label.setGraphic(rating.map(TimingsPanel::markOf).orElse(null));
  }

  private static Node markOf(TransitionHeat.Rating rating) {
    return rating.mark().isEmpty()
        ? new Circle(2.5, rating.colour(Palette.current()))
        : Controls.styled(
            new Text(rating.mark()),
            "mark",
            rating.level() < Fault.GLARING ? "noticed" : "glaring");
  }

  private Optional<TransitionHeat.Rating> ratingOf(Cell cell) {
    return matrix.isChange(cell)
        ? heat.get()
            .of(matrix.dimension().name(), matrix.end(cell.row()), matrix.end(cell.column()))
        : Optional.empty();
  }

  private String explain(Cell cell) {
    String typing = "\nType " + measure.help() + ". Delete makes a cell inherit again.";
    if (!matrix.isChange(cell)) {
      return "A tag never changes to itself." + typing;
    }
    Optional<Cell> source = matrix.sourceOf(cell, measure.field());
    String origin =
        source
            .map(
                found ->
                    matrix.isDimensionPolicy(found)
                        ? "the dimension's policy"
                        : found.equals(cell) ? "its own override" : matrix.describe(found))
            .orElse("the defaults");
    boolean clipsMayFade =
        measure.field().equals(PolicyField.CROSSFADE)
            && source.map(matrix::isDimensionPolicy).orElse(true);
    return matrix.describe(cell)
        + " takes "
        + measure.shownIn(matrix.applied(cell, measure.field()))
        + " from "
        + origin
        + (clipsMayFade ? ", unless the incoming clip has a fade." : ".")
        + (matrix.hasConditions(cell) ? " * An override with conditions may differ." : "")
        + ratingOf(cell).map(rating -> " " + rating.text() + ".").orElse("")
        + typing;
  }

  private Optional<Cell> cellOf(Selected.InDimension part) {
    List<PolicyOverride> overrides = matrix.dimension().overrides();
    Cell cell = new Cell(-1, -1);
    if (part instanceof Selected.Change change) {
      cell = new Cell(matrix.indexOf(change.from()), matrix.indexOf(change.to()));
    } else if (part instanceof Selected.Edge edge && edge.override() < overrides.size()) {
      cell =
          new Cell(
              matrix.indexOf(overrides.get(edge.override()).from()),
              matrix.indexOf(overrides.get(edge.override()).to()));
    }
    return Optional.of(cell)
        .filter(
            found -> found.row() >= 0 && found.column() >= 0 && !cursor.range().contains(found));
  }

  private Selected itemOf(Cell cell) {
    if (matrix.isDimensionPolicy(cell)) {
      return new Selected.Dimension(dimension);
    }
    return matrix.overrideAt(cell) >= 0
        ? new Selected.Edge(dimension, matrix.overrideAt(cell))
        : new Selected.Change(dimension, matrix.end(cell.row()), matrix.end(cell.column()));
  }

  private void share(CellRange range) {
    Stream<Cell> others =
        range.count() > MOST_SHARED
            ? Stream.empty()
            : range.cells().filter(cell -> !cell.equals(range.cursor()));
    workbench
        .selection()
        .set(
            Stream.concat(others, Stream.of(range.cursor()))
                .filter(matrix::isChange)
                .map(this::itemOf)
                .toList());
    followed = workbench.selection().items();
    redraw.request();
  }

  private void copy(CellRange range) {
    Clipboard.getSystemClipboard()
        .setContent(Map.of(DataFormat.PLAIN_TEXT, Sheet.copy(matrix, measure, range)));
    workbench.notices().info("Copied " + Numbers.count(range.count(), "cell") + ".");
  }

  private void paste() {
    String text = Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    write("Paste timings", () -> Sheet.paste(matrix, measure, cursor.range(), text));
  }

  private boolean type(String text) {
    Map<Cell, String> texts = new LinkedHashMap<>();
    cursor
        .range()
        .cells()
        .filter(cell -> !text.isBlank() || !matrix.own(cell).equals(TransitionPolicy.DEFAULT))
        .forEach(cell -> texts.put(cell, text));
    return write((text.isBlank() ? "Reset " : "Set ") + measure.field().noun(), () -> texts);
  }

  private boolean write(String step, Supplier<Map<Cell, String>> input) {
    redraw.flush();
    boolean done =
        workbench.edit(
            step,
            AssetKind.GRAPH,
            graph -> {
              Map<Cell, String> texts = input.get();
              if (texts.size() > MOST_TYPED) {
                throw new RefusedEditException(
                    "That would change more than 65,536 cells. Set the Any row or column instead.");
              }
              return DimensionEdits.update(graph, dimension, old -> matrix.typed(measure, texts));
            });
    followed = workbench.selection().items();
    redraw.flush();
    share(cursor.range());
    return done;
  }

  private Action action(String name, String keys, Runnable work) {
    return workbench
        .actions()
        .add(
            new Action(MenuName.EDIT, name, work)
                .keys(keys)
                .group("Clipboard")
                .within(this)
                .enabledIf(() -> grid.getScene() != null));
  }

  private final class CursorHost implements CellCursor.Host {
    @Override
    public int size() {
      return matrix.size();
    }

    @Override
    public void selected(CellRange range) {
      share(range);
    }

    @Override
    public String textOf(Cell cell) {
      return matrix.plainText(cell, measure);
    }

    @Override
    public boolean type(String text) {
      return TimingsPanel.this.type(text);
    }
  }
}
