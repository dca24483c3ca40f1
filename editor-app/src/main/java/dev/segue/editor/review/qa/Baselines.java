package dev.segue.editor.review.qa;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.tools.compare.Difference;
import dev.segue.tools.compare.KeptEvents;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.files.SafeFile;
import dev.segue.tools.replay.Company;
import dev.segue.tools.replay.ReplayEvent;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;

/**
 * Accepts what plays now as what is expected. Baselines are written at once, and can be put back.
 */
final class Baselines {
  /** A baseline's bytes before it was written; empty if there was none. */
  private record Earlier(Path file, Optional<byte[]> bytes) {}

  private final Workbench workbench;
  private final Reviewer reviewer;
  private final TraceVerdicts verdicts;
  private final Tasks.Latest writing;
  private final ArrayDeque<List<Earlier>> history = new ArrayDeque<>();
  private final ReadOnlyBooleanWrapper canUndo = new ReadOnlyBooleanWrapper();

  Baselines(Workbench workbench, Reviewer reviewer, TraceVerdicts verdicts) {
    this.workbench = workbench;
    this.reviewer = reviewer;
    this.verdicts = verdicts;
    writing = workbench.tasks().latest();
    workbench
        .archetype()
        .assetsProperty()
        .addListener(
            (property, before, now) -> {
              if (!before.archetype().path().equals(now.archetype().path())) {
                history.clear();
                canUndo.set(false);
              }
            });
  }

  ReadOnlyBooleanProperty canUndo() {
    return canUndo.getReadOnlyProperty();
  }

  /**
   * With errors in the assets, what plays is an older version, which must not become a baseline.
   */
  boolean canAccept() {
    return workbench.archetype().isOpen() && workbench.compiler().compilation().archetype() != null;
  }

  void acceptOne(Review.Side side, Difference difference) {
    accept("Accepted: " + difference.summary(), KeptEvents.accept(side.events(), difference));
  }

  void acceptTrace() {
    Path trace = reviewer.review().file();
    if (trace != null && reviewer.isCurrent()) {
      acceptAll(List.of(trace), "Accepted all of " + workbench.traces().source().name());
    }
  }

  /**
   * With no baseline there are no differences to be seen first, so this need not wait for the
   * review.
   */
  void acceptFirst() {
    Path trace = reviewer.review().file();
    if (trace != null && !Files.exists(TraceFiles.baseline(trace))) {
      acceptAll(List.of(trace), "Accepted all of " + workbench.traces().source().name());
    }
  }

  /** The traces that differ, or have no baseline yet. */
  List<Path> acceptable() {
    Set<TraceVerdicts.Status> open =
        Set.of(
            TraceVerdicts.Status.DIFFERS,
            TraceVerdicts.Status.OTHER_ASSETS,
            TraceVerdicts.Status.NO_BASELINE);
    return workbench.document().workspace().traces().stream()
        .filter(
            trace ->
                open.contains(
                    verdicts.statuses().getOrDefault(trace, TraceVerdicts.Status.MATCHES)))
        .toList();
  }

  void acceptAll(List<Path> traces) {
    acceptAll(traces, "Accepted " + Numbers.count(traces.size(), "trace"));
  }

  private void acceptAll(List<Path> traces, String message) {
    Workspace workspace = workbench.document().workspace();
    SceneVerifier verifier = new SceneVerifier(workbench.others().cast());
    write(
        message,
        traces,
        (trace, out) -> {
          Optional<Trace> held = workspace.trace(trace);
          if (held.isPresent()) {
            verifier.writeBaseline(trace, held.get(), out, new ArrayList<>());
          } else {
            verifier.writeBaseline(trace, out);
          }
        });
  }

  void undo() {
    List<Earlier> last = history.peek();
    if (last == null || writing.isRunning()) {
      return;
    }
    writing.run(
        "Putting baselines back",
        progress -> {
          for (Earlier earlier : last) {
            if (earlier.bytes().isPresent()) {
              SafeFile.write(earlier.file(), out -> out.write(earlier.bytes().orElseThrow()));
            } else {
              Files.deleteIfExists(earlier.file());
            }
          }
          return last;
        },
        restored -> {
          history.poll();
          changed("Put " + Numbers.count(restored.size(), "baseline") + " back.");
        });
  }

  private void accept(String message, List<ReplayEvent> events) {
    Path trace = reviewer.review().file();
    Company company = workbench.traces().source().company();
    if (trace != null && reviewer.isCurrent()) {
      write(
          message,
          List.of(trace),
          (unused, out) ->
              Stream.concat(
                      company == null ? Stream.empty() : expectedOfOthers(company).stream(),
                      events.stream()
                          .map(
                              event -> event.withEntity(company == null ? null : company.entity())))
                  .forEach(event -> KeptEvents.write(event, out)));
    }
  }

  /** From the baseline, or else as the game saw them. */
  private static List<ReplayEvent> expectedOfOthers(Company company) {
    Path baseline = TraceFiles.baseline(company.file());
    Stream<ReplayEvent> all =
        Files.exists(baseline)
            ? KeptEvents.ofBaseline(baseline).stream()
            : company.scene().members().stream()
                .flatMap(
                    member ->
                        KeptEvents.ofGame(member.trace()).orElse(List.of()).stream()
                            .map(event -> event.withEntity(member.name())));
    return all.filter(
            event -> !Names.same(company.entity(), Objects.requireNonNullElse(event.entity(), "")))
        .toList();
  }

  private void write(String message, List<Path> traces, BiConsumer<Path, OutputStream> contents) {
    if (writing.isRunning() || !canAccept()) {
      return;
    }
    // Noted before the work, so that what a failed or cancelled run did write can still be undone.
    List<Earlier> step = new CopyOnWriteArrayList<>();
    history.push(step);
    canUndo.set(true);
    boolean unsaved = !workbench.document().workspace().unsaved().isEmpty();
    writing.run(
        "Writing baselines",
        progress -> {
          Set<Path> written = new HashSet<>();
          for (Path trace : traces) {
            progress.report((double) written.size() / traces.size());
            Path file = TraceFiles.baseline(trace);
            if (written.add(file)) {
              Earlier earlier =
                  new Earlier(
                      file,
                      Files.exists(file)
                          ? Optional.of(Files.readAllBytes(file))
                          : Optional.empty());
              SafeFile.write(file, out -> contents.accept(trace, out));
              step.add(earlier);
            }
          }
          return step;
        },
        written ->
            changed(
                message
                    + (unsaved ? ". Save your edits too: the baseline now expects them." : ".")));
  }

  private void changed(String message) {
    canUndo.set(!history.isEmpty());
    reviewer.reload();
    verdicts.refresh();
    workbench.notices().info(message);
  }
}
