package dev.segue.editor.timeline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.shell.HoldWindowTestBase;
import dev.segue.editor.timeline.events.EventsPanel;
import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.workbench.Selected;
import dev.segue.runtime.state.EventType;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.replay.ReplayEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;

class TimelinePanelTest extends HoldWindowTestBase {
  @Test
  void scrubbingMovesTheEventsAndTheReasonsAndARowSeeks() {
    holdAndMove(onRuler(20), onRuler(70));
    assertThat(ask(() -> workbench.transport().frame())).isEqualTo(70);
    waitForText("#why", "0.50 s hold");
    waitForText("#why", "until 1.500 s");
    assertThat(shownEvents())
        .filteredOn(event -> event.eventType() == EventType.StateUpdate)
        .allMatch(event -> event.frame() == 70)
        .extracting(ReplayEvent::state)
        .containsExactlyInAnyOrder("Idle", "CrouchIdle");
    release(MouseButton.PRIMARY);

    int firstRow = shownEvents().get(0).frame();
    Bounds table = onScreen(lookup("#event-table").query());
    clickOn(table.getCenterX(), table.getMinY() + 26);
    waitUntil("it has sought", () -> workbench.transport().frame() == firstRow && firstRow != 70);

    type(KeyCode.HOME, KeyCode.B);
    waitUntil("it is at the wait", () -> workbench.transport().frame() == 66);
  }

  @Test
  void holdHandleTunesItsPolicyAndWithShiftMakesAnOverride() {
    dragAndDrop(on("Hold", 90), on("Hold", 102));
    assertThat(ask(() -> dimension(POSTURE).policy().minHold())).isEqualTo(0.7);
    assertThat(ask(() -> frameOfEnter("CrouchWalk"))).isEqualTo(102);

    press(KeyCode.SHIFT);
    dragAndDrop(on("Hold", 102), on("Hold", 78));
    release(KeyCode.SHIFT);
    assertThat(ask(() -> dimension(POSTURE).policy().minHold())).isEqualTo(0.7);
    assertThat(ask(() -> dimension(POSTURE).overrides()))
        .singleElement()
        .matches(override -> override.from().equals("Stand") && override.policy().minHold() == 0.3);
  }

  @Test
  void spansAreDrawnMovedStretchedAndDeleted() {
    onUi(() -> workbench.selection().set(new Selected.Tag(0, 1)));
    dragAndDrop(on("Reaction", 120), on("Reaction", 150));
    assertThat(ask(() -> frameOfEnter("Stagger"))).isEqualTo(120);

    dragAndDrop(on("Reaction", 135), on("Reaction", 145));
    assertThat(staggerSpan()).containsExactly(130, 160);
    dragAndDrop(on("Reaction", 160).add(-2, 0), on("Reaction", 170).add(-2, 0));
    assertThat(staggerSpan()).containsExactly(130, 170);

    // The graph's selection is that tag, but the timeline has the focus.
    type(KeyCode.DELETE);
    waitUntil("it is gone", () -> workbench.replay().timeline().askedTag(0, 140) == TagSchema.NONE);
    assertThat(ask(() -> dimension(0).tags())).containsExactly("Hit", "Stagger");
  }

  @Test
  void requestThatWasWithdrawnIsListed() throws IOException {
    Path withdrawn =
        Files.writeString(
            project.resolve("withdrawn.csv"),
            "time,Posture,Locomotion\n0,Stand,Idle\n1,Crouch,Idle\n1.1,Crouch,Walk\n1.2,Crouch,Idle\n");
    onUi(() -> workbench.navigation().open(withdrawn));
    waitUntil("it is counted", () -> lookup("1 never played").tryQuery().isPresent());
    clickOn("1 never played");
    waitUntil(
        "it is listed",
        () -> lookup("#unplayed-list .list-cell").queryLabeled().getText().contains("Walk"));
  }

