package dev.segue.editor.preview.render;

import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.timeline.FrameRange;
import dev.segue.editor.timeline.TimelinePicture;
import dev.segue.editor.ui.Fonts;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Settings;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import dev.segue.tools.replay.Timeline;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.VPos;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.layout.Pane;

/**
 * A preview and a timeline in no window, on a workbench of their own, so that a picture shows what
 * the editor would. Use it on the UI thread.
 */
final class Studio {
  private static final double TITLE = 30;
  private static final double MARGIN = 14;

  private final RenderJob job;
  private final Workbench workbench = new Workbench(Settings.defaults());
  private final PreviewPanel preview;
  // Reused, since each canvas holds a texture until it is collected.
  private final Canvas below = new Canvas();
  private final Canvas sheet = new Canvas();

  Studio(RenderJob job, Function<Workbench, PreviewPanel> previews) {
    this.job = job;
    preview = previews.apply(workbench);
    Theme.applyTo(new Scene(new Pane(preview)));
    preview.setManaged(false);
    Optional.ofNullable(job.angle())
        .ifPresent(
            angle ->
                preview.viewport().camera().setAngles(angle, preview.viewport().camera().pitch()));
    workbench.open(job.archetype(), job.workspace());
    workbench.traces().playMadeUp(this, job.name(), job.trace(), job.company());
  }

  /** Whether the models have been read and the trace has been run. */
  boolean isReady() {
    return workbench.tasks().running().isEmpty();
  }

  Timeline timeline() {
    workbench.compiler().compilation().orThrow();
    return workbench.replay().timeline();
  }

  void seek(int frame) {
    workbench.transport().seek(frame);
    workbench.replay().playback();
  }

  Image character(double width, double height) {
    return preview.capture(width, height);
  }

  TimelinePicture lanes() {
    return new TimelinePicture(workbench, new FrameRange(job.first(), job.last()));
  }

  /** A title, the stills side by side, and the timeline with a playhead for each. */
  BufferedImage compose(List<Image> stills, TimelinePicture lanes, int... frames) {
    Palette palette = Palette.current();
    double stillWidth = stills.get(0).getWidth();
    double bottom = TITLE + stills.get(0).getHeight();
    below.setWidth(stillWidth * stills.size());
    below.setHeight(Math.ceil(lanes.height()));
    lanes.paint(below, palette, frames);
    sheet.setWidth(below.getWidth());
    sheet.setHeight(bottom + below.getHeight() + 4);
    GraphicsContext g = sheet.getGraphicsContext2D();
    g.setFill(palette.background());
    g.fillRect(0, 0, sheet.getWidth(), sheet.getHeight());
    g.drawImage(below.snapshot(null, null), 0, bottom + 4);
    g.setTextBaseline(VPos.CENTER);
    g.setFont(Fonts.strong());
    g.setFill(palette.text());
    g.fillText(
        workbench.archetype().assets().archetype().value().name() + "  ·  " + job.name(),
        MARGIN,
        TITLE / 2);
    g.setFont(Fonts.small());
    for (int i = 0; i < stills.size(); i++) {
      g.drawImage(stills.get(i), i * stillWidth, TITLE);
      g.setFill(palette.text());
      g.fillText(label(frames[i]), i * stillWidth + 12, TITLE + MARGIN);
      g.setFill(palette.background());
      g.fillRect(i * stillWidth, TITLE, i == 0 ? 0 : 2, bottom - TITLE);
    }
    return toAwt(sheet.snapshot(null, null));
  }

  void close() {
    workbench.close();
  }

  private String label(int frame) {
    Trace trace = job.trace();
    Long inGame = trace.header().isRecorded() ? trace.rows().get(frame).frame() : null;
    return String.format(Locale.ROOT, "%.3f s · frame %d", timeline().timeOf(frame) / 1e9, frame)
        + (inGame == null ? "" : "\ngame frame " + inGame);
  }

  private static BufferedImage toAwt(Image image) {
    int width = (int) image.getWidth();
    int height = (int) image.getHeight();
    int[] pixels = new int[width * height];
    image
        .getPixelReader()
        .getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
    BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
    copy.setRGB(0, 0, width, height, pixels, 0, width);
    return copy;
  }
}
