package dev.segue.editor.cli;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.preview.render.RenderJob;
import dev.segue.editor.shell.NoDisplayException;
import dev.segue.editor.shell.WindowlessRender;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceTimes;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.files.Outputs;
import dev.segue.tools.replay.Cast;
import dev.segue.tools.replay.Company;
import dev.segue.tools.replay.Timeline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "render",
    header = "Draws the character over its timeline, as a PNG strip or an animated GIF.",
    description = "It opens no window, but needs a display: on a server, run it under xvfb-run.")
final class RenderCommand extends TraceCommand {

  @Parameters(index = "0", paramLabel = "ARCHETYPE", description = "A *.archetype.json file.")
  private Path archetype = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "TRACE",
      description = "A *.trace.jsonl or *.csv file, gzipped or not.")
  private Path trace = Path.of("");

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "A *.png for a strip of poses, or a *.gif of at most 60 s.")
  private Path out = Path.of("");

  @Option(
      names = "--from",
      paramLabel = "T",
      description = "Where to begin, on the trace's own clock: 1.5, 1500ms or 00:01.500.")
  private @Nullable String from;

  @Option(names = "--to", paramLabel = "T", description = "Where to end.")
  private @Nullable String to;

  @Option(
      names = "--poses",
      paramLabel = "N",
      description = "How many poses a strip shows, from 1 to 16 (8 by default).")
  private int poses = RenderJob.USUAL_STILLS;

  @Option(
      names = "--angle",
      paramLabel = "DEGREES",
      description =
          "Where the camera stands: 0 is in front of the character at the start, and 90 at its side.")
  private @Nullable Double angle;

  @Override
  public Integer call() throws IOException, InterruptedException {
    if (poses < 1 || poses > RenderJob.MOST_STILLS) {
      throw misuse("--poses must be from 1 to " + RenderJob.MOST_STILLS + ".");
    }
    if (angle != null && !Double.isFinite(angle)) {
      throw misuse("--angle is a number of degrees.");
    }
    CompiledArchetype loaded = load(archetype);
    Outputs.beside(loaded.assets(), List.of(trace)).allow(out);
    TraceScene scene = TraceScene.of(read(trace));
    TraceScene.Member star =
        entity() == null ? scene.longest() : pick(scene, entity(), trace).get(0);
    CompiledArchetype own = new Cast(loaded).of(scene, star, trace);
    Path played = own.assets().archetype().path();
    Timeline timeline = play(own, star, trace);
    if (timeline.frameCount() == 0) {
      throw new BadInputException(trace, 0, "This recording has no frames.", "Record it again.");
    }
    long start = timeline.timeOf(0);
    long end = timeline.timeOf(timeline.frameCount() - 1);
    long first = from == null ? start : time("--from", from);
    long last = to == null ? end : time("--to", to);
    if (first > end || last < start || last < first) {
      throw misuse(
          "There are no frames from %s to %s s. The trace runs from %s to %s s."
              .formatted(
                  TraceTimes.format(first),
                  TraceTimes.format(last),
                  TraceTimes.format(start),
                  TraceTimes.format(end)));
    }
    first = Math.max(first, start);
    last = Math.min(last, end);
    Optional<String> refusal = RenderJob.refusal(out, last - first);
    if (refusal.isPresent()) {
      throw misuse(refusal.get());
    }
    RenderJob job =
        new RenderJob(
            Workspace.around(played),
            played,
            timeline.trace(),
            TraceFiles.name(trace),
            new Company(scene, star.name(), trace),
            timeline.frameAt(first),
            timeline.frameAt(last),
            poses,
            angle,
            out);
    try (ProgressLines progress = showProgress()) {
      WindowlessRender.run(job, progress.stage("Rendering"));
    } catch (NoDisplayException e) {
      err().println("error: " + e.getMessage());
      return ExitStatus.BAD_INPUT;
    }
    out().println("Wrote frames " + job.first() + " to " + job.last() + " to " + out + ".");
    return ExitStatus.OK;
  }

  private long time(String option, String text) {
    try {
      return TraceTimes.parse(text);
    } catch (NumberFormatException e) {
      throw misuse(
          option
              + " takes a time such as 1.5, 1500ms or 00:01.500, not "
              + Names.quote(text)
              + ".");
    }
  }
}
