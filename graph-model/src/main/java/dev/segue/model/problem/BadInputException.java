package dev.segue.model.problem;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** A file cannot be used. The message has a line for each finding, fit to show to its author. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient List<Finding> findings;

  /** Reports several findings at once. */
  public BadInputException(List<Finding> findings) {
    super(findings.stream().map(Finding::toString).collect(Collectors.joining("\n")));
    this.findings = List.copyOf(findings);
  }

  /** Reports one error; {@code line} is 0 where there is none. */
  public BadInputException(Path file, int line, String message, String remedy) {
    this(List.of(Finding.error(file, line, message, remedy)));
  }

  /** Says why a file could not be read. */
  public static BadInputException unreadable(Path file, IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return new BadInputException(file, 0, "There is no such file.", "Check the path.");
    }
    if (cause instanceof AccessDeniedException) {
      return new BadInputException(
          file, 0, "You may not read this file.", "Check its permissions.");
    }
    if (Files.isDirectory(file)) {
      return new BadInputException(file, 0, "This is a folder.", "Name a file in it.");
    }
    return new BadInputException(
        file, 0, "The file cannot be read: " + cause.getMessage() + ".", "Check that it is whole.");
  }

  /** Every cause, at least one of them an error. */
  public List<Finding> findings() {
    return findings;
  }
}
