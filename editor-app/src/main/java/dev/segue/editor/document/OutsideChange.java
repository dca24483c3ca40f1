package dev.segue.editor.document;

import dev.segue.model.asset.AssetKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file that another program has written, made or deleted. */
public final class OutsideChange {
  private final @Nullable DiskFile before;
  private final DiskFile now;

  OutsideChange(@Nullable DiskFile before, DiskFile now) {
    this.before = before;
    this.now = now;
  }

  /** Compares one known file with the disk. */
  static Optional<OutsideChange> of(Workspace workspace, Path file) {
    DiskFile before = workspace.onDisk(file);
    if (before != null) {
      return before.isStale()
          ? Optional.of(new OutsideChange(before, before.readAgain()))
          : Optional.empty();
    }
    AssetKind<?> kind = Content.kindOf(file, workspace.content(file));
    return Files.exists(file)
        ? Optional.of(new OutsideChange(null, DiskFile.read(kind, file)))
        : Optional.empty();
  }

  public Path file() {
    return now.path();
  }

  public boolean isDeletion() {
    return !now.exists();
  }

  /** False if the workspace has saved or read the file since this was noticed. */
  public boolean isNewsTo(Workspace workspace) {
    return Objects.equals(before, workspace.onDisk(file()));
  }

  DiskFile now() {
    return now;
  }

  @Nullable Content content() {
    return now.exists() ? now.content() : null;
  }
}
