package dev.segue.editor.assets.states;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.shell.HoldWindowTestBase;
import dev.segue.editor.workbench.Navigation;
import dev.segue.model.BlendPoint;
import dev.segue.model.EntryDefinition;
import dev.segue.model.StateDefinition;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class StatesPageTest extends HoldWindowTestBase {
  @Test
  void statesFollowARenamedValueAndAnArchetypeWithNoProfileGetsNone() throws IOException {
    Path bare =
        Files.writeString(
            project.resolve("bare.archetype.json"),
            """
        {"name": "Bare", "stateGraph": "hero.graph.json"}
        """);
    closeWindow();
    openWindow(List.of(archetype));
    addState();
    pick("#state-kind", KeyCode.L);
    waitUntil("it blends", () -> state().blend() != null);

    clickToShow("#states-values");
    enter("#values-table", "pace");

    assertThat(ask(() -> state().blend().by())).containsExactly("pace");
    assertThat(ask(() -> workbench.document().workspace().unsaved()))
        .doesNotContain(bare)
        .hasSize(2);
  }

  @Test
  void theFormEditsTheStateAndItsSelectedPoint() {
    addState();
    enter("#state-name", "Roam");
    enter("#state-speed", "2");
    pick("#state-loop", KeyCode.N);
    pick("#state-kind", KeyCode.L);
    waitUntil("it blends", () -> state().blend() != null);
    enter("#point-at-0", "0.5");

    StateDefinition state = ask(this::state);
    assertThat(state.name()).isEqualTo("Roam");
    assertThat(state.speed()).isEqualTo(2);
    assertThat(state.loop()).isFalse();
    assertThat(state.blend().points())
        .extracting(BlendPoint::at)
        .containsExactly(List.of(0.5), List.of(1.0));
  }

  @Test
  void aStateIsGivenANewTagAndLosesItsEntry() {
    addState();
    choose("#state-tag", "New tag in Locomotion");
    waitUntil("an entry plays it", () -> !entries().isEmpty());
    assertThat(ask(() -> dimension(LOCOMOTION).tags())).endsWith("State");
    assertThat(ask(this::entries))
        .singleElement()
        .matches(entry -> entry.tags().size() == 1 && entry.tags().get(0).endsWith("State"));

    choose("#state-tag", "(nothing)");
    waitUntil("no entry plays it", () -> entries().isEmpty());
  }

  private void choose(String field, String name) {
    onUi(() -> select(lookup(field + " .combo-box").queryComboBox(), name));
    waitForFrame();
  }

  private static <T> void select(ComboBox<T> box, String name) {
    box.setValue(
        box.getItems().stream()
            .filter(item -> box.getConverter().toString(item).equals(name))
            .findFirst()
            .orElseThrow());
  }

  private List<EntryDefinition> entries() {
    return workbench.archetype().animation().layers().stream()
        .flatMap(layer -> layer.entries().stream())
        .filter(entry -> "State".equals(entry.state()))
        .toList();
  }

  private void addState() {
    showPage(Navigation.STATES);
    clickToShow("#add-state");
  }

  private void pick(String field, KeyCode initial) {
    clickToShow(field + " .combo-box");
    type(initial, KeyCode.ENTER);
    waitForFrame();
  }

  private void enter(String field, String text) {
    clickOn(field + " .text-field");
    push(KeyCode.SHORTCUT, KeyCode.A);
    typeKeys(text);
    type(KeyCode.ENTER);
    waitForFrame();
  }

  private StateDefinition state() {
    return workbench.archetype().animation().states().get(0);
  }
}
