package dev.segue.editor.cli;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.TraceScene;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.convert.ModelConverter;
import dev.segue.tools.replay.Cast;
import dev.segue.tools.replay.Playback;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "pose",
    header = "Prints joint positions and the mesh's bounds, as one line of JSON for each time.",
    customSynopsis = {
      "segue pose MODEL [--clip NAME] --at T[,T...]",
      "       segue pose ARCHETYPE TRACE --at T[,T...]"
    })
final class PoseCommand extends TraceCommand {
  @Parameters(
      index = "0",
      paramLabel = "MODEL|ARCHETYPE",
      description = "A glTF, FBX or BVH file, or a *.archetype.json file.")
  private Path file = Path.of("");

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "TRACE",
      description = "The trace that an archetype plays.")
  private @Nullable Path trace;

  @Option(
      names = "--clip",
      paramLabel = "NAME",
      description = "The model's clip. Without it, the pose is the rest pose.")
  private @Nullable String clip;

  @Option(
      names = "--at",
      required = true,
      split = ",",
      paramLabel = "T",
      description = "Seconds. A clip is clamped at its ends, and a trace uses the nearest frame.")
  private double[] times = {};

  @Override
  public Integer call() {
    if (times.length == 0 || !Arrays.stream(times).allMatch(Double::isFinite)) {
      throw misuse("--at takes finite times in seconds, such as 0,0.5,1.");
    }
    if (trace != null && clip != null) {
      throw misuse("--clip is for a model. With a trace, the controller picks the clips.");
    }
    if (trace != null) {
      poseArchetype(trace);
    } else if (file.toString().toLowerCase(Locale.ROOT).endsWith(".archetype.json")) {
      throw misuse("An archetype needs a trace to play: segue pose ARCHETYPE TRACE --at T.");
    } else {
      poseModel();
    }
    return ExitStatus.OK;
  }

  private void poseModel() {
    Model model = ModelConverter.read(file);
    model.warnings().forEach(this::warn);
    Clip played = clip == null ? null : clipOf(model, clip);
    Pose pose = model.skeleton().restPose();
    for (double time : times) {
      if (played != null) {
        played.sample(time, pose);
      }
      out().println(PoseLine.of(file, null, time, model, pose, new Matrix4f()));
    }
  }

  private Clip clipOf(Model model, String name) {
    String remedy =
        model.clips().isEmpty()
            ? "It has no clips: leave --clip out."
            : Names.suggest(name, model.clipNames());
    return model
        .clip(name)
        .orElseThrow(
            () ->
                new BadInputException(
                    file, 0, "The model has no clip " + Names.quote(name) + ".", remedy));
  }

  private void poseArchetype(Path traceFile) {
    Cast cast = new Cast(load(file));
    TraceScene scene = TraceScene.of(read(traceFile));
    List<TraceScene.Member> members = pick(scene, entity(), traceFile);
    for (TraceScene.Member member : members) {
      CompiledArchetype archetype = cast.of(scene, member, traceFile);
      pose(
          archetype, play(archetype, member, traceFile), members.size() > 1 ? member.name() : null);
    }
  }

  /** One of several characters has no line for a time at which it is not there. */
  private void pose(CompiledArchetype archetype, Timeline timeline, @Nullable String name) {
    Playback playback = new Playback(archetype, timeline);
    Pose pose = archetype.skeleton().restPose();

    for (double time : times) {
      long nanos = Math.round(time * FrameClock.SECOND);
      if (name != null && !timeline.covers(nanos)) {
        continue;
      }
      playback.seek(
          timeline.frameAt(
              Math.max(
                  timeline.timeOf(0), Math.min(nanos, timeline.timeOf(timeline.frameCount())))));
      playback.rig().pose(pose);
      out()
          .println(
              PoseLine.of(
                  file,
                  name,
                  time,
                  archetype.model(),
                  pose,
                  playback.rig().placement(new Matrix4f())));
    }
  }
}
