package dev.segue.tools.compare;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.BaselineReader;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.recording.TraceRun;
import dev.segue.runtime.stepper.Stepper;
import dev.segue.tools.replay.Cast;
import dev.segue.tools.replay.ReplayEvent;
import dev.segue.tools.replay.Timeline;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Holds a trace of any number of characters to its expected events and to the rules beside it. One
 * serves any number of threads.
 */
public final class SceneVerifier {
  private static final int FRAMES_BETWEEN_CHECKS = 1 << 14;

  private final Cast cast;
  private final int tolerance;
  private final @Nullable Double tableRate;
  private final Predicate<String> picked;

  public SceneVerifier(Cast cast) {
    this(cast, 0, null, entity -> true);
  }

  /**
   * Events up to {@code tolerance} frames apart agree, and {@code tableRate} is for tables that
   * count frames. Only the characters of a scene that are {@code picked} count.
   */
  public SceneVerifier(
      Cast cast, int tolerance, @Nullable Double tableRate, Predicate<String> picked) {
    this.cast = cast;
    this.tolerance = tolerance;
    this.tableRate = tableRate;
    this.picked = picked;
  }

  /**
   * Checks a trace file against the baseline beside it, or else the events in it. A trace of one
   * character with no rules is read as it is played, so it may be of any length.
   *
   * @throws BadInputException if either cannot be read
   * @throws CancellationException if the thread is interrupted
   */
  public Verdict verify(Path file) {
    List<Finding> warnings = new ArrayList<>();
    try (TraceReader reader = TraceReader.openCounted(file, tableRate, warnings::add)) {
      Rules rules = Rules.beside(file);
      return reader.isScene() || !rules.isEmpty()
          ? verify(file, reader.readAll(), rules, warnings)
          : verifyAsRead(file, reader, warnings);
    }
  }

  /** The same for a trace that is in memory, and perhaps edited. */
  public Verdict verify(Path file, Trace trace) {
    return verify(file, trace, Rules.beside(file), new ArrayList<>());
  }

  /** Writes the baseline of a trace file. The verdict counts its events as matched. */
  public Verdict writeBaseline(Path file, OutputStream out) {
    List<Finding> warnings = new ArrayList<>();
    try (TraceReader reader = TraceReader.openCounted(file, tableRate, warnings::add)) {
      if (reader.isScene()) {
        return writeBaseline(file, reader.readAll(), out, warnings);
      }
      TraceRun<?> run = TraceRun.of(cast.named().controller(), reader);
      long count = write(run, null, out);
      reader.skipRest();
      warnings.addAll(run.warnings());
      return written(reader.header(), count, run.binder().hasUnknownNames(), warnings);
    }
  }

  /** The same for a trace that is in memory. */
  public Verdict writeBaseline(Path file, Trace trace, OutputStream out, List<Finding> warnings) {
    TraceScene scene = TraceScene.of(trace);
    long count = 0;
    boolean unknown = false;
    for (TraceScene.Member member : scene.members()) {
      TraceRun<?> run =
          TraceRun.of(cast.of(scene, member, file).controller(), member.trace(), file);
      count += write(run, scene.hasSeveral() ? member.name() : null, out);
      warnings.addAll(run.warnings());
      unknown |= run.binder().hasUnknownNames();
    }
    return written(trace.header(), count, unknown, warnings);
  }

  /** Returns how many events it wrote. */
  private static long write(TraceRun<?> run, @Nullable String entity, OutputStream out) {
    long[] count = {0};
    Consumer<ReplayEvent> write =
        event -> {
          KeptEvents.write(event.withEntity(entity), out);
          count[0]++;
        };
    while (run.next()) {
      KeptEvents.ofFrame(run, write);
      stopIfInterrupted(run);
    }
    return count[0];
  }

  private static Verdict written(
      TraceHeader header, long count, boolean unknown, List<Finding> warnings) {
    return new Verdict(
        header,
        Verdict.Reference.BASELINE,
        new Comparison(count, List.of(), true),
        unknown,
        warnings,
        "",
        Rules.Result.NONE);
  }

