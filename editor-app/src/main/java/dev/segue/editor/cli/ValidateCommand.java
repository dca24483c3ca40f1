package dev.segue.editor.cli;

import dev.segue.model.asset.AssetFiles;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.rig.ArchetypeCompiler;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "validate", header = "Lists an archetype's errors and warnings. Errors exit 1.")
final class ValidateCommand extends Subcommand {
  @Parameters(paramLabel = "ARCHETYPE", description = "A *.archetype.json file.")
  private Path archetype = Path.of("");

  @Override
  public Integer call() {
    AssetFiles.requireReadable(AssetKind.ARCHETYPE, archetype);
    List<Finding> findings;
    try {
      findings = ArchetypeCompiler.compile(archetype).findings();
    } catch (BadInputException wrongFields) {
      findings = wrongFields.findings();
    }
    findings.forEach(out()::println);
    long errors = findings.stream().filter(Finding::isError).count();
    out()
        .println(
            Numbers.count(errors, "error")
                + ", "
                + Numbers.count(findings.size() - errors, "warning"));
    return errors > 0 ? ExitStatus.FAILED : ExitStatus.OK;
  }
}
