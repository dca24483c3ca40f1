package dev.segue.editor.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.shell.HoldWindowTestBase;
import dev.segue.editor.workbench.Selected;
import dev.segue.model.DimensionDefinition;
import dev.segue.tools.replay.ReplayEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GraphPanelTest extends HoldWindowTestBase {
  private GraphPoints at;

  @BeforeEach
  void findGraph() {
    at = new GraphPoints(stage);
  }

  @Test
  void dragsDrawAnOverrideAndRerouteItAndEscapeDrawsNone() {
    holdAndMove(ask(() -> at.rim(LOCOMOTION, "Idle")), ask(() -> at.node(LOCOMOTION, "Run")));
    type(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
    assertThat(overrides()).isEmpty();

    dragAndDrop(ask(() -> at.rim(LOCOMOTION, "Idle")), ask(() -> at.node(LOCOMOTION, "Walk")));
    assertThat(overrides()).containsExactly("Idle>Walk");
    waitForText("#inspector", "Idle → Walk");

    dragAndDrop(ask(() -> at.edge(LOCOMOTION, 0, 0.95)), ask(() -> at.node(LOCOMOTION, "none")));
    assertThat(overrides()).containsExactly("Idle>none");

    dragAndDrop(ask(() -> at.rim(LOCOMOTION, "Run")), ask(() -> at.node(POSTURE, "Stand")));
    waitForText("#banner", "two tags of one dimension");
    push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
    waitUntil("nothing is unsaved", () -> workbench.document().workspace().unsaved().isEmpty());
  }

  @Test
  void renamedTagKeepsItsEntriesAndTheOldTracePlaysAsBefore() {
    List<ReplayEvent> before = ask(() -> workbench.replay().timeline().events());
    clickOn(ask(() -> at.node(POSTURE, "Crouch"))).type(KeyCode.F2);
    typeKeys("Stand");
    type(KeyCode.ENTER);
    waitForText("#graph", "already");
    push(KeyCode.SHORTCUT, KeyCode.A);
    typeKeys("Low");
    type(KeyCode.ENTER);

    waitUntil("it is renamed", () -> dimension(POSTURE).tags().equals(List.of("Stand", "Low")));
    waitUntilIdle();
    assertThat(ask(() -> workbench.findings().getValue())).isEmpty();
    assertThat(ask(() -> workbench.replay().timeline().events())).isEqualTo(before);
    assertThat(ask(() -> workbench.document().workspace().isUnsaved(trace))).isFalse();
  }

  @Test
  void deletingATagFirstShowsWhatUsesIt() {
    clickOn(ask(() -> at.node(POSTURE, "Crouch"))).type(KeyCode.DELETE);
    waitUntil("it asks", () -> lookup(".dialog-pane").tryQuery().isPresent());
    waitForText(".dialog-pane", "CrouchWalk");
    waitForText(".dialog-pane", "duck");
    answer("Cancel");
    assertThat(ask(() -> dimension(POSTURE).tags())).contains("Crouch");

    choose("Delete");
    answer("Delete");
    waitUntil("it is gone", () -> dimension(POSTURE).tags().equals(List.of("Stand")));
    waitUntil("its clips no longer play", () -> frameOfEnter("CrouchIdle") < 0);
  }

  @Test
  void boxSelectsAndCopiesAreNamedApart() {
    Point2D first = ask(() -> at.node(LOCOMOTION, "Idle"));
    dragAndDrop(ask(() -> at.corner(LOCOMOTION, true)), first);
    assertThat(ask(() -> workbench.selection().items())).contains(new Selected.Tag(LOCOMOTION, 0));
    int selected = ask(() -> workbench.selection().items().size());

    push(KeyCode.SHORTCUT, KeyCode.C).push(KeyCode.SHORTCUT, KeyCode.V);
    push(KeyCode.SHORTCUT, KeyCode.D);
    waitUntil("there are copies", () -> dimension(LOCOMOTION).tags().size() == 3 + 2 * selected);
    assertThat(ask(() -> dimension(LOCOMOTION).tags())).doesNotHaveDuplicates();
  }

  @Test
  void headerDragReordersDimensionsAndTheTriangleCollapsesOne() {
    dragAndDrop(ask(() -> at.header(LOCOMOTION)), ask(() -> at.header(POSTURE).add(0, -8)));
    assertThat(ask(() -> workbench.archetype().graph().dimensions()))
        .extracting(DimensionDefinition::name)
        .containsExactly("Reaction", "Locomotion", "Posture");

    clickOn(ask(() -> at.toggle(0)));
    waitUntil("it is collapsed", () -> at.isCollapsed(0));
  }

  @Test
  void wheelZoomsAboutThePointerAndARightDragPansAndAFramesAll() {
    Point2D walk = ask(() -> at.node(LOCOMOTION, "Walk"));
    Point2D run = ask(() -> at.node(LOCOMOTION, "Run"));
    clickOn(walk).scroll(3, VerticalDirection.UP);
    waitUntil(
        "it is larger", () -> at.node(LOCOMOTION, "Run").distance(walk) > 1.4 * run.distance(walk));
    assertThat(ask(() -> at.node(LOCOMOTION, "Walk")).distance(walk)).isLessThan(2);

    drag(walk, MouseButton.SECONDARY).dropBy(-40, -60);
    waitUntil("it has moved", () -> at.node(LOCOMOTION, "Walk").distance(walk.add(-40, -60)) < 3);

    type(KeyCode.A);
    waitUntil("it is framed", () -> at.node(LOCOMOTION, "Run").distance(run) < 2);
    assertThat(ask(() -> workbench.document().undoName())).isEmpty();
  }

  private List<String> overrides() {
    return ask(
        () ->
            dimension(LOCOMOTION).overrides().stream()
                .map(override -> override.from() + ">" + override.to())
                .toList());
  }

  @Test
  void aGraphThatBreaksStaysInViewAndReadOnlyUntilItIsMended() throws IOException {
    Path file = ask(() -> workbench.archetype().assets().graph().path());
    String good = Files.readString(file);
    Files.writeString(file, "{\n\n\"dimensions\": [}");
    waitForText("#unreadable", "line 3");
    waitForText("#unreadable", "read-only");
    assertThat(ask(() -> lookup("#graph-hint").query().isVisible())).isFalse();

    dragAndDrop(ask(() -> at.rim(LOCOMOTION, "Idle")), ask(() -> at.node(LOCOMOTION, "Walk")));
    clickOn(ask(() -> at.node(POSTURE, "Crouch"))).type(KeyCode.DELETE);
    waitForText("#banner", "Nothing can be deleted");
    assertThat(ask(() -> workbench.document().workspace().unsaved())).isEmpty();

    Files.writeString(file, good);
    waitUntil("the bar has gone", () -> !lookup("#unreadable").query().isVisible());
  }

  @Test
  void theMinimapComesWithZoomAndAClickOnItMovesTheView() {
    Node minimap = lookup(".minimap").query();
    assertThat(ask(minimap::isVisible)).isFalse();
    clickOn(ask(() -> at.node(LOCOMOTION, "Walk"))).scroll(6, VerticalDirection.UP);
    waitUntil("the minimap shows", minimap::isVisible);
    waitForFrame();
    double before = ask(() -> at.node(LOCOMOTION, "Walk")).getY();
    clickOn(ask(() -> minimap.localToScreen(minimap.getLayoutBounds().getCenterX(), 8)));
    waitUntil("the view has gone up", () -> at.node(LOCOMOTION, "Walk").getY() > before + 100);
  }

  @Test
  void aTagMadeBesideAnotherDoesNotLandOnIt() {
    // Else the first click fills the inspector, which on a busy machine makes the second too late.
    onUi(() -> workbench.selection().set(new Selected.Dimension(LOCOMOTION)));
    waitUntilIdle();
    waitForFrame();
    doubleClickOn(ask(() -> at.rim(LOCOMOTION, "Idle")).add(0, 14));
    waitForFrame();
    typeKeys("Sneak");
    type(KeyCode.ENTER);
    waitUntil("it is added", () -> dimension(LOCOMOTION).tags().contains("Sneak"));
    waitForFrame();
    assertThat(
            ask(
                () ->
                    Stream.of("Idle", "Walk", "Run")
                        .anyMatch(
                            other ->
                                at.box(LOCOMOTION, other).overlaps(at.box(LOCOMOTION, "Sneak")))))
        .isFalse();
  }
}
