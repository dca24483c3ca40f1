package dev.segue.editor.shell;

import dev.segue.editor.document.Recovery;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.workbench.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Keeps the recovery copy in step with the edits, on a thread of its own. */
final class RecoveryKeeper {
  private static final long PAUSE_MS = 250;

  private final Workbench workbench;
  private final Recovery recovery;
  private final AtomicReference<@Nullable Workspace> waiting = new AtomicReference<>();
  private final Executor later =
      CompletableFuture.delayedExecutor(
          PAUSE_MS, TimeUnit.MILLISECONDS, work -> new Thread(work, "segue-recovery").start());
  private boolean complained;

  RecoveryKeeper(Workbench workbench, Recovery recovery) {
    this.workbench = workbench;
    this.recovery = recovery;
    workbench
        .document()
        .workspaceProperty()
        .addListener(
            (property, before, now) -> {
              if (waiting.getAndSet(now) == null) {
                later.execute(this::write);
              }
            });
  }

  /** May be called on any thread. A damaged copy is reported, and left where it is. */
  Optional<Recovery.Found> find(Workspace workspace) {
    try {
      return recovery.find(workspace);
    } catch (IOException e) {
      workbench.notices().warn("Unsaved work could not be restored: " + e.getMessage());
      return Optional.empty();
    }
  }

  /** Brings work back as one undo step. */
  synchronized void restore(Recovery.Found found) {
    workbench.document().edit("Restore unsaved work", opened -> found.workspace());
    try {
      recovery.takeOver(found);
    } catch (IOException e) {
      complain(e);
    }
    List<Path> files = found.workspace().unsaved();
    String clash =
        found.changedSince().isEmpty()
            ? ""
            : " Take care: "
                + ProjectSaver.names(found.changedSince())
                + " has also changed on disk since.";
    if (!files.isEmpty()) {
      workbench
          .notices()
          .warn(
              "Segue did not close properly. Your unsaved work in "
                  + ProjectSaver.names(files)
                  + " is back; Undo shows the saved files."
                  + clash);
    }
  }

  /** Removes the copy of the open project, whose edits the user has given up. */
  synchronized void discard() {
    waiting.set(workbench.document().workspace().saved());
    write();
  }

  private synchronized void write() {
    Workspace workspace = waiting.getAndSet(null);
    try {
      if (workspace != null) {
        recovery.keep(workspace);
      }
    } catch (IOException e) {
      complain(e);
    }
  }

  private void complain(IOException cause) {
    if (!complained) {
      complained = true;
      workbench
          .notices()
          .warn("Segue cannot keep a recovery copy, so save often. " + cause.getMessage());
    }
  }
}
