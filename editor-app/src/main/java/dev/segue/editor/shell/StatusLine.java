package dev.segue.editor.shell;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Notices;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Numbers;
import java.util.List;
import javafx.concurrent.Task;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.controlsfx.control.StatusBar;

/**
 * Problems at the left, passing messages and running tasks in the middle, differences at the right.
 */
final class StatusLine extends StatusBar {
  private final Workbench workbench;
  private final Button problems;
  private final Label differences = Controls.label("", "muted");
  private final HBox tasks = Controls.styled(new HBox(), "tasks");
  // A timer of JavaFX's own would keep drawing frames while it waits.
  private final Debounce fade = new Debounce(8000, () -> setText(""));

  StatusLine(Workbench workbench) {
    this.workbench = workbench;
    problems = Controls.link("", () -> workbench.navigation().show(Navigation.PROBLEMS));
    problems.setId("problem-count");
    setId("status");
    workbench
        .notices()
        .hint()
        .addListener(
            (property, before, hint) -> {
              if (!hint.isEmpty() || getText().equals(before)) {
                setText(hint);
              }
            });
    setText("");
    differences.setId("differences");
    differences.setMinWidth(USE_PREF_SIZE);
    getLeftItems().add(problems);
    getRightItems().addAll(tasks, differences);
    Redraw.on(
        this,
        this::countProblems,
        workbench.findings(),
        workbench.archetype().assetsProperty(),
        workbench.compiler().staleProperty());
    Redraw.on(this, this::countDifferences, workbench.replay().differingEvents());
    Redraw.on(this, this::showTask, workbench.tasks().running());
    workbench
        .notices()
        .latest()
        .addListener(
            (property, before, notice) -> {
              if (notice != null && notice.level() == Notices.Level.INFO) {
                setText(notice.text());
                fade.restart();
              }
            });
  }

  private void countProblems() {
    List<Finding> findings = workbench.findings().getValue();
    long errors = findings.stream().filter(Finding::isError).count();
    String stale =
        workbench.compiler().staleProperty().get()
            ? " · playing the last version without errors"
            : "";
    problems.setText(
        Numbers.count(errors, "error")
            + ", "
            + Numbers.count(findings.size() - errors, "warning")
            + stale);
    problems.pseudoClassStateChanged(PseudoClass.getPseudoClass("failing"), errors > 0);
    Controls.show(problems, workbench.archetype().isOpen());
  }

  private void countDifferences() {
    int count = workbench.replay().differingEvents().get();
    differences.setText(
        count == 0
            ? ""
            : Numbers.count(count, "event")
                + (count == 1 ? " differs" : " differ")
                + " from the saved graph");
  }

  private void showTask() {
    List<Task<?>> titled =
        workbench.tasks().running().stream().filter(task -> !task.getTitle().isEmpty()).toList();
    tasks.getChildren().clear();
    progressProperty().unbind();
    setProgress(0);
    if (!titled.isEmpty()) {
      Task<?> task = titled.get(titled.size() - 1);
      // An indeterminate bar animates, and takes from the work the processor that it waits for.
      progressProperty()
          .bind(task.progressProperty().map(share -> Math.max(0.05, share.doubleValue())));
      String more = titled.size() > 1 ? " (and " + (titled.size() - 1) + " more)" : "";
      tasks
          .getChildren()
          .addAll(
              Controls.label(task.getTitle() + "…" + more), Controls.link("Cancel", task::cancel));
    }
  }
}
