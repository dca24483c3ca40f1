package dev.segue.example;

import dev.segue.runtime.Archetype;
import dev.segue.runtime.ArchetypeWatcher;
import dev.segue.runtime.EntityRigBuildResult;
import dev.segue.runtime.EntityRigBuilder;
import dev.segue.runtime.RigNode;
import dev.segue.runtime.TraceRecorder;
import dev.segue.runtime.state.AnimatorControllerEvent;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.EntityStateProvider;
import dev.segue.runtime.state.EventType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** All of the game's use of Segue but the drawing: it plays, records, and follows saved edits. */
final class Hero implements AutoCloseable {
  final EntityRigBuildResult rig;

  private final TraceRecorder recorder;
  private final ArchetypeWatcher watcher;
  private final Consumer<String> log;
  private int take;

  Hero(Archetype archetype, EntityStateProvider player, Consumer<String> log) {
    this.log = log;
    recorder = new TraceRecorder(player);
    recorder.label("hero", "example");
    rig = EntityRigBuilder.build(new RigNode("Hero"), archetype, recorder);
    rig.controller().enableEvents();
    watcher = ArchetypeWatcher.watch(archetype, error -> log.accept(error.toString()));
    beginTake();
  }

  void update(double seconds) {
    if (watcher.rebindIfChanged(rig.controller())) {
      log.accept("Reloaded");
      // A trace verifies against one version of the assets, so each version gets its own.
      beginTake();
    }
    rig.controller().update(seconds);

    ControllerEvents events = rig.controller().events();
    for (int i = 0; i < events.size(); i++) {
      AnimatorControllerEvent event = events.get(i);
      if (event.eventType() != EventType.StateUpdate) {
        log.accept(event.eventType() + " " + event.state());
      }
    }
  }

  /** Waits until the trace is on disk. */
  @Override
  public void close() {
    watcher.close();
    recorder.close();
  }

  private void beginTake() {
    Path trace;
    do {
      take++;
      trace = watcher.latest().file().resolveSibling("traces/take-" + take + ".trace.jsonl");
    } while (Files.exists(trace));
    recorder.start(trace);
    log.accept("Recording " + trace);
  }
}
