package dev.segue.editor;

import dev.segue.editor.cli.Cli;
import dev.segue.editor.cli.ExitStatus;
import dev.segue.editor.shell.Editor;
import dev.segue.editor.shell.NoDisplayException;
import java.io.FileDescriptor;
import java.nio.file.Path;
import java.util.List;

/** Starts a command, or the editor. JavaFX is loaded only if a window is needed. */
public final class Segue {
  private Segue() {}

  public static void main(String[] arguments) {
    System.exit(
        Cli.run(
            arguments,
            Segue::openEditor,
            Cli.writerTo(FileDescriptor.out),
            Cli.writerTo(FileDescriptor.err)));
  }

  private static int openEditor(List<Path> files) {
    try {
      Editor.launch(files);
      return ExitStatus.OK;
    } catch (NoDisplayException e) {
      System.err.println("error: " + e.getMessage());
      return ExitStatus.BAD_INPUT;
    }
  }
}
