package dev.segue.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.review.problems.Faults;
import dev.segue.editor.ui.Focus;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Selected;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.Finding;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LayoutsTest extends WindowTestBase {
  /** What a title bar takes of the screen's height. */
  private static final double TITLE_BAR = 28;

  @Override
  protected boolean startsWithAllPanels() {
    return false;
  }

  @BeforeEach
  void fitTheScreen() {
    resize(1440, 900);
  }

  @Test
  void eachKeyShowsOnlyItsJobsPanelsAndThePreviewLeadsInTune() {
    assertThat(panels())
        .containsExactlyInAnyOrder("graph", "inspector", "timeline", "why", "drive", "traces");
    assertThat(
            ask(
                () ->
                    Collections.max(
                            slots(),
                            Comparator.comparingDouble(slot -> slot.getWidth() * slot.getHeight()))
                        .holds(Place.PREVIEW)))
        .isTrue();
    switchBy(KeyCode.F8);
    assertThat(panels())
        .containsExactlyInAnyOrder("graph", "inspector", "drive", "traces", "asset-visual");
    switchBy(KeyCode.F9);
    assertThat(panels()).containsExactlyInAnyOrder("review", "timeline", "why", "events", "traces");
  }

  @Test
  void anyPanelIsMaximisedAndRestored() {
    for (int panel = ask(this::slots).size(); panel > 0; panel--) {
      type(KeyCode.F6);
      List<String> before = panels();
      Job.Slot chosen =
          ask(() -> slots().stream().filter(Focus::isIn).findFirst().orElseThrow().slot());
      push(KeyCode.SHIFT, KeyCode.SPACE);
      waitUntil(
          chosen + " fills the window",
          () ->
              slots().size() == 1
                  && slots().get(0).slot().equals(chosen)
                  && slots().get(0).getWidth() == 1440);
      push(KeyCode.SHIFT, KeyCode.SPACE);
      waitForFrame();
      assertThat(panels()).isEqualTo(before);
    }
  }

  @Test
  void theJobAndItsDividersAreRememberedUntilAReset() {
    switchBy(KeyCode.F9);
    double usual = ask(() -> divider().getPosition());
    onUi(() -> divider().setPosition(0.4));
    switchBy(KeyCode.F7);
    assertThat(ask(() -> divider().getPosition())).isCloseTo(0.375, within(0.01));
    switchBy(KeyCode.F9);
    closeWindow();
    openWindow(List.of(project.resolve("character.archetype.json")));
    assertThat(panels()).contains("review");
    waitUntil("the divider is back", () -> Math.abs(divider().getPosition() - 0.4) < 0.01);
    choose(PanelLayout.RESET);
    waitUntil("the divider is reset", () -> Math.abs(divider().getPosition() - usual) < 0.01);
  }

  @ParameterizedTest
  @EnumSource(
      value = KeyCode.class,
      names = {"F7", "F8", "F9"})
  void nothingIsClippedOrBelowTheFold(KeyCode layout) {
    switchBy(layout);
    Set<String> clipped = new TreeSet<>();
    for (Selected selected :
        List.of(new Selected.Dimension(3), new Selected.Edge(1, 0), new Selected.Edge(3, 1))) {
      onUi(() -> workbench.selection().set(selected));
      waitUntilIdle();
      clipped.addAll(clipped());
    }
    // Why has most to say just after a change.
    for (int frame = 0; frame < ask(() -> workbench.transport().lastFrame()); frame += 41) {
      int at = frame;
      onUi(() -> workbench.transport().seek(at));
      clipped.addAll(clipped());
    }
    assertThat(
            ask(
                () ->
                    lookup("#timeline").queryAll().stream()
                        .flatMap(Legibility::shown)
                        .filter(ScrollBar.class::isInstance)
                        .count()))
        .isZero();
    if (panels().contains("inspector")) {
      choose("Loop this change");
      waitUntil("it loops", () -> workbench.traces().source().owner() != null);
      clipped.addAll(clipped());
    }
    assertThat(clipped).isEmpty();
  }

  @Test
  void aSmallScreenShowsEveryPanel() {
    resize(1280, 720);
    onUi(() -> workbench.selection().set(new Selected.Edge(1, 0)));
    assertThat(clipped()).doesNotContain("Crossfade", "Hold", "Blend", "Problems", "Attack3");
    assertThat(
            ask(
                () ->
                    slots().stream()
                        .allMatch(
                            slot ->
                                slot.localToScene(slot.getLayoutBounds()).getMaxY()
                                    <= stage.getScene().getHeight())))
        .isTrue();
  }

  @Test
  void aSmallScreenShowsBothStripsOfASuggestion() {
    resize(1280, 720);
    onUi(() -> workbench.selection().set(new Selected.Change(2, "Fall", "Land")));
    choose("Suggest timing for this change");
    waitUntil(
        "it has a suggestion",
        () -> lookup("#suggestions-table .table-cell").tryQuery().isPresent());
    waitForText("#coverage", "retimed");
    clickOn("Locomotion: Fall → Land");
    waitForText("#coverage", "Suggested: ");
    waitForFrame();
    Bounds room =
        ask(
            () ->
                boundsOf(
                    slots().stream()
                        .filter(slot -> slot.holds(Place.PAGES))
                        .findFirst()
                        .orElseThrow()));
    assertThat(
            ask(
                () ->
                    lookup("#coverage .strip").queryAll().stream()
                        .map(LayoutsTest::boundsOf)
                        .toList()))
        .hasSize(2)
        .allMatch(room::contains);
    assertThat(ask(() -> Legibility.clipped(lookup("#coverage").query()))).isEmpty();
  }

  @Test
  void aFaultInAStateLeadsToThatState() {
    String name = ask(() -> workbench.archetype().animation().states().get(1).name());
    onUi(
        () ->
            workbench.edit(
                "Break",
                AssetKind.ANIMATION,
                profile ->
                    StateEdits.update(
                        profile,
                        name,
                        state -> state.withThen(FollowerDefinition.DEFAULT.withState("Missing")))));
    onUi(
        () ->
            Faults.reveal(
                workbench.findings().getValue().stream()
                    .filter(Finding::isError)
                    .findFirst()
                    .orElseThrow(),
                workbench));
    assertThat(ask(() -> workbench.navigation().page().get())).isEqualTo(Navigation.STATES);
    assertThat(ask(() -> workbench.selection().items())).containsExactly(new Selected.State(name));
  }

  @Test
  void theCheckSeesALabelThatIsCutAndOneBelowTheFold() {
    resize(960, 560);
    assertThat(clipped()).contains("Problems", "health  1");
  }

  @Test
  void aLongTagStaysInsideTheSidebar() {
    String name = "A very long name for a tag ".repeat(4).strip();
    onUi(
        () ->
            workbench.edit(
                "Add",
                AssetKind.GRAPH,
                graph ->
                    DimensionEdits.update(
                        graph, 0, old -> old.withTags(List.of("Hit", "Stagger", name)))));
    waitForText("#drive", "Reaction");
    waitUntil(
        "the tag has a chip",
        () ->
            lookup("#drive .chip").<Labeled>queryAll().stream()
                .anyMatch(chip -> chip.getText().equals(name)));
    assertThat(clipped()).containsExactly(name);
  }

  @Test
  void everyControlHasANameAndCanBeReached() {
    switchBy(KeyCode.F12);
    onUi(() -> workbench.selection().set(new Selected.Edge(1, 0)));
    Set<String> unnamed = new TreeSet<>();
    Set<String> unreachable = new TreeSet<>();
    for (Panels.Page page : Panels.PAGES) {
      showPage(page.title());
      unnamed.addAll(ask(() -> Legibility.unnamed(stage.getScene().getRoot())));
      unreachable.addAll(ask(() -> Legibility.unreachable(stage.getScene().getRoot())));
    }
    assertThat(Map.of("unnamed", unnamed, "unreachable", unreachable))
        .allSatisfy((fault, controls) -> assertThat(controls).isEmpty());
  }

  @Test
  void stoppingALoopReturnsToThePlayheadAndThePause() {
    onUi(
        () -> {
          workbench.transport().seek(630);
          workbench.transport().looping().set(false);
          workbench.selection().set(new Selected.Edge(1, 0));
        });
    clickOn("#loop-change");
    waitUntil(
        "the loop plays",
        () -> workbench.traces().source().owner() != null && workbench.transport().frame() > 0);
    clickOn("#loop-change");
    waitUntil("the trace is back", () -> workbench.traces().source().owner() == null);
    assertThat(
            ask(
                () ->
                    List.of(
                        workbench.transport().frame(),
                        workbench.transport().playing().get(),
                        workbench.transport().looping().get())))
        .containsExactly(630, false, false);
  }

  @Test
  void oneEditSetsEverySelectedChangeAndUndoesAsOne() {
    Callable<List<Double>> fades =
        () ->
            workbench.archetype().graph().dimensions().get(1).overrides().stream()
                .map(each -> each.policy().crossfade())
                .toList();
    List<Double> before = ask(fades);
    onUi(
        () -> workbench.selection().set(List.of(new Selected.Edge(1, 0), new Selected.Edge(1, 1))));
    waitForText("#inspector", "2 policies");
    assertThat(
            ask(
                () ->
                    lookup("#inspector #crossfade .text-field").queryTextInputControl().getText()))
        .isEqualTo("mixed");
    clickOn("#inspector #crossfade");
    push(KeyCode.SHORTCUT, KeyCode.A);
    typeKeys("0.6");
    type(KeyCode.ENTER);
    waitUntil("both are set", () -> fades.call().equals(List.of(0.6, 0.6)));
    choose("Undo");
    waitUntil("both are back", () -> fades.call().equals(before));
  }

  private void resize(double width, double height) {
    onUi(
        () -> {
          stage.setMinWidth(0);
          stage.setMinHeight(0);
          stage.setWidth(width);
          stage.setHeight(height - TITLE_BAR);
        });
    waitUntil(
        "the window has its size",
        () ->
            stage.getScene().getWidth() == width
                && stage.getScene().getHeight() == height - TITLE_BAR);
    waitForFrame();
  }

  private void switchBy(KeyCode key) {
    type(key);
    waitForFrame();
    waitForFrame();
  }

  private List<String> clipped() {
    waitForFrame();
    return ask(() -> Legibility.clipped(stage.getScene().getRoot()));
  }

  private List<String> panels() {
    return ask(
        () ->
            Stream.of(
                    "graph",
                    "review",
                    "inspector",
                    "timeline",
                    "why",
                    "events",
                    "drive",
                    "traces",
                    "asset-visual")
                .filter(id -> stage.getScene().lookup("#" + id) != null)
                .toList());
  }

  private List<PanelSlot> slots() {
    return Legibility.shown(stage.getScene().getRoot())
        .filter(PanelSlot.class::isInstance)
        .map(PanelSlot.class::cast)
        .toList();
  }

  private SplitPane.Divider divider() {
    return lookup("#split-0").queryAs(SplitPane.class).getDividers().get(0);
  }

  private static Bounds boundsOf(Node node) {
    return node.localToScene(node.getLayoutBounds());
  }
}
