package dev.segue.runtime;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Loads an archetype again whenever one of its files is saved, on a thread of its own, so that a
 * running game shows a designer's edits:
 *
 * <pre>{@code
 * ArchetypeWatcher watcher = ArchetypeWatcher.watch(archetype, System.err::println);
 * // on each frame:
 * watcher.rebindIfChanged(controller);
 * }</pre>
 */
public final class ArchetypeWatcher implements AutoCloseable {
  /** Polling also works on network drives and in containers, where file events do not arrive. */
  private static final long POLL_MILLIS = 250;

  private final Consumer<Finding> errors;
  private final Thread thread = new Thread(this::poll, "segue-watcher");
  private volatile boolean closed;
  private volatile Archetype latest;
  private List<String> stamps = List.of();
  private List<Finding> reported = List.of();

  private ArchetypeWatcher(Archetype archetype, Consumer<Finding> errors) {
    latest = archetype;
    this.errors = errors;
    thread.setDaemon(true);
  }

  /**
   * Starts watching.
   *
   * @param errors hears, on the watcher's thread, why a save cannot be loaded; the last sound
   *     version plays on meanwhile
   */
  public static ArchetypeWatcher watch(Archetype archetype, Consumer<Finding> errors) {
    ArchetypeWatcher watcher = new ArchetypeWatcher(archetype, errors);
    watcher.thread.start();
    return watcher;
  }

  /** The last version that could be loaded. Any thread may ask, and it never waits. */
  public Archetype latest() {
    return latest;
  }

  /**
   * Moves a controller to the latest version without a pop, and says whether there was a new one.
   */
  public boolean rebindIfChanged(EntityRigController controller) {
    Archetype newest = latest;
    if (controller.archetype().equals(newest)) {
      return false;
    }
    controller.rebind(newest);
    return true;
  }

  /** Stops watching. */
  @Override
  public void close() {
    closed = true;
    LockSupport.unpark(thread);
  }

  private void poll() {
    while (!closed) {
      reloadIfSaved();
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
  }

  private void reloadIfSaved() {
    List<String> now = latest.stamps();
    // A broken version may name files that we do not watch, so it is tried until it loads.
    if (now.equals(stamps) && reported.isEmpty()) {
      return;
    }
    stamps = now;
    try {
      Archetype loaded = latest.reloaded();
      reported = List.of();
      if (!contentOf(loaded.compiled()).equals(contentOf(latest.compiled()))) {
        latest = loaded;
      }
    } catch (BadInputException e) {
      List<Finding> earlier = reported;
      reported = e.findings();
      if (!reported.equals(earlier) && !closed) {
        reported.forEach(this::report);
      }
    }
  }

  private void report(Finding finding) {
    try {
      errors.accept(finding);
    } catch (RuntimeException e) {
      // The game's fault is shown as any other, but must not end the watching.
      thread.getUncaughtExceptionHandler().uncaughtException(thread, e);
    }
  }

  private static List<Object> contentOf(CompiledArchetype archetype) {
    List<Object> content =
        new ArrayList<>(
            List.of(archetype.model(), archetype.clips(), archetype.controller().clips()));
    archetype.assets().files().forEach(asset -> content.add(asset.value()));
    return content;
  }
}
