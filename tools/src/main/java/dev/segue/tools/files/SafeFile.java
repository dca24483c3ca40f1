package dev.segue.tools.files;

import dev.segue.model.problem.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes one file so that a failure, or a kill, leaves the old one as it was. */
public final class SafeFile {
  /** What goes into the file. If it throws, nothing is written. */
  public interface Contents {
    void writeTo(OutputStream out) throws IOException;
  }

  private SafeFile() {}

  /**
   * Replaces or makes the file, and its folder.
   *
   * @throws BadInputException with the reason why it could not be written
   */
  public static void write(Path file, Contents contents) {
    if (Files.isDirectory(file)) {
      throw new BadInputException(file, 0, "This is a folder.", "Name a file to write.");
    }
    // Renaming over a device or a pipe, such as standard output, would destroy it.
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      try (OutputStream out = Files.newOutputStream(file)) {
        contents.writeTo(out);
        return;
      } catch (IOException e) {
        throw refusal(file, new SaveException(file, e));
      }
    }
    try (StagedWrite write = new StagedWrite()) {
      write.stage(file.toAbsolutePath(), contents);
      write.commit();
    } catch (SaveException e) {
      throw refusal(file, e);
    }
  }

  private static BadInputException refusal(Path file, SaveException cause) {
    return new BadInputException(
        file,
        0,
        String.valueOf(cause.getMessage()),
        "Check the folder, its permissions and the free space.");
  }
}
