package dev.segue.tools.engine.source;

import dev.segue.model.asset.AssetFiles;
import dev.segue.model.problem.BadInputException;
import dev.segue.runtime.load.gltf.GltfContents;
import dev.segue.tools.convert.ModelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * An engine's project. What its files refer to is read only if it lies inside, wherever links lead.
 */
public final class ProjectFolder {
  private static final int DEEPEST = 100;
  private static final int MOST_PARTS = 20_000;

  private final Path root;
  private final Path imported;
  private final Map<Path, byte[]> pending;
  private int parts;

  /** {@code pending} has bytes that are read in place of those on disk. */
  public ProjectFolder(Path root, Path imported, Map<Path, byte[]> pending) {
    this.root = root;
    this.imported = imported;
    this.pending = pending;
  }

  /** The nearest folder above a real path that passes a test. */
  public static Optional<Path> above(Path file, Predicate<Path> test) {
    return Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent)
        .filter(test)
        .findFirst();
  }

  public Path root() {
    return root;
  }

  /** The real path of a plain file in the project. */
  public Optional<Path> find(Path folder, String reference) {
    try {
      Path named = folder.resolve(reference).normalize();
      return named.startsWith(root)
          ? Optional.of(named.toRealPath())
              .filter(real -> real.startsWith(root) && Files.isRegularFile(real))
          : Optional.empty();
    } catch (IOException | InvalidPathException missing) {
      return Optional.empty();
    }
  }

  /** Whether Segue reads this kind of model, and the files that it needs are in the project too. */
  public boolean isReadableModel(Path file) {
    try {
      return ModelFormat.isModel(file)
          && (ModelFormat.of(file) != ModelFormat.GLTF
              || GltfContents.of(file).sideFiles().stream()
                  .allMatch(side -> find(root, side.toString()).isPresent()));
    } catch (BadInputException damaged) {
      return false;
    }
  }

  public SourceText read(Path file, int mostMegabytes) {
    if (file.toFile().length() > (long) mostMegabytes << 20) {
      throw new BadInputException(
          file,
          0,
          "This file is larger than the limit of " + mostMegabytes + " MB.",
          "Save the state machine in a file of its own.");
    }
    byte[] bytes = pending.get(file);
    return new SourceText(file, bytes != null ? bytes : AssetFiles.bytes(file));
  }

  /** Names a part of a file by the way from the imported file, since file names repeat. */
  public String idOf(Path file, String part) {
    return imported.resolveSibling("").relativize(file).toString().replace('\\', '/') + "#" + part;
  }

  /** A file's name within the project, with forward slashes. */
  public String nameOf(Path file) {
    return root.relativize(file).toString().replace('\\', '/');
  }

  /**
   * Counts one more part of the graph, so that one which holds itself, or repeats without end, is
   * refused.
   */
  public void visit(SourceText file, int depth) {
    if (depth > DEEPEST || ++parts > MOST_PARTS) {
      throw new BadInputException(
          file.path(),
          0,
          depth > DEEPEST
              ? "Its machines or blends are nested deeper than the limit of 100, or one holds itself."
              : "It has more than the limit of 20,000 states, transitions and blends.",
          "Import a smaller part of it.");
    }
  }
}
