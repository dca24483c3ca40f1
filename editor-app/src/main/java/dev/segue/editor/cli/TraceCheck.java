package dev.segue.editor.cli;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.runtime.recording.AssetsHash;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.compare.Comparison;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.compare.Verdict;
import dev.segue.tools.files.SafeFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What {@code verify} has to say about one trace.
 *
 * @param summary one line
 * @param details further lines, for a report that has room
 * @param cause what its failure shares with others; empty if it has none
 */
record TraceCheck(
    Path trace,
    Outcome outcome,
    String summary,
    List<String> details,
    List<Finding> warnings,
    String cause) {

  private static final int MOST_DETAILS = 20;
  private static final int MOST_RULES = 3;

  enum Outcome {
    OK,
    UPDATED,
    FAILED,
    ERROR,
    SKIPPED
  }

  static TraceCheck of(Path trace, Outcome outcome, String summary) {
    return of(trace, outcome, summary, List.of());
  }

  private static TraceCheck of(
      Path trace, Outcome outcome, String summary, List<Finding> warnings) {
    return new TraceCheck(trace, outcome, summary, List.of(), warnings, "");
  }

  static TraceCheck unreadable(Path file, BadInputException fault) {
    return of(file, Outcome.ERROR, String.valueOf(fault.getMessage()), fault.findings());
  }

  /**
   * Checks a trace, or first makes its baseline what it plays now, if {@code update} takes its
   * cause.
   */
  static TraceCheck run(
      CompiledArchetype archetype,
      SceneVerifier verifier,
      Path trace,
      @Nullable Predicate<String> update) {
    try {
      return update != null
          ? update(archetype, verifier, trace, update)
          : of(archetype, trace, verifier.verify(trace));
    } catch (BadInputException e) {
      return unreadable(trace, e);
    }
  }

  private static TraceCheck update(
      CompiledArchetype archetype, SceneVerifier verifier, Path trace, Predicate<String> accepted) {
    Path baseline = TraceFiles.baseline(trace);
    Verdict before = verifyUnlessBaselineIsBroken(verifier, trace);
    if (before != null
        && (before.unknownNames()
            || !before.rules().broken().isEmpty()
            || !accepted.test(before.cause())
            || (before.passes() && before.against() == Verdict.Reference.BASELINE))) {
      return of(archetype, trace, before);
    }
    List<Verdict> written = new ArrayList<>();
    SafeFile.write(baseline, out -> written.add(verifier.writeBaseline(trace, out)));
    Verdict after = written.get(0);
    if (after.unknownNames()) {
      return of(archetype, trace, after);
    }
    String summary =
        "wrote " + events(after.comparison().matched()) + " to " + baseline.getFileName();
    return of(trace, Outcome.UPDATED, summary, after.warnings());
  }

  private static @Nullable Verdict verifyUnlessBaselineIsBroken(
      SceneVerifier verifier, Path trace) {
    try {
      return verifier.verify(trace);
    } catch (BadInputException e) {
      if (e.findings().get(0).file().equals(TraceFiles.baseline(trace))) {
        return null;
      }
      throw e;
    }
  }

  private static TraceCheck of(CompiledArchetype archetype, Path trace, Verdict verdict) {
    Comparison comparison = verdict.comparison();
    String baseline = String.valueOf(TraceFiles.baseline(trace).getFileName());
    String reference = verdict.against() == Verdict.Reference.GAME ? "the game's events" : baseline;
    if (verdict.passes()) {
      return of(
          trace,
          Outcome.OK,
          Stream.of(
                  verdict.against() == Verdict.Reference.NOTHING
                      ? ""
                      : events(comparison.matched()) + ", as in " + reference,
                  verdict.rules().checked() == 0
                      ? ""
                      : Numbers.count(verdict.rules().checked(), "rule") + " held")
              .filter(part -> !part.isEmpty())
              .collect(Collectors.joining("; ")),
          verdict.warnings());
    }
    List<String> reasons = new ArrayList<>();
    if (verdict.unknownNames()) {
      reasons.add(
          "It names tags or dimensions that the graph lacks: correct them, add them, or add aliases for them.");
    }
    if (!comparison.isSame()) {
      reasons.add(
          comparison.differences().get(0)
              + " ("
              + (comparison.differences().size() == 1
                  ? "the only difference"
                  : "the first of " + comparison.count())
              + " from "
              + reference
              + ").");
    }
    verdict.rules().broken().stream()
        .limit(MOST_RULES)
        .forEach(broken -> reasons.add(broken + "."));
    if (verdict.isUnchecked()) {
      reasons.add(
          "Nothing to compare with: it has no events, and there is no "
              + baseline
              + ". Write one with --update.");
    }
    if (verdict.against() == Verdict.Reference.GAME
        && AssetsHash.differs(verdict.header(), archetype)) {
      reasons.add("It was recorded with other assets.");
    }
    for (Path other : TraceFiles.sharingBaseline(trace)) {
      reasons.add(
          "It shares "
              + baseline
              + " with "
              + other.getFileName()
              + ". If they are different traces, rename one.");
    }
    List<String> details =
        Stream.of(verdict.rules().broken(), verdict.warnings(), comparison.differences())
            .flatMap(List::stream)
            .limit(MOST_DETAILS)
            .map(Object::toString)
            .toList();
    return new TraceCheck(
        trace,
        Outcome.FAILED,
        String.join(" ", reasons),
        details,
        verdict.warnings(),
        verdict.rules().broken().stream()
            .findFirst()
            .map(broken -> "the rule \"" + broken.rule() + "\"")
            .orElse(verdict.cause()));
  }

  private static String events(long count) {
    return count + (count == 1 ? " event" : " events");
  }
}
