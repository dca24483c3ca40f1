package dev.segue.runtime.recording;

import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.runtime.controller.ControllerSnapshot;
import dev.segue.runtime.controller.Snapshots;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.rig.CompiledArchetype;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How things stood before a recording's first frame. It is quick to take; the header is worked out
 * later, off the game's thread.
 *
 * @param state null before the controller's first frame
 * @param labels the header's fields that the game gives
 */
public record Opening(
    CompiledArchetype archetype,
    @Nullable ControllerSnapshot state,
    long time,
    TraceHeader labels) {

  public static Opening of(
      CompiledArchetype archetype, StateMachine machine, long time, TraceHeader labels) {
    return new Opening(
        archetype, machine.hasStarted() ? Snapshots.save(machine) : null, time, labels);
  }

  TraceHeader header(Path file) {
    return labels
        .with()
        .rate(TraceHeader.RECORDED)
        .start(time)
        .archetype(TraceFiles.reference(file, archetype.assets().archetype().path()))
        .assets(AssetsHash.of(archetype))
        .initial(state == null ? null : TraceCut.initial(state))
        .build();
  }
}
