package dev.segue.model.problem;

import java.nio.file.Path;

/**
 * One thing that is wrong with a file.
 *
 * @param severity whether the file can still be used
 * @param file the file at fault
 * @param line counted from 1; 0 where the file has no lines or could not be read
 * @param pointer the JSON pointer of the value at fault, such as {@code /dimensions/1/tags/0};
 *     empty for the whole file
 * @param message the cause, as a sentence
 * @param remedy what to do, as a sentence
 */
public record Finding(
    Severity severity, Path file, int line, String pointer, String message, String remedy) {

  /** An error at a line. */
  public static Finding error(Path file, int line, String message, String remedy) {
    return new Finding(Severity.ERROR, file, line, "", message, remedy);
  }

  /** A warning at a line. */
  public static Finding warning(Path file, int line, String message, String remedy) {
    return new Finding(Severity.WARNING, file, line, "", message, remedy);
  }

  /** Whether the file cannot be used as it is. */
  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /**
   * As compilers print it: {@code hero.graph.json:14: error: Posture has no tag "Crouched". Did you
   * mean "Crouch"?}
   */
  @Override
  public String toString() {
    String place = line > 0 ? file + ":" + line : file.toString();
    return (place + (isError() ? ": error: " : ": warning: ") + message + " " + remedy).strip();
  }
}
