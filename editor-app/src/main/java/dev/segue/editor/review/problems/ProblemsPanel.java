package dev.segue.editor.review.problems;

import atlantafx.base.theme.Tweaks;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Every finding about the open archetype and its trace. A click or Enter goes to the fault. */
public final class ProblemsPanel extends BorderPane {
  private final Workbench workbench;
  private final ListView<Finding> list = new ListView<>();
  private final TextField filter = Controls.search("Filter");
  private final ToggleButton errors = Controls.chip("");
  private final ToggleButton warnings = Controls.chip("");

  public ProblemsPanel(Workbench workbench) {
    this.workbench = workbench;
    Theme.addStylesheet(this, "problems.css");
    setId("problems");
    Controls.named(list, "Problems");
    errors.setSelected(true);
    warnings.setSelected(true);
    Action copy =
        new Action(MenuName.EDIT, "Copy", this::copy)
            .keys("Shortcut+C")
            .group("Clipboard")
            .within(this);
    workbench.actions().add(copy);
    setTop(
        Controls.toolbar(
            errors,
            warnings,
            Controls.spacer(),
            filter,
            Controls.iconButton(Feather.COPY, "Copy the list", this::copy)));
    setCenter(list);
    list.getStyleClass().add(Tweaks.EDGE_TO_EDGE);
    list.setCellFactory(unused -> new Row());
    list.addEventHandler(
        KeyEvent.KEY_PRESSED,
        key -> {
          Finding chosen = list.getSelectionModel().getSelectedItem();
          if (key.getCode() == KeyCode.ENTER && chosen != null) {
            Faults.reveal(chosen, workbench);
          }
        });
    Redraw.on(
        this,
        this::refresh,
        workbench.findings(),
        filter.textProperty(),
        errors.selectedProperty(),
        warnings.selectedProperty());
  }

  private void refresh() {
    List<Finding> all = workbench.findings().getValue();
    long errorCount = all.stream().filter(Finding::isError).count();
    errors.setText(Numbers.count(errorCount, "error"));
    warnings.setText(Numbers.count(all.size() - errorCount, "warning"));
    String wanted = Names.key(filter.getText());
    list.getItems()
        .setAll(
            all.stream()
                .filter(finding -> (finding.isError() ? errors : warnings).isSelected())
                .filter(finding -> Names.key(finding.toString()).contains(wanted))
                .sorted(Comparator.comparing(Finding::severity))
                .toList());
    list.setPlaceholder(
        all.isEmpty()
            ? Controls.hint(
                Feather.CHECK_CIRCLE,
                "No problems. The assets and the trace are checked after every edit.")
            : Controls.hint(Feather.FILTER, "The filter hides every problem."));
  }

  private void copy() {
    String text =
        list.getItems().stream().map(finding -> finding + "\n").collect(Collectors.joining());
    Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
  }

  private final class Row extends ListCell<Finding> {
    Row() {
      // Without a width of its own, the cell takes the list's, and its text wraps.
      setPrefWidth(0);
      setOnMouseClicked(
          click -> {
            if (getItem() != null && click.getButton() == MouseButton.PRIMARY) {
              Faults.reveal(getItem(), workbench);
            }
          });
    }

    @Override
    protected void updateItem(@Nullable Finding finding, boolean empty) {
      super.updateItem(finding, empty);
      setGraphic(finding == null ? null : rowOf(finding));
    }

    private Node rowOf(Finding finding) {
      String style = finding.isError() ? "danger" : "warning";
      String place =
          (finding.isError() ? "Error" : "Warning")
              + " in "
              + finding.file().getFileName()
              + (finding.line() > 0 ? ", line " + finding.line() : "");
      VBox text =
          new VBox(
              2,
              Controls.paragraph(finding.message()),
              Controls.paragraph(finding.remedy(), "muted"),
              Controls.label(place, "small", style));
      text.prefWidthProperty().bind(list.widthProperty().subtract(70));
      return new HBox(
          10,
          Controls.styled(
              new FontIcon(finding.isError() ? Feather.X_OCTAGON : Feather.ALERT_TRIANGLE), style),
          text);
    }
  }
}
