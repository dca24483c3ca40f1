package dev.segue.editor.document;

import dev.segue.model.asset.AssetFiles;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.io.TraceReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A file as it was when last read or written. */
public final class DiskFile {
  private static final long LARGEST_KEPT_TRACE = 16 << 20;

  /** Changes whenever the file is written or replaced. */
  private record Stamp(long size, FileTime modified, @Nullable Object key) {}

  private final Path path;
  private final @Nullable AssetKind<?> kind;
  private final Content content;
  private final Content lastRead;
  private final @Nullable Stamp stamp;

  private DiskFile(
      Path path,
      @Nullable AssetKind<?> kind,
      Content content,
      Content lastRead,
      @Nullable Stamp stamp) {
    this.lastRead = lastRead;
    this.path = path;
    this.kind = kind;
    this.content = content;
    this.stamp = stamp;
  }

  /** Reads a trace, which may take long, and stops if the thread is interrupted. */
  public static DiskFile readTrace(Path file) {
    return read(null, Workspace.key(file));
  }

  /** Reads an asset of this kind, or a trace where there is none. A fault becomes the content. */
  static DiskFile read(@Nullable AssetKind<?> kind, Path file) {
    Stamp stamp = stampOf(file);
    Content content;
    try {
      if (kind != null || (stamp != null && stamp.size() <= LARGEST_KEPT_TRACE)) {
        content = Content.parse(kind, file, AssetFiles.bytes(file));
      } else {
        List<Finding> warnings = new ArrayList<>();
        content = new Content.OfTrace(TraceReader.read(file, warnings::add), warnings, null);
      }
    } catch (BadInputException e) {
      content = new Content.Unreadable(e.findings(), null);
    }
    return new DiskFile(file, kind, content, content, stamp);
  }

  static DiskFile written(Path file, Content content, @Nullable DiskFile replaced) {
    Content lastRead =
        replaced == null || replaced.lastRead.original() == null ? content : replaced.lastRead;
    return new DiskFile(file, Content.kindOf(file, content), content, lastRead, stampOf(file));
  }

  /** A value that the file has, or had when it was read, comes back with its own text and lines. */
  Content recognise(Content edited) {
    return Content.same(edited, content)
        ? content
        : Content.same(edited, lastRead) ? lastRead : edited;
  }

  Path path() {
    return path;
  }

  Content content() {
    return content;
  }

  boolean exists() {
    return stamp != null;
  }

  boolean isTrace() {
    return kind == null;
  }

  boolean isStale() {
    return !Objects.equals(stamp, stampOf(path));
  }

  DiskFile readAgain() {
    return read(kind, path);
  }

  private static @Nullable Stamp stampOf(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return new Stamp(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
    } catch (IOException absent) {
      return null;
    }
  }
}
