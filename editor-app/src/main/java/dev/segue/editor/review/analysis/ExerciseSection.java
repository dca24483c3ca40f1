package dev.segue.editor.review.analysis;

import dev.segue.editor.assets.forms.Section;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.coverage.Exercise;
import dev.segue.tools.report.Column;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** Which entries and overrides the project's traces bring into play. */
final class ExerciseSection extends Section {
  private record Row(Exercise.Item item, boolean exercised) {}

  private final Analysis analysis;
  private final Workbench workbench;
  private final Deferred running;
  private final ReportTable<Row> table;
  private final Label summary = help("");
  private final Button generate;
  private @Nullable Workspace requested;
  private Analysis.@Nullable Of<Exercise> result;

  ExerciseSection(Analysis analysis) {
    super("Traces", "(?!)");
    this.analysis = analysis;
    workbench = analysis.workbench();
    running = new Deferred(workbench);
    table =
        new ReportTable<>(
            "exercise-table",
            List.of(
                new Column<>("Exercised", 80, row -> row.exercised() ? "yes" : "no"),
                new Column<>("Entry or override", 520, row -> row.item().name())),
            this::play);
    generate = Controls.button("Generate a trace for the rest", this::generate);
    generate.setId("generate-trace");
    generate.setDisable(true);
    HBox bar = new HBox(8, summary, Controls.spacer(), generate);
    bar.setAlignment(Pos.CENTER_LEFT);
    table.show(List.of(), row -> row, "Running the traces…");
    getChildren().addAll(bar, table);
  }

  @Override
  protected void refresh() {
    Workspace workspace = workbench.document().workspace();
    CompiledArchetype archetype = workbench.compiler().archetype();
    if (workspace.equals(requested) && (result == null || analysis.isPresent(result.archetype()))) {
      return;
    }
    requested = workspace;
    running.run(
        progress -> {
          Exercise exercise = new Exercise(archetype);
          int unreadable = 0;
          for (Path file : workspace.traces()) {
            progress.report(0);
            unreadable += add(exercise, workspace, file) ? 0 : 1;
          }
          return Map.entry(exercise, unreadable);
        },
        found ->
            show(
                new Analysis.Of<>(archetype, found.getKey()),
                workspace.traces().size(),
                found.getValue()));
  }

  private static boolean add(Exercise exercise, Workspace workspace, Path file) {
    Optional<Trace> known = workspace.trace(file);
    try (TraceReader reader = known.isPresent() ? null : TraceReader.open(file, warning -> {})) {
      if (reader == null) {
        exercise.add(known.orElseThrow(), file, TraceScene::members);
      } else {
        exercise.add(reader);
      }
      return true;
    } catch (BadInputException e) {
      return false;
    }
  }

  private void show(Analysis.Of<Exercise> found, int traces, int unreadable) {
    result = found;
    Exercise exercise = found.value();
    List<Row> rows =
        Stream.concat(
                exercise.missing().stream().map(item -> new Row(item, false)),
                exercise.exercised().stream().map(item -> new Row(item, true)))
            .toList();
    table.show(rows, row -> row.item().name(), "There are no entries or overrides yet.");
    summary.setText(
        Numbers.count(traces, "trace")
            + " exercised "
            + exercise.exercised().size()
            + " of "
            + rows.size()
            + "."
            + (unreadable > 0 ? " " + unreadable + " could not be read." : ""));
    generate.setDisable(exercise.missing().isEmpty());
  }

  private void play(Row row) {
    if (result != null) {
      new Examples(analysis).play(result.archetype().controller(), row.item().example());
    }
  }

  private void generate() {
    if (result != null) {
      Path file = workbench.traces().add("coverage", result.value().traceForTheRest());
      workbench.notices().info("Made " + file.getFileName() + ". Save to keep it.");
    }
  }
}
