package dev.segue.editor.cli;

import java.nio.file.Path;
import java.util.List;

/** Opens the window. The commands know it only through this, so that they never load JavaFX. */
@FunctionalInterface
public interface EditorLauncher {
  /** Returns the exit status once the window has closed. */
  int open(List<Path> files);
}