  @Test
  void lateRecordingOpensAtItsStart() throws IOException {
    Path late =
        Files.writeString(
            project.resolve("late.trace.jsonl"),
            """
            {"rate": 60}
            {"t": 5321.7, "set": {"Locomotion": "Walk"}}
            {"t": 5323, "set": {"Locomotion": "Run"}}
            """);
    onUi(() -> workbench.navigation().open(late));
    waitUntil("it is at the first row", () -> workbench.transport().frame() >= 319_302);
    assertThat(ask(() -> panel().area().axis().length())).isLessThan(10_000_000_000L);
  }

  @Test
  void aSceneShowsItsWholeLengthWhicheverCharacterIsFollowed() throws IOException {
    Path scene =
        Files.writeString(
            project.resolve("scene.trace.jsonl"),
            """
            {"rate": 60, "duration": 6}
            {"t": 0, "entity": "early", "set": {"Locomotion": "Walk"}}
            {"t": 2, "entity": "late", "set": {"Locomotion": "Run"}}
            {"t": 3, "entity": "early", "gone": true}
            """);
    onUi(() -> workbench.navigation().open(scene));
    waitUntil("the longest is followed", () -> workbench.others().shown().size() == 1);
    assertThat(ask(() -> workbench.traces().source().entity())).isEqualTo("late");
    assertThat(shownSeconds()).containsExactly(0.0, 6.0);

    onUi(() -> panel().rangeProperty().set(new FrameRange(10, 20)));
    onUi(() -> workbench.others().choose("early"));
    assertThat(shownSeconds()).containsExactly(0.0, 6.0);
    assertThat(ask(() -> panel().rangeProperty().get() == null)).isTrue();

    // After it has gone there is no span to take hold of, and the playhead stops at its last frame.
    dragAndDrop(on("Locomotion", 300), on("Locomotion", 240));
    assertThat(ask(() -> workbench.transport().frame())).isEqualTo(180);
    assertThat(ask(() -> workbench.document().undoName())).isEmpty();
  }

  @Test
  void aSceneIsDuplicatedWithAllItsCharactersAndEditedWithThePlayheadInPlace() throws IOException {
    Path scene =
        Files.writeString(
            project.resolve("pair.csv"),
            "time,entity,Locomotion\n0,hero,Walk\n0,guard,Run\n2,hero,Idle\n");
    onUi(() -> workbench.navigation().open(scene));
    waitUntil("it plays", () -> workbench.others().shown().size() == 1);

    Platform.runLater(() -> workbench.actions().run("Duplicate trace…"));
    waitUntil("it asks for a name", () -> lookup(".dialog-pane").tryQuery().isPresent());
    answer("Add");
    waitUntil("the copy plays", () -> !scene.equals(workbench.traces().source().file()));
    assertThat(ask(() -> workbench.traces().source().company().scene().names()))
        .containsExactly("hero", "guard");

    onUi(() -> workbench.transport().pauseAt(45));
    onUi(workbench::editableTrace);
    assertThat(ask(() -> workbench.traces().source().company())).isNull();
    assertThat(ask(() -> workbench.transport().frame())).isEqualTo(45);
  }

  private List<Double> shownSeconds() {
    TimeAxis axis = ask(() -> panel().area().axis());
    return List.of(axis.left() / 1e9, axis.right() / 1e9);
  }

  private List<Integer> staggerSpan() {
    return ask(
        () ->
            workbench.replay().timeline().askedTags(0).at(140).stream()
                .flatMap(span -> List.of(span.start(), span.end()).stream())
                .toList());
  }

  private List<ReplayEvent> shownEvents() {
    return ask(() -> lookup("#events").queryAs(EventsPanel.class).shown());
  }

  private Point2D on(String lane, int frame) {
    return ask(() -> panel().screenPoint(lane, frame));
  }

  private Point2D onRuler(int frame) {
    return new Point2D(on("Posture", frame).getX(), onScreen(panel()).getMinY() + 10);
  }

  private Bounds onScreen(Node node) {
    return ask(() -> node.localToScreen(node.getLayoutBounds()));
  }

  private TimelinePanel panel() {
    return lookup("#timeline").queryAs(TimelinePanel.class);
  }
}
