package dev.segue.editor;

import dev.segue.editor.cli.Cli;
import dev.segue.editor.cli.ExitStatus;
import java.io.FileDescriptor;

/** Starts a command, or the editor. JavaFX is loaded only if a window is needed. */
public final class Segue {
  private Segue() {}

  public static void main(String[] arguments) {
    System.exit(
        Cli.run(
            arguments,
            files -> ExitStatus.OK,
            Cli.writerTo(FileDescriptor.out),
            Cli.writerTo(FileDescriptor.err)));
  }
}
