package dev.segue.editor.cli;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.model.trace.io.TraceWriter;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.coverage.Exercise;
import dev.segue.tools.files.FileKind;
import dev.segue.tools.files.Outputs;
import dev.segue.tools.files.SafeFile;
import dev.segue.tools.report.HtmlReport;
import dev.segue.tools.report.JsonReport;
import dev.segue.tools.report.Report;
import dev.segue.tools.report.TextReport;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "analyze",
    header = "Finds gaps, slow responses and sliding feet. A finding exits 1.")
final class AnalyzeCommand extends TraceCommand {
  enum Format {
    TEXT,
    JSON
  }

  @Parameters(index = "0", paramLabel = "ARCHETYPE", description = "A *.archetype.json file.")
  private Path archetype = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "TRACE",
      description = "Traces, or folders of them, to see which entries and overrides they exercise.")
  private List<Path> traces = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "text|json",
      description = "Text, the default, lists the worst; JSON has everything.")
  private Format format = Format.TEXT;

  @Option(
      names = "--html",
      paramLabel = "FILE",
      description = "Also write one self-contained page, with pictures.")
  private @Nullable Path html;

  @Option(
      names = "--generate",
      paramLabel = "FILE",
      description = "Also write a trace that exercises what the given ones do not.")
  private @Nullable Path generated;

  @Override
  public Integer call() {
    List<Path> files = traces.stream().flatMap(path -> tracesAt(path).stream()).toList();
    Path page = html;
    Path rest = generated;
    Report report;
    try (ProgressLines progress = showProgress()) {
      CompiledArchetype loaded = load(archetype);
      Outputs outputs = Outputs.beside(loaded.assets(), files);
      if (page != null) {
        outputs.allow(page);
      }
      if (rest != null) {
        outputs.allow(rest, FileKind.TRACE);
        requireTraceName("--generate", rest);
      }
      if (page != null
          && rest != null
          && page.toAbsolutePath().normalize().equals(rest.toAbsolutePath().normalize())) {
        throw misuse("--html and --generate name the same file.");
      }
      report = Report.of(loaded, files, this::exercise, progress::stage);
      if (page != null) {
        progress.stage("Drawing the page");
        SafeFile.write(
            page, out -> out.write(HtmlReport.of(report).getBytes(StandardCharsets.UTF_8)));
      }
      if (rest != null) {
        Trace trace = report.exercise().traceForTheRest();
        SafeFile.write(
            rest,
            out ->
                TraceWriter.write(
                    trace.withHeader(trace.header().withMadeBy("analyze")), rest, out));
      }
    }
    if (format == Format.JSON) {
      out().println(JsonReport.of(report));
    } else {
      TextReport.write(report, out());
    }
    return report.coverage().faults().isEmpty() ? ExitStatus.OK : ExitStatus.FAILED;
  }

  private void exercise(Exercise exercise, Path file) {
    try (TraceReader reader = TraceReader.openCounted(file, tableRate(), this::warn)) {
      List<Finding> warnings =
          entity() == null
              ? exercise.add(reader)
              : exercise.add(reader.readAll(), file, scene -> pick(scene, entity(), file));
      warnings.forEach(this::warn);
    }
  }

  private static List<Path> tracesAt(Path path) {
    List<Path> found = Files.isDirectory(path) ? TraceFiles.below(path) : List.of(path);
    if (found.isEmpty()) {
      throw new BadInputException(
          path, 0, "This folder has no traces.", "Name one that has *.trace.jsonl or CSV traces.");
    }
    return found;
  }
}
