package dev.segue.editor.cli;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.compare.TraceSearch;
import dev.segue.tools.files.Outputs;
import dev.segue.tools.files.SafeFile;
import dev.segue.tools.replay.Cast;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "verify",
    header = "Checks that traces still give the events that they should.",
    description =
        "Compares each trace's Enter and Exit events, by frame, layer and state name, with NAME.expected.jsonl beside it, or else with the events that the game recorded in it. It also checks the rules in NAME.rules.txt and all.rules.txt.")
final class VerifyCommand extends TraceCommand {

  private static final Pattern SHARD = Pattern.compile("(\\d{1,6})/(\\d{1,6})");

  private record Timed(TraceCheck check, long nanos) {}

  @Parameters(index = "0", paramLabel = "ARCHETYPE", description = "A *.archetype.json file.")
  private Path archetype = Path.of("");

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "TRACE_OR_DIR",
      description = "Traces, or folders to search for them.")
  private List<Path> places = new ArrayList<>();

  @Option(names = "--update", description = "Write each trace's present events as its baseline.")
  private boolean update;

  @Option(
      names = "--cause",
      paramLabel = "TEXT",
      description =
          "With --update, accept only the traces whose failure is listed under this cause.")
  private @Nullable String cause;

  @Option(
      names = "--tolerance",
      paramLabel = "FRAMES",
      description = "Let an event be this many frames early or late.")
  private int tolerance;

  @Option(
      names = "--junit",
      paramLabel = "FILE",
      description = "Also write the results as JUnit XML.")
  private @Nullable Path junit;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Check only the I-th of N shares of the traces, counted from 1.")
  private String shard = "1/1";

  @Option(
      names = "--exclude",
      paramLabel = "GLOB",
      description =
          "Skip files with this name or end of a path, such as buglist.csv or 'old/**'. May be repeated.")
  private List<String> excluded = new ArrayList<>();

  private final JunitReport report = new JunitReport();

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    if (tolerance < 0) {
      throw misuse("--tolerance is a number of frames, from 0 up.");
    }
    if ((cause != null && !update) || (update && entity() != null)) {
      throw misuse(
          update
              ? "--update writes a whole scene's baseline, so it takes no --entity."
              : "--cause goes with --update.");
    }
    Matcher share = SHARD.matcher(shard.strip());
    int index = share.matches() ? Integer.parseInt(share.group(1)) : 0;
    if (index < 1 || index > Integer.parseInt(share.group(2))) {
      throw misuse("--shard is I/N with I from 1 to N, such as 2/4.");
    }
    if (junit != null) {
      new Outputs(Stream.concat(Stream.of(archetype), places.stream()).toList()).allow(junit);
    }

    try (ProgressLines progress = showProgress()) {
      CompiledArchetype compiled = load(archetype);
      if (junit != null) {
        Outputs.beside(compiled.assets(), List.of()).allow(junit);
      }
      TraceSearch search = search();
      List<List<Path>> all = byBaseline(search.traces());
      int shards = Integer.parseInt(share.group(2));
      checkAll(
          compiled,
          IntStream.range(0, all.size())
              .filter(i -> i % shards == index - 1)
              .mapToObj(all::get)
              .toList(),
          progress.stage("Checking traces"));
      if (index == 1) {
        search
            .skipped()
            .forEach((file, why) -> record(TraceCheck.of(file, TraceCheck.Outcome.SKIPPED, why)));
      }
    } catch (BadInputException e) {
      if (e.findings().get(0).file().equals(junit)) {
        throw e;
      }
      record(TraceCheck.unreadable(archetype, e));
    }
    if (junit != null) {
      SafeFile.write(junit, out -> report.writeTo(String.valueOf(archetype.getFileName()), out));
    }
    return conclude();
  }

  private TraceSearch search() {
    TraceSearch search;
    try {
      search =
          TraceSearch.in(
              places,
              excluded.stream()
                  .map(glob -> FileSystems.getDefault().getPathMatcher("glob:" + glob))
                  .toList());
    } catch (PatternSyntaxException e) {
      throw misuse("--exclude has a broken pattern: " + e.getDescription() + ".");
    }
    for (Path folder : search.emptyFolders()) {
      record(
          TraceCheck.of(
              folder,
              TraceCheck.Outcome.FAILED,
              "There are no traces (*.trace.jsonl or *.csv, gzipped or not) in or below this folder."));
    }
    if (search.traces().isEmpty() && search.emptyFolders().isEmpty()) {
      throw misuse("These are baselines, or are excluded. Name the traces to check.");
    }
    return search;
  }

  /** A CSV and a recording of one name share their baseline, so they are checked in turn. */
  private static List<List<Path>> byBaseline(List<Path> traces) {
    return List.copyOf(
        traces.stream()
            .collect(
                Collectors.groupingBy(
                    trace -> TraceFiles.baseline(trace.toAbsolutePath().normalize()),
                    LinkedHashMap::new,
                    Collectors.toList()))
            .values());
  }

  private void checkAll(
      CompiledArchetype compiled, List<List<Path>> groups, DoubleConsumer progress)
      throws InterruptedException, ExecutionException {
    String only = entity();
    SceneVerifier verifier =
        new SceneVerifier(
            new Cast(compiled),
            update ? 0 : tolerance,
            tableRate(),
            name -> only == null || Names.same(name, only));
    AtomicInteger finished = new AtomicInteger();
    ExecutorService cores =
        Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      List<Future<List<Timed>>> results =
          groups.stream()
              .map(
                  group ->
                      cores.submit(
                          () -> {
                            List<Timed> checks = check(compiled, group, verifier);
                            progress.accept((double) finished.incrementAndGet() / groups.size());
                            return checks;
                          }))
              .toList();
      for (Future<List<Timed>> result : results) {
        result.get().forEach(timed -> record(timed.check(), timed.nanos()));
        out().flush();
      }
    } catch (ExecutionException e) {
      if (e.getCause() instanceof OutOfMemoryError error) {
        throw error;
      }
      throw e;
    } finally {
      cores.shutdownNow();
    }
  }

  /** The first of a group writes the baseline, and the others are held to it. */
  private List<Timed> check(CompiledArchetype compiled, List<Path> group, SceneVerifier verifier) {
    List<Timed> checks = new ArrayList<>();
    for (Path trace : group) {
      long start = System.nanoTime();
      TraceCheck check =
          lacksEntity(trace)
              ? TraceCheck.of(
                  trace,
                  places.contains(trace) ? TraceCheck.Outcome.FAILED : TraceCheck.Outcome.SKIPPED,
                  "It has no character of that name.")
              : TraceCheck.run(
                  compiled,
                  verifier,
                  trace,
                  update && checks.isEmpty()
                      ? found ->
                          cause == null
                              || Names.same(found.replace("→", "->"), cause.replace("→", "->"))
                      : null);
      checks.add(new Timed(check, System.nanoTime() - start));
    }
    return checks;
  }

  private boolean lacksEntity(Path trace) {
    String wanted = entity();
    if (wanted == null) {
      return false;
    }
    try (TraceReader reader = TraceReader.openCounted(trace, tableRate(), warning -> {})) {
      return TraceScene.of(reader.readAll()).member(wanted).isEmpty();
    } catch (BadInputException toldByTheCheck) {
      return false;
    }
  }

  private void record(TraceCheck check) {
    record(check, 0);
  }

  private void record(TraceCheck check, long nanos) {
    if (!check.warnings().isEmpty()) {
      out().flush();
      check.warnings().forEach(this::warn);
    }
    boolean isError = check.outcome() == TraceCheck.Outcome.ERROR;
    String word =
        check.outcome() == TraceCheck.Outcome.FAILED || isError
            ? check.outcome().name()
            : check.outcome().name().toLowerCase(Locale.ROOT);
    out()
        .printf(
            Locale.ROOT, "%-7s %s%s%n", word, check.trace(), isError ? "" : ": " + check.summary());
    report.add(check, nanos);
  }

  private int conclude() {
    long failed = report.count(TraceCheck.Outcome.FAILED);
    long skipped = report.count(TraceCheck.Outcome.SKIPPED);
    long errors = report.count(TraceCheck.Outcome.ERROR);
    if (failed > 1 && !report.failuresByCause().isEmpty()) {
      out().println("Failures by cause. To accept one, add --update --cause with its text.");
      for (Map.Entry<String, Long> group : report.failuresByCause()) {
        out().printf(Locale.ROOT, "%7d %s%n", group.getValue(), group.getKey());
      }
    }
    out()
        .println(
            report.count(TraceCheck.Outcome.OK)
                + " passed, "
                + (update ? report.count(TraceCheck.Outcome.UPDATED) + " updated, " : "")
                + failed
                + " failed"
                + (errors > 0 ? ", " + errors + " could not be checked" : "")
                + (skipped > 0 ? ", " + skipped + " skipped." : "."));
    if (errors > 0) {
      return ExitStatus.BAD_INPUT;
    }
    return failed > 0 ? ExitStatus.FAILED : ExitStatus.OK;
  }
}
