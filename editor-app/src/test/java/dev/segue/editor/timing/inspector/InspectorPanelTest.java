package dev.segue.editor.timing.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.segue.editor.shell.HoldWindowTestBase;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.workbench.Selected;
import dev.segue.model.ClipMarker;
import dev.segue.model.ClipSettings;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.policy.PolicyField;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class InspectorPanelTest extends HoldWindowTestBase {
  @Test
  void typedHoldChangesTheReplayAtOnceAndIsSavedAndUndone() throws IOException {
    Path graph = project.resolve("hero.graph.json");
    String original = Files.readString(graph);
    select(new Selected.Dimension(POSTURE));

    enter("#inspector .text-field", 1, "45f");
    waitUntil("the walk waits longer", () -> frameOfEnter("CrouchWalk") == 105);
    push(KeyCode.SHORTCUT, KeyCode.S);
    waitUntil("it is saved", () -> Files.readString(graph).contains("\"minHold\": 0.75"));

    push(KeyCode.SHORTCUT, KeyCode.Z);
    waitUntil("the walk is back", () -> frameOfEnter("CrouchWalk") == 90);
    push(KeyCode.SHORTCUT, KeyCode.S);
    waitUntil("the file is as it was", () -> Files.readString(graph).equals(original));
  }

  @Test
  void replayFollowsAHandleWhichSnapsToFramesAndIsOneStep() {
    select(new Selected.Dimension(POSTURE));
    Point2D hold = handle(Handle.MIN_HOLD);

    holdAndMove(hold, hold.add(-37, 0));
    int whileHeld = ask(() -> frameOfEnter("CrouchWalk"));
    release(MouseButton.PRIMARY);

    assertThat(whileHeld).isBetween(67, 89);
    assertThat(ask(() -> dimension(POSTURE).policy().minHold()) * 60)
        .isCloseTo(whileHeld - 60, within(0.05));
    push(KeyCode.SHORTCUT, KeyCode.Z);
    waitUntil("nothing is left to undo", () -> workbench.document().undoName().isEmpty());

    holdAndMove(handle(Handle.CROSSFADE), handle(Handle.CROSSFADE).add(40, 0));
    assertThat(ask(() -> dimension(POSTURE).policy().crossfade())).isGreaterThan(0.2);
    type(KeyCode.ESCAPE).moveBy(10, 0).release(MouseButton.PRIMARY);
    assertThat(ask(() -> workbench.document().workspace().unsaved())).isEmpty();
  }

  @Test
  void editingAChangeMakesItsOverrideAndTheLoopPlaysItWithNoTrace() {
    select(new Selected.Change(LOCOMOTION, "Walk", "Run"));
    enter("#inspector .text-field", 0, "0,5");
    waitUntil("it has an override", () -> dimension(LOCOMOTION).overrides().size() == 1);
    assertThat(ask(() -> dimension(LOCOMOTION).overrides().get(0).policy().crossfade()))
        .isEqualTo(0.5);

    clickOn("#loop-change");
    waitUntil("it loops", () -> frameOfEnter("Walk") == 0 && frameOfEnter("Run") > 0);
    assertThat(ask(() -> workbench.transport().playing().get())).isTrue();
    assertThat(ask(() -> workbench.replay().savedTimeline().orElseThrow().events()))
        .isNotEqualTo(ask(() -> workbench.replay().timeline().events()));

    push(KeyCode.SHORTCUT, KeyCode.L);
    waitUntil("the trace is back", () -> trace.equals(workbench.traces().source().file()));
  }

  @Test
  void warnsWhenAnExitCutsAMarkerOff() {
    ClipMarker late = ClipMarker.DEFAULT.withName("Recover").withTime(0.38);
    onUi(
        () ->
            workbench.edit(
                "Mark",
                AssetKind.ANIMATION,
                profile ->
                    profile.withClips(
                        List.of(
                            ClipSettings.DEFAULT
                                .withName("Hit")
                                .withLoop(false)
                                .withMarkers(List.of(late))))));
    select(new Selected.Change(0, "Hit", "none"));
    enter("#inspector .text-field", 2, "20");
    waitForText("#inspector", "Recover");
    enter("#inspector .text-field", 2, "100");
    waitUntil("the warning is gone", () -> !lookup("#marker-warning").query().isVisible());
  }

  @Test
  void labelsKeepTheirHelp() {
    select(new Selected.Dimension(POSTURE));
    assertThat(
            ask(
                () ->
                    lookup("#inspector .form .label").queryAll().stream()
                        .map(Node::getAccessibleHelp)
                        .toList()))
        .filteredOn(PolicyField.CURVE.help()::equals)
        .as("in the form of a policy, and in that of a follower")
        .hasSize(2);
  }

  @Test
  void eitherHalfOfAShownTimeIsEditedInPlace() {
    select(new Selected.Dimension(POSTURE));
    for (Map.Entry<String, Double> edit :
        List.of(Map.entry("0.50 s · 45 f", 0.75), Map.entry("0.25 s · 45 f", 0.25))) {
      clickOn("#hold .text-field");
      onUi(() -> lookup("#hold .text-field").queryTextInputControl().setText(edit.getKey()));
      type(KeyCode.ENTER);
      waitUntil(
          "the hold is " + edit.getValue(),
          () -> edit.getValue().equals(dimension(POSTURE).policy().minHold()));
    }
  }

  private void select(Selected item) {
    onUi(() -> workbench.selection().set(item));
    waitUntilIdle();
    waitForFrame();
  }

  private void enter(String fields, int index, String text) {
    clickOn(ask(() -> lookup(fields).nth(index).queryTextInputControl()));
    push(KeyCode.SHORTCUT, KeyCode.A);
    typeKeys(text);
    type(KeyCode.ENTER);
  }

  private Point2D handle(Handle handle) {
    return ask(() -> lookup("#inspector").queryAs(InspectorPanel.class).screenPoint(handle));
  }
}
