package dev.segue.runtime.rig;

import dev.segue.runtime.pose.Model;
import java.nio.file.Path;
import java.util.List;

/** Where models come from. */
@FunctionalInterface
public interface ModelSource {
  /** The model in a file, or a {@code BadInputException}. */
  Model load(Path file);

  /** A model's own file and those that were read with it. Any other file stands alone. */
  default List<Path> filesOf(Path file) {
    return List.of(file);
  }
}
