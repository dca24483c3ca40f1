package dev.segue.editor.shell;

import dev.segue.editor.workbench.UserFolders;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Application;
import javafx.stage.Stage;

/** JavaFX's entry into the editor. */
public final class EditorApplication extends Application {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  static void run(List<Path> files) {
    launch(EditorApplication.class, files.stream().map(Path::toString).toArray(String[]::new));
  }

  static boolean hasStarted() {
    return STARTED.get();
  }

  @Override
  public void start(Stage stage) {
    STARTED.set(true);
    UserFolders folders = UserFolders.ofThisSystem();
    EditorWindow window = new EditorWindow(stage, folders);
    Thread.setDefaultUncaughtExceptionHandler(
        new CrashReporter(window.workbench(), stage, folders.state().resolve("logs")));
    window.show(getParameters().getRaw().stream().map(Path::of).toList());
  }
}
