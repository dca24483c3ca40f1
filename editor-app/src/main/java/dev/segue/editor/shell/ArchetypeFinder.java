package dev.segue.editor.shell;

import dev.segue.editor.document.AssetSlot;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Works out which archetype a file belongs to. */
final class ArchetypeFinder {
  private static final int FOLDERS_ABOVE = 3;

  private ArchetypeFinder() {}

  static boolean isTrace(Path file) {
    return TraceFiles.isTrace(file) || file.toString().matches("(?is).*\\.(jsonl|ndjson)(\\.gz)?");
  }

  /**
   * The file itself, an archetype in it if it is a folder, one that uses it if it is another asset,
   * or the one that a trace names or lies below.
   *
   * @param fallback for a trace that lies far from any archetype
   * @throws BadInputException if there is none
   */
  static Path archetypeFor(Path file, Optional<Path> fallback) {
    if (!Files.exists(file)) {
      throw BadInputException.unreadable(file, new NoSuchFileException(file.toString()));
    }
    if (Files.isDirectory(file)) {
      return archetypesIn(file).stream()
          .findFirst()
          .orElseThrow(() -> refusal(file, "This folder has no archetype."));
    }
    if (isTrace(file)) {
      return namedBy(file)
          .or(() -> near(file).findFirst())
          .or(() -> fallback)
          .orElseThrow(
              () ->
                  new BadInputException(
                      file,
                      0,
                      "No archetype lies near this trace.",
                      "Open an archetype first, and then the trace."));
    }
    AssetKind<?> kind = AssetKind.of(file).orElse(AssetKind.ARCHETYPE);
    if (!kind.equals(AssetKind.ARCHETYPE)) {
      return near(file)
          .filter(archetype -> uses(archetype, file))
          .findFirst()
          .orElseThrow(() -> refusal(file, "No archetype near this " + kind.label() + " uses it."));
    }
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".json")) {
      throw refusal(file, "This is neither an archetype nor a trace.");
    }
    if (AssetKind.of(file).isEmpty()) {
      AssetFiles.requireReadable(kind, file);
    }
    return file;
  }

  private static BadInputException refusal(Path file, String cause) {
    return new BadInputException(
        file, 0, cause, "Open a *.archetype.json file, or make one with File ▸ New.");
  }

  private static Optional<Path> namedBy(Path trace) {
    try (TraceReader reader = TraceReader.open(trace, warning -> {})) {
      return Optional.ofNullable(reader.header().archetype())
          .map(name -> trace.resolveSibling(name.replace('\\', '/')).normalize())
          .filter(Files::isRegularFile);
    } catch (BadInputException | InvalidPathException reportedWhenPlayed) {
      return Optional.empty();
    }
  }

  private static Stream<Path> near(Path file) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .limit(1 + FOLDERS_ABOVE)
        .flatMap(folder -> archetypesIn(folder).stream());
  }

  private static boolean uses(Path archetype, Path asset) {
    try {
      Asset<EntityArchetypeDefinition> read = AssetFiles.read(AssetKind.ARCHETYPE, archetype);
      return Stream.of(AssetSlot.values())
          .anyMatch(slot -> slot.fileOf(read).equals(Optional.of(asset)));
    } catch (BadInputException e) {
      return false;
    }
  }

  private static List<Path> archetypesIn(Path folder) {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> AssetKind.of(file).equals(Optional.of(AssetKind.ARCHETYPE)))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }
}
