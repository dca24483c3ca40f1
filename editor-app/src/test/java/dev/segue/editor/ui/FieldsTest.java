package dev.segue.editor.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.document.TinyProject;
import dev.segue.editor.shell.WindowTestBase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The form kit, with real keys and clicks, on a model of its own. */
class FieldsTest extends WindowTestBase {
  private record Row(String name, int count) {}

  private final List<String> steps = new CopyOnWriteArrayList<>();
  private volatile Double hold;
  private volatile List<Row> rows = List.of(new Row("a", 1), new Row("b", 2));
  private Field<Double> field;

  @Override
  protected List<Path> createProject(Path folder) throws IOException {
    return List.of(TinyProject.writtenTo(folder).archetype());
  }

  @BeforeEach
  void showFields() {
    onUi(
        () -> {
          field =
              new DurationField(() -> hold == null ? 0.2 : hold, typed -> hold = typed, () -> 60)
                  .inherits(() -> hold == null, () -> hold = null)
                  .id("hold");
          RecordTable<Row> table =
              new RecordTable<Row>(
                      "Rows",
                      "row",
                      () -> rows,
                      (step, edited) -> {
                        rows = edited;
                        steps.add(step);
                      })
                  .column(
                      "Name",
                      100,
                      Row::name,
                      (row, name) -> new Row(name, row.count()),
                      Fields::text)
                  .column(
                      "Count",
                      100,
                      Row::count,
                      (row, count) -> new Row(row.name(), count),
                      Fields::integer)
                  .adds(() -> new Row("new", 0));
          field.refresh();
          table.refresh();
          stage.getScene().setRoot(new VBox(field, table));
          stage.getScene().getRoot().requestFocus();
        });
    waitForFrame();
  }

  @Test
  void durationIsCommittedSteppedAndReset() {
    assertThat(text()).isEqualTo("0.20 s · 12 f");
    clickOn("#hold .text-field")
        .type(KeyCode.DIGIT1, KeyCode.DIGIT5, KeyCode.F, KeyCode.UP, KeyCode.ENTER);
    waitUntil("it is written", () -> Double.valueOf(0.267).equals(hold));
    assertThat(text()).isEqualTo("0.267 s · 16 f");
    waitForFrame();
    clickOn("#hold .reset");
    waitUntil("it is inherited", () -> hold == null);
    assertThat(text()).isEqualTo("0.20 s · 12 f");
  }

  @Test
  void badInputIsShownAndNeverWritten() {
    clickOn("#hold .text-field").type(KeyCode.X, KeyCode.ENTER);
    waitUntil("it is refused", () -> field.error().orElse("").contains("250ms"));
    type(KeyCode.ESCAPE, KeyCode.TAB, KeyCode.TAB);
    waitUntil("the refusal is gone", () -> field.error().isEmpty());
    assertThat(text()).isEqualTo("0.20 s · 12 f");
    assertThat(hold).isNull();
  }

  @Test
  void tableEditsMovesAddsAndRemovesRows() {
    clickOn("b").type(KeyCode.C, KeyCode.TAB, KeyCode.DIGIT7, KeyCode.ENTER);
    push(KeyCode.ALT, KeyCode.UP);
    waitUntil(
        "the edited row is first", () -> rows.equals(List.of(new Row("c", 7), new Row("a", 1))));
    type(KeyCode.DELETE);
    clickOn(".record-table .add");
    waitUntil(
        "one is gone and one is new",
        () -> rows.equals(List.of(new Row("a", 1), new Row("new", 0))));
    assertThat(steps)
        .containsExactly("Change row", "Change row", "Move row", "Remove row", "Add row");
  }

  private String text() {
    return ask(() -> lookup("#hold .text-field").queryTextInputControl().getText());
  }
}
