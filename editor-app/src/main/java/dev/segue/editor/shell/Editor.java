package dev.segue.editor.shell;

import dev.segue.preview.Graphics3d;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Starts the editor, or says why this machine cannot show it. Loading this loads no JavaFX. */
public final class Editor {
  private Editor() {}

  /**
   * Opens the window on some files, and returns when it is closed.
   *
   * @throws NoDisplayException if there can be no window
   */
  public static void launch(List<Path> files) {
    prepareGraphics();
    try {
      EditorApplication.run(files);
    } catch (UnsupportedOperationException | UnsatisfiedLinkError e) {
      throw explain(e);
    } catch (RuntimeException e) {
      throw EditorApplication.hasStarted() ? e : explain(e);
    }
  }

  /**
   * Sets what JavaFX must know before it starts.
   *
   * @throws NoDisplayException if there is no display
   */
  public static void prepareGraphics() {
    if (isLinux() && System.getenv().getOrDefault("DISPLAY", "").isBlank()) {
      throw new NoDisplayException(
          "There is no display: DISPLAY is not set. Start Segue from a desktop with X11 or XWayland,"
              + " or under xvfb-run. The commands in \"segue --help\" need none, apart from render.");
    }

    Graphics3d.enable();
    System.getProperties().putIfAbsent("prism.lcdtext", "false");
    JavaFxLog.quieten();
  }

  /** Says why JavaFX did not start. */
  public static NoDisplayException explain(Throwable failure) {
    StringBuilder causes = new StringBuilder();
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      causes.append(' ').append(cause.getMessage());
    }
    String said = causes.toString().toLowerCase(Locale.ROOT);
    if (said.contains("display")) {
      return new NoDisplayException(
          "The display "
              + System.getenv("DISPLAY")
              + " cannot be opened. Check DISPLAY, or start Segue from a desktop.");
    }
    String remedy =
        isLinux()
            ? " It needs GTK 3 and libGL: on Debian or Ubuntu, run \"sudo apt-get install libgtk-3-0 libgl1 libxtst6 libxxf86vm1\"."
            : "";
    return new NoDisplayException(
        "The editor's window cannot be opened (" + causes.toString().strip() + ")." + remedy);
  }

  private static boolean isLinux() {
    return System.getProperty("os.name").startsWith("Linux");
  }

  /** JavaFX warns on every start that it is on the class path, which is where we want it. */
  private static final class JavaFxLog {
    // Held, because the logging system forgets the level of a logger that nobody holds.
    private static final java.util.logging.Logger LOGGER =
        java.util.logging.Logger.getLogger("javafx");

    static void quieten() {
      LOGGER.setFilter(
          entry ->
              !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
    }
  }
}
