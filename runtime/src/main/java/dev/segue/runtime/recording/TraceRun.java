package dev.segue.runtime.recording;

import dev.segue.model.RawJson;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.runtime.snapshot.Copier;
import dev.segue.runtime.snapshot.Snapshot;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.TagSchema;
import dev.segue.runtime.stepper.NamedSnapshot;
import dev.segue.runtime.stepper.Stepper;
import dev.segue.runtime.world.Stage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One pass of a character over a trace, frame by frame. It keeps nothing, so a trace of any length
 * runs in little memory.
 */
public final class TraceRun<S extends Stepper> {
  private final Path file;
  private final @Nullable String stage;
  private final TraceBinder binder;
  private final FrameFeed feed;
  private final S stepper;

  /**
   * {@code file} names the trace in findings, and {@code build} gives the controller its stages.
   */
  public TraceRun(
      CompiledController controller,
      TraceHeader header,
      FrameFeed.Rows rows,
      Path file,
      Function<StateMachine, S> build) {
    this.file = file;
    stage = header.stage();
    binder = new TraceBinder(controller);
    feed = new FrameFeed(header, rows, binder);
    RawJson initial = header.initial();
    if (initial == null) {
      stepper = build.apply(new StateMachine(controller, true));
      stepper.machine().setSeed(header.seed());
      return;
    }
    NamedSnapshot snapshot = NamedSnapshot.read(initial, file);
    stepper = snapshot.restore(controller, true, build);
    feed.input().tags().copyFrom(machine().reported());
    if (snapshot.controller().spawning() && controller.spawnTag() != null) {
      feed.input().tags().set(controller.spawnTag().dimension(), TagSchema.NONE);
    }
  }

  /** Runs rows as they are read. The caller closes the reader. */
  public static TraceRun<Stepper> of(CompiledController controller, TraceReader reader) {
    return new TraceRun<>(
        controller, reader.header(), index -> reader.next(), reader.file(), Stepper::new);
  }

  public static TraceRun<Stepper> of(CompiledController controller, Trace trace, Path file) {
    return new TraceRun<>(
        controller, trace.header(), FrameFeed.Rows.of(trace.rows()), file, Stepper::new);
  }

  /** A rig with these of its stages, on the trace's own scenery. */
  public static TraceRun<RigInstance> of(
      CompiledArchetype archetype, Set<Stepper.Slot> stages, Trace trace, Path file) {
    TraceRun<RigInstance> run =
        new TraceRun<>(
            archetype.controller(),
            trace.header(),
            FrameFeed.Rows.of(trace.rows()),
            file,
            machine -> new RigInstance(archetype, machine, stages));
    run.stepper.setWorld(Stage.named(run.stage).orElse(Stage.FLOOR));
    return run;
  }

  /** Runs the next frame; false after the last. */
  public boolean next() {
    if (!feed.next()) {
      return false;
    }
    stepper.step(feed.step(), feed.input());
    return true;
  }

  /** This frame's number, time and input. */
  public FrameFeed feed() {
    return feed;
  }

  public StateMachine machine() {
    return stepper.machine();
  }

  public S stepper() {
    return stepper;
  }

  /** How things stood after a frame. It never changes, so threads may share it. */
  public record Checkpoint(FrameFeed.Position position, Snapshot state) {}

  public Checkpoint checkpoint() {
    return new Checkpoint(feed.position(), Snapshot.of(stepper));
  }

  /**
   * Goes to a checkpoint of the same trace and controller. A stage that it lacks stays as it is.
   */
  public void moveTo(Checkpoint checkpoint) {
    feed.moveTo(checkpoint.position());
    new Copier().load(checkpoint.state(), stepper);
  }

  /** Whether a frame is reached sooner from a checkpoint before it than from here. */
  public boolean needs(Checkpoint checkpoint, int frame) {
    return feed.frame() > frame || feed.frame() < checkpoint.position().frame();
  }

  /** Runs on to a frame, or to the last. */
  public void runTo(int frame) {
    boolean more = true;
    while (more && feed.frame() < frame) {
      more = next();
    }
  }

  public ControllerEvents events() {
    return machine().events();
  }

  public TraceBinder binder() {
    return binder;
  }

  /** One for each name so far that the graph lacks, and for an unknown stage. */
  public List<Finding> warnings() {
    List<Finding> warnings = new ArrayList<>(binder.warnings(file));
    if (stage != null && Stage.named(stage).isEmpty()) {
      warnings.add(
          0,
          Finding.warning(
              file,
              1,
              "There is no stage " + Names.quote(stage) + ", so the trace plays on an empty floor.",
              Names.suggest(stage, Stage.BUILT_IN.stream().map(Stage::name).toList())));
    }
    return warnings;
  }
}
