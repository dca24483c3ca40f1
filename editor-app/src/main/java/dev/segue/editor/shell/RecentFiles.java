package dev.segue.editor.shell;

import dev.segue.editor.workbench.Settings;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.StringProperty;

/** The archetypes that were opened last. */
final class RecentFiles {
  private static final int MOST = 8;

  private final Settings settings;
  private final StringProperty lines;

  RecentFiles(Settings settings) {
    this.settings = settings;
    lines = settings.text("recent", "");
  }

  /** Newest first, without those that are gone. */
  List<Path> files() {
    return lines.get().lines().map(File::new).filter(File::isFile).map(File::toPath).toList();
  }

  /** Stored at once, so that the next start finds the project even after a kill. */
  void add(Path file) {
    lines.set(
        Stream.concat(Stream.of(file.toString()), lines.get().lines())
            .distinct()
            .limit(MOST)
            .collect(Collectors.joining("\n")));
    settings.store();
  }

  Observable changes() {
    return lines;
  }
}
