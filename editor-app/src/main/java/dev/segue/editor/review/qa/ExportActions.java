package dev.segue.editor.review.qa;

import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.preview.render.RenderJob;
import dev.segue.editor.preview.render.Renderer;
import dev.segue.editor.timeline.FrameRange;
import dev.segue.editor.timeline.TimelinePanel;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.runtime.recording.TraceCut;
import dev.segue.tools.files.Outputs;
import dev.segue.tools.files.SafeFile;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.collections.FXCollections;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;

/** Taking a part of the playing trace out: as a trace, a table or a picture. */
final class ExportActions {
  private static final String GIF = "Animated GIF";
  private static final String STRIP = "PNG strip of poses";

  /** With no range marked in a long trace, this much on each side of the playhead is proposed. */
  private static final long AROUND_PLAYHEAD = 3 * FrameClock.SECOND;

  private static final long SHORT_TRACE = 20 * FrameClock.SECOND;

  private final Workbench workbench;
  private final TimelinePanel panel;
  private final Function<Workbench, PreviewPanel> previews;

  ExportActions(
      Workbench workbench, TimelinePanel panel, Function<Workbench, PreviewPanel> previews) {
    this.workbench = workbench;
    this.panel = panel;
    this.previews = previews;
  }

  void install() {
    add("Cut a range into a new trace…", this::cut);
    add("Export events as CSV…", this::exportEvents);
    add("Export a picture…", this::exportPicture);
  }

  private void add(String name, Runnable work) {
    Runnable paused =
        () -> {
          workbench.transport().playing().set(false);
          work.run();
        };
    workbench
        .actions(MenuName.TRACE, "Export")
        .addWhileOpen(name, paused, () -> workbench.replay().timeline().frameCount() > 0);
  }

  private void cut() {
    Timeline timeline = workbench.replay().timeline();
    Path file = workbench.traces().exportPath(TraceFiles.SUFFIX);
    TextField name = new TextField(TraceFiles.name(file) + "-cut");
    new RangeDialog(timeline, proposal(timeline))
        .with("Name", name)
        .ask(panel, "Cut a range into a new trace", "Cut")
        .ifPresent(
            range ->
                workbench
                    .tasks()
                    .run(
                        "Cutting " + TraceFiles.name(file),
                        progress ->
                            TraceCut.cut(
                                timeline.controller(),
                                timeline.trace(),
                                file,
                                range.first(),
                                range.last()),
                        // The new trace lies elsewhere, so the old one's path to its archetype
                        // would mislead.
                        cut ->
                            workbench
                                .traces()
                                .add(
                                    name.getText().isBlank() ? "cut" : name.getText(),
                                    cut.withHeader(cut.header().withArchetype(null)))));
  }

  private void exportEvents() {
    Timeline timeline = workbench.replay().timeline();
    Dialogs.saveFile(
            panel, "Export events", workbench.traces().exportPath(EventsCsv.SUFFIX), "*.csv")
        .ifPresent(
            file ->
                write(
                    file,
                    progress -> {
                      SafeFile.write(file, out -> EventsCsv.write(timeline, out));
                      return file;
                    }));
  }

  private void exportPicture() {
    Timeline timeline = workbench.replay().timeline();
    ChoiceBox<String> kind = new ChoiceBox<>(FXCollections.observableArrayList(GIF, STRIP));
    kind.setValue(GIF);
    kind.setMaxWidth(Double.MAX_VALUE);
    FrameRange range =
        new RangeDialog(timeline, proposal(timeline))
            .with("As", kind)
            .ask(panel, "Export a picture", "Choose a file…")
            .orElse(null);
    if (range == null) {
      return;
    }
    String ending = kind.getValue().equals(GIF) ? ".gif" : ".png";
    Path proposal = workbench.traces().exportPath(ending);
    if (allows(proposal, timeline, range)) {
      Dialogs.saveFile(panel, "Export a picture", proposal, "*" + ending)
          .map(
              file ->
                  RenderJob.refusal(file, 0).isEmpty()
                      ? file
                      : workbench.document().workspace().unusedPath(file, ending))
          .filter(file -> allows(file, timeline, range))
          .ifPresent(file -> render(timeline, range, file));
    }
  }

  void render(Timeline timeline, FrameRange range, Path file) {
    RenderJob job =
        new RenderJob(
            workbench.document().workspace(),
            workbench.archetype().path(),
            timeline.trace(),
            workbench.traces().source().name(),
            workbench.traces().source().company(),
            range.first(),
            range.last(),
            RenderJob.USUAL_STILLS,
            null,
            file);
    write(
        file,
        progress -> {
          Renderer.render(job, previews, progress::report);
          return file;
        });
  }

  private boolean allows(Path file, Timeline timeline, FrameRange range) {
    Optional<String> refusal =
        RenderJob.refusal(file, timeline.timeOf(range.last()) - timeline.timeOf(range.first()));
    refusal.ifPresent(workbench.notices()::warn);
    return refusal.isEmpty();
  }

  private void write(Path file, Tasks.Work<Path> work) {
    ArchetypeAssets assets = workbench.document().workspace().assets(workbench.archetype().path());
    workbench
        .tasks()
        .run(
            "Exporting " + file.getFileName(),
            progress -> {
              Outputs.beside(assets, List.of()).allow(file);
              return work.run(progress);
            },
            written -> workbench.notices().info("Wrote " + written + "."));
  }

  private FrameRange proposal(Timeline timeline) {
    int last = timeline.frameCount() - 1;
    FrameRange marked = panel.rangeProperty().get();
    if (marked != null) {
      return new FrameRange(Math.min(marked.first(), last), Math.min(marked.last(), last));
    }
    if (timeline.timeOf(last) - timeline.timeOf(0) <= SHORT_TRACE) {
      return new FrameRange(0, last);
    }
    long now = timeline.timeOf(workbench.transport().frame());
    return new FrameRange(
        timeline.frameAt(now - AROUND_PLAYHEAD), timeline.frameAt(now + AROUND_PLAYHEAD));
  }
}
