package dev.segue.runtime.rig;

import dev.segue.runtime.pose.Model;
import java.nio.file.Path;

/** Where models come from. */
@FunctionalInterface
public interface ModelSource {
  /** The model in a file, or a {@code BadInputException}. */
  Model load(Path file);
}
