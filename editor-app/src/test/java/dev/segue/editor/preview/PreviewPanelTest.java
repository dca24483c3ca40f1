package dev.segue.editor.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.shell.WindowTestBase;
import dev.segue.model.ClipSettings;
import dev.segue.model.asset.AssetKind;
import dev.segue.preview.OrbitCamera;
import dev.segue.preview.Viewport;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.VerticalDirection;
import javafx.scene.image.Image;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class PreviewPanelTest extends WindowTestBase {
  @Test
  void drawsIn3dAndItsPixelsFollowThePlayhead() {
    assertThat(ask(() -> viewport().is3d())).isTrue();
    int[] start = pixelsAt(0);
    int[] later = pixelsAt(ask(() -> workbench.transport().lastFrame()) / 4);

    assertThat(Arrays.stream(start).filter(PreviewPanelTest::isWarm).count())
        .as("pixels of skin")
        .isGreaterThan(1_000);
    assertThat(differing(start, later)).isGreaterThan(1_000);
    assertThat(differing(start, pixelsAt(0))).isLessThan(50);
    assertThat(ask(() -> lookup(".preview-caption").queryAs(Text.class).getText()))
        .isEqualTo("Idle\u00a0\u00a0100\u00a0%");
  }

  @Test
  void theMouseOrbitsPansZoomsAndFrames() {
    OrbitCamera camera = viewport().camera();
    double yaw = ask(camera::yaw);
    double distance = ask(camera::distance);
    Vector3d target = ask(() -> new Vector3d(camera.target()));

    drag(viewport(), MouseButton.PRIMARY).dropBy(-60, 0);
    waitUntil("it has orbited", () -> camera.yaw() > yaw + 20);
    drag(viewport(), MouseButton.SECONDARY).dropBy(0, 60);
    waitUntil("it has panned", () -> camera.target().y() > target.y + 0.2);
    scroll(3, VerticalDirection.UP);
    waitUntil("it has zoomed", () -> camera.distance() < 0.9 * distance);
    doubleClickOn(viewport());
    waitUntil(
        "it has framed",
        () -> camera.distance() == distance && camera.target().distance(target) < 1e-6);
  }

  @Test
  void theSkeletonChipDrawsTheBones() {
    int[] plain = pixelsAt(0);

    clickOn("Skeleton");
    waitForFrame();

    assertThat(differing(plain, pixelsAt(0))).isGreaterThan(300);
  }

  @Test
  void theGhostShowsWhereAnUnsavedEditChangesThePose() {
    onUi(
        () ->
            workbench.edit(
                "Hurry",
                AssetKind.ANIMATION,
                profile ->
                    profile.withClips(
                        List.of(ClipSettings.DEFAULT.withName("Idle").withSpeed(3.0)))));
    waitUntilIdle();
    pixelsAt(20);
    assertThat(
            ask(
                () ->
                    lookup("#compared")
                        .queryAs(Viewport.class)
                        .character()
                        .coincidesWith(viewport().character())))
        .isFalse();
    assertThat(ask(() -> viewport().ghost().isVisible())).isFalse();
    clickOn("Side by side");
    waitUntil(
        "the ghost takes its place",
        () -> viewport().ghost().isVisible() && lookup("#compared").tryQuery().isEmpty());

    clickOn("Compare");
    waitUntil("the ghost has gone", () -> !viewport().ghost().isVisible());
  }

  private Viewport viewport() {
    return lookup(".preview").queryAs(PreviewPanel.class).viewport();
  }

  private int[] pixelsAt(int frame) {
    onUi(() -> workbench.transport().seek(frame));
    waitForFrame();
    Image image = ask(() -> viewport().capture());
    int width = (int) image.getWidth();
    return IntStream.range(0, width * (int) image.getHeight())
        .map(i -> image.getPixelReader().getArgb(i % width, i / width))
        .toArray();
  }

  private static boolean isWarm(int argb) {
    return (argb >> 16 & 0xFF) > (argb & 0xFF) + 40;
  }

  private static long differing(int[] a, int[] b) {
    return IntStream.range(0, a.length).filter(i -> a[i] != b[i]).count();
  }
}
