package dev.segue.tools.files;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/**
 * Replaces several files, or none. Each is written in full beside its target and flushed before the
 * first is renamed into place, and a rename that fails puts the earlier ones back.
 */
public final class StagedWrite implements AutoCloseable {

  /** A null {@code staged} deletes the target; a null {@code backup} means that it is new. */
  private record Replacement(Path target, @Nullable Path staged, @Nullable Path backup) {}

  private final List<Replacement> replacements = new ArrayList<>();
  private final List<Path> scratch = new ArrayList<>();

  public void stage(Path file, SafeFile.Contents contents) throws SaveException {
    try {
      // Through a link, it is the file behind it that changes.
      Path target = Files.exists(file) ? file.toRealPath() : file;
      Path folder = target.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      Path backup = backUp(target);
      Path staged = scratchBeside(target);
      try (FileChannel channel =
          FileChannel.open(staged, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel));
        contents.writeTo(out);
        out.flush();
        channel.force(true);
      }
      if (backup != null && isPosix(target)) {
        Files.setPosixFilePermissions(staged, Files.getPosixFilePermissions(target));
      }
      replacements.add(new Replacement(target, staged, backup));
    } catch (IOException e) {
      throw new SaveException(file, e);
    }
  }

  public void delete(Path file) throws SaveException {
    try {
      replacements.add(new Replacement(file, null, backUp(file)));
    } catch (IOException e) {
      throw new SaveException(file, e);
    }
  }

  public void commit() throws SaveException {
    for (int i = 0; i < replacements.size(); i++) {
      Replacement next = replacements.get(i);
      try {
        replace(next.target(), next.staged());
      } catch (IOException e) {
        rollBack(replacements.subList(0, i), e);
        throw new SaveException(next.target(), e);
      }
    }
  }

  @Override
  public void close() {
    // A hidden file that cannot be removed does no harm, and must not hide the save's own result.
    scratch.forEach(file -> file.toFile().delete());
  }

  private @Nullable Path backUp(Path target) throws IOException {
    if (!Files.exists(target)) {
      return null;
    }
    // A rename would replace a read-only file, such as one not checked out of version control.
    if (!Files.isWritable(target)
        || (isPosix(target)
            && Files.getPosixFilePermissions(target).stream()
                .noneMatch(bit -> bit.name().endsWith("WRITE")))) {
      throw new AccessDeniedException(target.toString());
    }
    Path backup = scratchBeside(target);
    try {
      return Files.createLink(backup, target);
    } catch (IOException | UnsupportedOperationException noLinks) {
      return Files.copy(target, backup, StandardCopyOption.COPY_ATTRIBUTES);
    }
  }

  private void rollBack(List<Replacement> replaced, IOException failure) {
    for (Replacement replacement : replaced) {
      try {
        replace(replacement.target(), replacement.backup());
      } catch (IOException e) {
        scratch.remove(replacement.backup());
        failure.addSuppressed(e);
      }
    }
  }

  private Path scratchBeside(Path target) {
    Path file =
        target.resolveSibling(
            ".segue-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    scratch.add(file);
    return file;
  }

  private static void replace(Path target, @Nullable Path source) throws IOException {
    if (source == null) {
      Patience.retry(() -> Files.deleteIfExists(target));
    } else {
      Patience.retry(() -> Files.move(source, target, StandardCopyOption.ATOMIC_MOVE));
    }
  }

  private static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
