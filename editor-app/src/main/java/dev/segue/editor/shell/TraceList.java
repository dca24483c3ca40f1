package dev.segue.editor.shell;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Tweaks;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.OpenTrace;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.io.TraceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.geometry.Pos;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The project's traces. Choosing one plays it. */
final class TraceList extends VBox {
  private static final double ROW_HEIGHT = 24;
  private static final int MOST_ROWS = 5;
  private static final Trace BLANK =
      Trace.DEFAULT.withHeader(TraceHeader.DEFAULT.withDuration(5 * FrameClock.SECOND));

  private final Workbench workbench;
  private final ListView<Path> list = new ListView<>();
  private final Label hint =
      Controls.paragraph(
          "None yet. Record one below, or drop a trace on the window.", "muted", "small", "note");
  private boolean refreshing;

  TraceList(Workbench workbench) {
    this.workbench = workbench;
    ActionGroup actions = workbench.actions(MenuName.TRACE, "Traces");

    BooleanSupplier hasFile = () -> workbench.traces().source().file() != null;
    Action add = actions.addWhileOpen("New trace…", () -> add("New trace", "untitled", BLANK));
    Action copy = actions.add("Duplicate trace…", this::duplicate).enabledIf(hasFile);
    Action delete = actions.add("Delete trace…", this::delete).enabledIf(hasFile);
    actions.add("Next trace", () -> move(1)).keys("Shortcut+Page Down");
    actions.add("Previous trace", () -> move(-1)).keys("Shortcut+Page Up");
    list.setId("traces");
    Controls.named(list, "Traces");
    list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setCellFactory(unused -> new Row());
    list.setContextMenu(
        new ContextMenu(
            Controls.item(copy.name(), copy::run), Controls.item(delete.name(), delete::run)));
    list.getSelectionModel()
        .selectedItemProperty()
        .addListener(
            (property, before, chosen) -> {
              if (!refreshing && chosen != null) {
                workbench.traces().open(chosen);
              }
            });
    getStyleClass().add("trace-list");
    getChildren()
        .addAll(Controls.header("Traces", Controls.iconButton(Feather.PLUS, add)), list, hint);
    Redraw.on(
        this,
        this::refresh,
        workbench.document().workspaceProperty(),
        workbench.traces().fileProperty(),
        workbench.traces().badges());
  }

  private void refresh() {
    refreshing = true;
    List<Path> traces = workbench.document().workspace().traces();
    if (!traces.equals(list.getItems())) {
      list.getItems().setAll(traces);
    }
    int playing = list.getItems().indexOf(workbench.traces().fileProperty().get());
    if (playing != list.getSelectionModel().getSelectedIndex()) {
      list.getSelectionModel().select(playing);
      list.scrollTo(Math.max(0, playing - MOST_ROWS / 2));
    }
    list.lookupAll(".list-cell").forEach(cell -> ((Row) cell).describe());
    list.setPrefHeight(Math.min(traces.size(), MOST_ROWS) * ROW_HEIGHT + 2);
    list.setMinHeight(USE_PREF_SIZE);
    Controls.show(list, !traces.isEmpty());
    Controls.show(hint, traces.isEmpty());
    refreshing = false;
  }

  private void add(String title, String proposal, Trace trace) {
    Dialogs.askText(this, title, proposal, "Add")
        .ifPresent(name -> workbench.traces().add(name, trace));
  }

  private void duplicate() {
    OpenTrace.Source source = workbench.traces().source();
    // The whole file, of which a scene plays one character.
    Trace whole =
        workbench
            .document()
            .workspace()
            .trace(requireNonNull(source.file()))
            .orElse(source.trace());
    add("Duplicate trace", source.name(), whole);
  }

  private void delete() {
    Path file = requireNonNull(workbench.traces().source().file());
    if (Dialogs.confirm(
        this,
        "Delete " + file.getFileName() + "?",
        "The file goes when you save. Undo brings it back.",
        "Delete")) {
      workbench.edit(
          "Delete trace " + TraceFiles.name(file), workspace -> workspace.withoutTrace(file));
    }
  }

  private void move(int by) {
    List<Path> traces = list.getItems();
    if (!traces.isEmpty()) {
      list.getSelectionModel()
          .select(Math.floorMod(list.getSelectionModel().getSelectedIndex() + by, traces.size()));
    }
  }

  private final class Row extends ListCell<Path> {
    private final Label name = Controls.label("");
    private final Label badge = Controls.label("");
    private final HBox line = new HBox(6, name, Controls.spacer(), badge);

    Row() {
      setPrefWidth(0);
      line.setAlignment(Pos.CENTER_LEFT);
      badge.setMinWidth(USE_PREF_SIZE);
      setOnMouseClicked(
          click -> {
            // The chosen trace is still selected while a made-up one plays.
            if (getItem() != null && workbench.traces().source().owner() != null) {
              workbench.traces().open(getItem());
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Path file, boolean empty) {
      super.updateItem(file, empty);
      describe();
    }

    void describe() {
      Path file = getItem();
      setGraphic(file == null ? null : line);
      if (file == null) {
        return;
      }
      Workspace workspace = workbench.document().workspace();
      OpenTrace.Badge shown =
          workspace.findings(file).stream().anyMatch(Finding::isError)
              ? new OpenTrace.Badge("unreadable", "danger")
              : workbench.traces().badges().getOrDefault(file, new OpenTrace.Badge("", "muted"));
      name.setText(TraceFiles.name(file) + (workspace.isUnsaved(file) ? " •" : ""));
      badge.setText(shown.text());
      badge.getStyleClass().setAll("label", "small", shown.style());
      Controls.tip(this, file.toString());
    }
  }
}
