package dev.segue.editor.review.qa;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.workbench.OpenTrace;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.runtime.recording.AssetsHash;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.compare.Rules;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.compare.Verdict;
import dev.segue.tools.replay.Cast;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** Keeps checking every trace of the project against its baseline, in the background. */
final class TraceVerdicts {
  /** So that a drag does not start a round of checks with each move. */
  private static final long SETTLE_MILLIS = 250;

  /** How a trace stands, as the trace list says it. */
  enum Status {
    MATCHES("matches", "success"),
    DIFFERS("differs", "danger"),
    BREAKS_RULE("breaks a rule", "danger"),
    OTHER_ASSETS("other assets", "warning"),
    UNKNOWN_TAGS("unknown tags", "danger"),
    NO_BASELINE("no baseline", "muted"),
    UNREADABLE("unreadable", "danger");

    final String text;
    final String style;

    Status(String text, String style) {
      this.text = text;
      this.style = style;
    }
  }

  /** All that a verdict depends on. An edited trace is told apart by its identity. */
  private record Inputs(
      String assets, Map<String, String> aliases, String stamps, int editedTrace) {}

  private record Known(Inputs inputs, Status status, String cause) {}

  private final Workbench workbench;
  private final Tasks.Latest checking;
  private final Map<Path, Known> known = new ConcurrentHashMap<>();
  private final ObservableMap<Path, Status> statuses = FXCollections.observableHashMap();
  private int round;

  TraceVerdicts(Workbench workbench) {
    this.workbench = workbench;
    checking = workbench.tasks().latest();
    workbench.compiler().compilationProperty().addListener((property, before, now) -> refresh());
    workbench.document().workspaceProperty().addListener((property, before, now) -> refresh());
  }

  /** The traces that differ, by the policy that times their first difference. */
  Map<String, List<Path>> byCause() {
    return known.entrySet().stream()
        .filter(
            trace ->
                !trace.getValue().cause().isEmpty()
                    && trace.getValue().status() != Status.BREAKS_RULE)
        .sorted(Map.Entry.comparingByKey())
        .collect(
            Collectors.groupingBy(
                trace -> trace.getValue().cause(),
                TreeMap::new,
                Collectors.mapping(Map.Entry::getKey, Collectors.toList())));
  }

  ObservableMap<Path, Status> statuses() {
    return statuses;
  }

  /** Checks whatever has changed since it was last checked. */
  void refresh() {
    int mine = ++round;
    Workspace workspace = workbench.document().workspace();
    List<Path> traces = workspace.traces();
    CompiledArchetype archetype = workbench.compiler().compilation().archetype();
    Set<Path> checkable = archetype == null ? Set.of() : Set.copyOf(traces);
    statuses.keySet().retainAll(checkable);
    workbench.traces().badges().keySet().retainAll(checkable);
    known.keySet().retainAll(checkable);
    checking.cancel();
    if (archetype == null
        || traces.isEmpty()
        || !archetype.assets().archetype().path().equals(workbench.archetype().path())) {
      return;
    }
    Cast cast = workbench.others().cast();
    checking.run(
        "",
        progress -> {
          Thread.sleep(SETTLE_MILLIS);
          String hash = AssetsHash.of(archetype);
          for (Path trace : traces) {
            progress.report(0);
            Status status = statusOf(cast, hash, workspace, trace);
            Platform.runLater(() -> show(mine, trace, status));
          }
          return traces;
        },
        checked -> {});
  }

  private void show(int ofRound, Path trace, Status status) {
    if (ofRound == round) {
      statuses.put(trace, status);
      workbench.traces().badges().put(trace, new OpenTrace.Badge(status.text, status.style));
    }
  }

  private Status statusOf(Cast cast, String hash, Workspace workspace, Path file) {
    CompiledArchetype archetype = cast.named();
    Trace held = workspace.trace(file).orElse(null);
    int edited = held != null && workspace.isUnsaved(file) ? System.identityHashCode(held) : 0;
    Inputs inputs =
        new Inputs(
            hash,
            archetype.assets().graph().value().aliases(),
            stampOf(file)
                + stampOf(TraceFiles.baseline(file))
                + Rules.filesOf(file).stream().map(TraceVerdicts::stampOf).toList(),
            edited);
    Known earlier = known.get(file);
    if (earlier != null && earlier.inputs().equals(inputs)) {
      return earlier.status();
    }
    Known checked = check(cast, file, held, inputs);
    // An interrupted read fails as a broken file would, and must not be remembered as one.
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    known.put(file, checked);
    return checked.status();
  }

  private static Known check(Cast cast, Path file, @Nullable Trace held, Inputs inputs) {
    try {
      SceneVerifier verifier = new SceneVerifier(cast);
      Verdict verdict = held == null ? verifier.verify(file) : verifier.verify(file, held);
      return new Known(inputs, statusOf(verdict, cast.named()), verdict.cause());
    } catch (BadInputException e) {
      return new Known(inputs, Status.UNREADABLE, "");
    }
  }

  private static Status statusOf(Verdict verdict, CompiledArchetype archetype) {
    if (verdict.unknownNames()) {
      return Status.UNKNOWN_TAGS;
    }
    if (!verdict.rules().broken().isEmpty()) {
      return Status.BREAKS_RULE;
    }
    if (verdict.isUnchecked()) {
      return Status.NO_BASELINE;
    }
    if (verdict.passes()) {
      return Status.MATCHES;
    }
    boolean excused =
        verdict.against() == Verdict.Reference.GAME
            && AssetsHash.differs(verdict.header(), archetype);
    return excused ? Status.OTHER_ASSETS : Status.DIFFERS;
  }

  static String stampOf(Path file) {
    return file + " " + file.toFile().lastModified() + " " + file.toFile().length();
  }
}
