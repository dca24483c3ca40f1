package dev.segue.editor.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** With no command, opens the editor. */
@Command(
    name = "segue",
    mixinStandardHelpOptions = true,
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = SegueCommand.Version.class,
    header = "Edits, plays and checks character animation state graphs.",
    footer = "%nExit status: 0 fine, 1 a check failed or there is a difference, 2 bad input.")
final class SegueCommand implements Callable<Integer> {
  private final EditorLauncher editor;

  @Parameters(
      paramLabel = "FILE",
      description =
          "An archetype or a trace to open in the editor. With none, the last one or the sample.")
  private List<Path> files = new ArrayList<>();

  SegueCommand(EditorLauncher editor) {
    this.editor = editor;
  }

  @Override
  public Integer call() {
    return editor.open(files);
  }

  /** The version in the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {
        "Segue "
            + Objects.requireNonNullElse(
                SegueCommand.class.getPackage().getImplementationVersion(), "(unpackaged)")
      };
    }
  }
}