  private Verdict verifyAsRead(Path file, TraceReader reader, List<Finding> warnings) {
    Path baselineFile = TraceFiles.baseline(file);
    try (BaselineReader<ReplayEvent> baseline =
        Files.exists(baselineFile) ? KeptEvents.open(baselineFile) : null) {
      StreamedEvents expected = new StreamedEvents(reader, baseline);
      TraceRun<?> run =
          new TraceRun<>(cast.named().controller(), reader.header(), expected, file, Stepper::new);
      EventAligner aligner = new EventAligner(tolerance);
      Consumer<ReplayEvent> observe = aligner::observe;
      while (run.next()) {
        expected.giveUpTo(run.feed().frame(), aligner);
        KeptEvents.ofFrame(run, observe);
        stopIfInterrupted(run);
      }
      expected.giveRest(aligner);
      warnings.addAll(run.warnings());
      Verdict.Reference against = expected.reference();
      Comparison comparison =
          against == Verdict.Reference.NOTHING
              ? new Comparison(0, List.of(), true)
              : aligner.finish();
      String cause = comparison.isSame() ? "" : blame(file, comparison.differences().get(0));
      return new Verdict(
          reader.header(),
          against,
          comparison,
          run.binder().hasUnknownNames(),
          warnings,
          cause,
          Rules.Result.NONE);
    }
  }

  /** Nothing of the first run was kept, so the trace is read again. */
  private String blame(Path file, Difference first) {
    try (TraceReader reader = TraceReader.openCounted(file, tableRate, repeated -> {})) {
      return Blame.of(TraceRun.of(cast.named().controller(), reader), first);
    }
  }

  private Verdict verify(Path file, Trace trace, Rules rules, List<Finding> warnings) {
    TraceScene scene = TraceScene.of(trace);
    Map<String, List<ReplayEvent>> baseline =
        Files.exists(TraceFiles.baseline(file))
            ? KeptEvents.byEntity(KeptEvents.ofBaseline(TraceFiles.baseline(file)))
            : null;
    Verdict.Reference against =
        baseline != null ? Verdict.Reference.BASELINE : Verdict.Reference.GAME;
    List<Difference> differences = new ArrayList<>();
    Map<String, Timeline> played = new LinkedHashMap<>();
    Map<Difference, String> causes = new HashMap<>();
    long matched = 0;
    boolean complete = true;
    boolean unknown = false;
    for (TraceScene.Member member :
        scene.members().stream()
            .filter(each -> !scene.hasSeveral() || picked.test(each.name()))
            .toList()) {
      CompiledController controller = cast.of(scene, member, file).controller();
      TraceRun<?> run = TraceRun.of(controller, member.trace(), file);
      List<ReplayEvent> actual = eventsOf(run);
      Optional<List<ReplayEvent>> expected =
          baseline == null
              ? KeptEvents.ofGame(member.trace())
              : Optional.of(
                  Objects.requireNonNullElse(
                      baseline.remove(scene.hasSeveral() ? Names.key(member.name()) : ""),
                      List.of()));
      against = expected.isEmpty() ? Verdict.Reference.NOTHING : against;
      Comparison own = EventAligner.compare(expected.orElse(actual), actual, tolerance);
      List<Difference> named =
          own.differences().stream()
              .map(
                  difference ->
                      scene.hasSeveral() ? difference.withEntity(member.name()) : difference)
              .toList();
      if (!named.isEmpty()) {
        Difference first = named.get(0);
        causes.put(first, Blame.of(TraceRun.of(controller, member.trace(), file), first));
      }
      differences.addAll(named);
      matched += expected.isEmpty() ? 0 : own.matched();
      complete &= own.complete();
      unknown |= run.binder().hasUnknownNames();
      warnings.addAll(run.warnings());
      if (!rules.isEmpty()) {
        played.put(member.name(), Timeline.of(controller, member.trace(), file));
      }
    }
    // What is left of the baseline is of characters that the scene no longer has.
    Stream.ofNullable(baseline)
        .flatMap(left -> left.entrySet().stream())
        .filter(left -> picked.test(left.getKey()))
        .forEach(
            left -> left.getValue().forEach(event -> differences.add(new Difference(event, null))));
    differences.sort(
        Comparator.comparingLong(difference -> scene.hasSeveral() ? difference.first().time() : 0));
    return new Verdict(
        trace.header(),
        against,
        new Comparison(matched, differences, complete),
        unknown,
        warnings.stream().distinct().toList(),
        differences.isEmpty()
            ? ""
            : differences.stream()
                .map(causes::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("a character that is gone"),
        rules.check(played));
  }

  private static List<ReplayEvent> eventsOf(TraceRun<?> run) {
    List<ReplayEvent> events = new ArrayList<>();
    while (run.next()) {
      KeptEvents.ofFrame(run, events::add);
    }
    return events;
  }

  private static void stopIfInterrupted(TraceRun<?> run) {
    if (run.feed().frame() % FRAMES_BETWEEN_CHECKS == 0 && Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
