package dev.segue.editor;

import dev.segue.editor.cli.Cli;
import dev.segue.editor.cli.ExitStatus;
import dev.segue.editor.shell.Editor;
import dev.segue.editor.shell.NoDisplayException;
import java.io.FileDescriptor;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Starts a command, or the editor. JavaFX is loaded only if a window is needed. */
public final class Segue {
  private Segue() {}

  public static void main(String[] arguments) {
    // Setting up the command line's parser would delay the window, and paths need none.
    if (Stream.of(arguments).allMatch(word -> word.matches("[^-].*\\.jsonl?"))) {
      System.exit(openEditor(Stream.of(arguments).map(Path::of).toList()));
    }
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
