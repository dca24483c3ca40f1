package dev.segue.editor.shell;

import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.workbench.Workbench;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Turns an unexpected error into a log entry and a dialog. The editor and its edits stay. */
final class CrashReporter implements Thread.UncaughtExceptionHandler {
  private static final long LARGEST_LOG = 1 << 20;

  private final Workbench workbench;
  private final Stage stage;
  private final Path log;
  private final Set<String> reported = new HashSet<>();

  CrashReporter(Workbench workbench, Stage stage, Path folder) {
    this.workbench = workbench;
    this.stage = stage;
    log = folder.resolve("segue.log");
  }

  @Override
  public synchronized void uncaughtException(Thread thread, Throwable error) {
    // A fault in drawing comes again on every frame.
    if (!reported.add(
        error.getClass() + Stream.of(error.getStackTrace()).limit(3).toList().toString())) {
      return;
    }
    String details =
        write(thread, error) ? "The details are in " + log + "." : log + " could not be written.";
    System.err.println("Unexpected error: " + error + ". " + details);
    Platform.runLater(
        () -> {
          workbench.transport().playing().set(false);
          Dialogs.tell(
              stage.getScene().getRoot(),
              "Something went wrong",
              "Segue met an error that it did not expect. Your work is kept, and you can save it as usual.\n\n"
                  + error
                  + "\n\n"
                  + details);
        });
  }

  private boolean write(Thread thread, Throwable error) {
    StringWriter entry = new StringWriter();
    entry.append(
        String.format(
            "%s, thread %s, Java %s, %s%n",
            Instant.now(), thread.getName(), Runtime.version(), System.getProperty("os.name")));
    error.printStackTrace(new PrintWriter(entry));
    try {
      Files.createDirectories(log.resolveSibling(""));
      if (Files.exists(log) && Files.size(log) > LARGEST_LOG) {
        Files.move(log, log.resolveSibling("segue.old.log"), StandardCopyOption.REPLACE_EXISTING);
      }
      Files.writeString(
          log, entry.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
      return true;
    } catch (IOException e) {
      return false;
    }
  }
}
