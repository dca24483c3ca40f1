package dev.segue.model.asset;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;

/** Findings about a file that an asset names. */
public final class FileReferences {
  private FileReferences() {}

  /** A missing file is the fault of the line that names it; a broken one keeps its own findings. */
  public static List<Finding> blame(
      Asset<?> holder, String pointer, String what, String reference, BadInputException failure) {
    Path file;
    try {
      file = holder.resolve(reference);
    } catch (BadInputException notAPath) {
      return notAPath.findings();
    }
    if (Files.exists(file) || failure.findings().get(0).line() > 0) {
      return failure.findings();
    }
    return List.of(missing(holder, pointer, what, reference));
  }

  /** The error for a reference to a file that is not there, with a near name from its folder. */
  public static Finding missing(Asset<?> holder, String pointer, String what, String reference) {
    Path file = holder.resolve(reference).toAbsolutePath();
    String remedy =
        Names.closest(String.valueOf(file.getFileName()), siblings(file))
            .map(near -> "Did you mean " + Names.quote(near) + "?")
            .orElse("Paths are relative to this file; it was looked for at " + file + ".");
    return holder.error(
        pointer, "The " + what + " " + Names.quote(reference) + " does not exist.", remedy);
  }

  private static List<String> siblings(Path file) {
    String name = String.valueOf(file.getFileName());
    String ending = name.substring(Math.max(0, name.indexOf('.'))).toLowerCase(Locale.ROOT);
    try (Stream<Path> files = Files.list(Objects.requireNonNullElse(file.getParent(), file))) {
      return files
          .limit(10_000)
          .map(sibling -> String.valueOf(sibling.getFileName()))
          .filter(sibling -> sibling.toLowerCase(Locale.ROOT).endsWith(ending))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }
}
