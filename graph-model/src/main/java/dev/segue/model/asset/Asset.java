package dev.segue.model.asset;

import dev.segue.model.json.JsonLines;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.problem.Severity;
import dev.segue.model.text.Names;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An asset's value, with the file and the lines that findings about it point at. Immutable. */
public final class Asset<T> {
  private record Text(JsonLines lines, List<Finding> warnings) {}

  private final AssetKind<T> kind;
  private final Path path;
  private final T value;
  private final boolean isStandIn;
  private volatile @Nullable Text text;

  private Asset(AssetKind<T> kind, Path path, T value, boolean isStandIn, @Nullable Text text) {
    this.isStandIn = isStandIn;
    this.kind = kind;
    this.path = path;
    this.value = value;
    this.text = text;
  }

  /** A value made or edited in memory. Its lines are those that saving would give it. */
  public static <T> Asset<T> of(AssetKind<T> kind, Path path, T value) {
    return new Asset<>(kind, path, value, false, null);
  }

  /**
   * The same for a value that stands in for no file. It has no unknown fields, so it is not written
   * out to find them.
   */
  public static <T> Asset<T> standIn(AssetKind<T> kind, Path path, T value) {
    return new Asset<>(kind, path, value, true, null);
  }

  static <T> Asset<T> parsed(
      AssetKind<T> kind, Path path, T value, JsonLines lines, List<Finding> warnings) {
    return new Asset<>(kind, path, value, false, new Text(lines, List.copyOf(warnings)));
  }

  public AssetKind<T> kind() {
    return kind;
  }

  public Path path() {
    return path;
  }

  public T value() {
    return value;
  }

  /** This very asset if the value is equal, so that its lines stay those of the file. */
  public Asset<T> withValue(T edited) {
    return edited.equals(value) ? this : of(kind, path, edited);
  }

  /** This asset as the kind that it is. */
  @SuppressWarnings("unchecked") // Equal kinds hold the same type.
  public <U> Asset<U> as(AssetKind<U> expected) {
    if (!kind.equals(expected)) {
      throw new BadInputException(
          path,
          0,
          "This file is in use as the "
              + kind.label()
              + ", and cannot be the "
              + expected.label()
              + " too.",
          "Name a *" + expected.suffix() + " file.");
    }
    return (Asset<U>) this;
  }

  /** One for each unknown field. */
  public List<Finding> warnings() {
    return isStandIn ? List.of() : text().warnings();
  }

  public Finding error(String pointer, String message, String remedy) {
    return new Finding(Severity.ERROR, path, text().lines().at(pointer), pointer, message, remedy);
  }

  public Finding warning(String pointer, String message, String remedy) {
    return new Finding(
        Severity.WARNING, path, text().lines().at(pointer), pointer, message, remedy);
  }

  /**
   * The file that a reference in this asset names. Either kind of slash separates folders.
   *
   * @throws BadInputException if no file could have that name
   */
  public Path resolve(String reference) {
    try {
      return path.resolveSibling(reference.strip().replace('\\', '/')).normalize();
    } catch (InvalidPathException e) {
      throw new BadInputException(
          path,
          0,
          Names.quote(reference) + " is not a path.",
          "Name a file, relative to this one.");
    }
  }

  private Text text() {
    Text known = text;
    if (known == null) {
      known = Objects.requireNonNull(AssetFiles.parse(kind, path, AssetFiles.text(value)).text);
      text = known;
    }
    return known;
  }
}
