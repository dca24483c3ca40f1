package dev.segue.editor.review.qa;

import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.review.qa.bug.BugActions;
import dev.segue.editor.timeline.TimelinePanel;
import dev.segue.editor.timeline.lane.LaneSource;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Numbers;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.tools.compare.Difference;
import dev.segue.tools.replay.Ordered;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** A workbench's tools for testers: the Review page, the lanes and the Trace menu's items. */
public final class Qa {
  static final String ACCEPT_ALL = "Accept all traces…";
  static final String UNDO_ACCEPT = "Undo the last accept";
  static final String NEXT_FAILING = "Next trace that does not match";

  private static final long LONG_SILENCE = 30 * FrameClock.SECOND;

  private final Workbench workbench;
  private final Reviewer reviewer;
  private final TraceVerdicts verdicts;
  private final Baselines baselines;
  private final Follower follower;

  public Qa(Workbench workbench) {
    this.workbench = workbench;
    reviewer = new Reviewer(workbench);
    verdicts = new TraceVerdicts(workbench);
    baselines = new Baselines(workbench, reviewer, verdicts);
    follower = new Follower(workbench);
  }

  /** The Review page. It needs the actions that {@link #install} adds. */
  public Node page() {
    return new ReviewPanel(workbench, reviewer, verdicts, baselines);
  }

  /** {@code previews} makes a preview like the window's, for pictures. */
  public void install(TimelinePanel timeline, Function<Workbench, PreviewPanel> previews) {

    NoteActions notes = new NoteActions(workbench, reviewer, timeline);
    addReviewActions(timeline);
    addFollowActions(timeline);
    notes.install();
    new RuleActions(workbench, timeline, this::refresh).install();
    new ExportActions(workbench, timeline, previews).install();
    new BugActions(workbench).install(timeline);
    timeline.addLanes(lanes(notes));
    reviewer.reviewProperty().addListener((property, before, now) -> announce(before, now));
    workbench
        .traces()
        .sourceProperty()
        .addListener(
            (property, before, now) -> {
              if (now.file() != null && !now.file().equals(before.file())) {
                workbench.replay().whenReady(() -> skipEmptyOpening(timeline));
              }
            });
    // Baselines are not part of the workspace, so a pull or a "verify --update" shows on coming
    // back.
    timeline
        .sceneProperty()
        .flatMap(Scene::windowProperty)
        .flatMap(Window::focusedProperty)
        .addListener(
            (property, before, focused) -> {
              if (Boolean.TRUE.equals(focused)) {
                refresh();
              }
            });
    refresh();
  }

  Follower follower() {
    return follower;
  }

  Reviewer reviewer() {
    return reviewer;
  }

  private void refresh() {
    reviewer.refresh();
    verdicts.refresh();
  }

  private LaneSource lanes(NoteActions notes) {
    return new LaneSource() {
      @Override
      public List<TimelineLane> lanes(Timeline timeline) {
        return Stream.concat(
                reviewer.review().sides().stream()
                    .filter(side -> !side.comparison().isSame())
                    .map(side -> ExpectedLane.of(side, timeline)),
                notes.lanes().stream())
            .toList();
      }

      @Override
      public List<Observable> dependencies() {
        return List.of(reviewer.reviewProperty());
      }
    };
  }

  private void addReviewActions(Node owner) {
    ActionGroup review = workbench.actions(MenuName.TRACE, "Review");
    BooleanSupplier differs = () -> reviewer.review().differing().isPresent();
    review.add("First difference", () -> visitDifference(-1)).keys("D").enabledIf(differs);
    review
        .add("Next difference", () -> visitDifference(workbench.transport().frame()))
        .keys("Shift+D")
        .enabledIf(differs);
    review.add(NEXT_FAILING, this::openNextFailing);
    review
        .add("Accept this trace", baselines::acceptTrace)
        .enabledIf(() -> baselines.canAccept() && reviewer.review().file() != null);
    review
        .add(ACCEPT_ALL, () -> acceptAll(owner))
        .enabledIf(() -> !baselines.acceptable().isEmpty());
    review.add(UNDO_ACCEPT, baselines::undo).enabledWhen(baselines.canUndo());
  }

  private void addFollowActions(Node owner) {
    Runnable choose =
        () ->
            Dialogs.openFile(
                    owner,
                    "Follow a game's recording",
                    workbench.traces().exportPath("").getParent(),
                    "*.jsonl",
                    "*.csv",
                    "*.gz")
                .ifPresent(follower::follow);
    Runnable toggle =
        () -> {
          Path file = workbench.traces().source().file();
          if (follower.following().get()) {
            follower.stop();
          } else if (file != null && Files.exists(file)) {
            follower.follow(file);
          } else {
            choose.run();
          }
        };
    ActionGroup follow = workbench.actions(MenuName.TRACE, "Follow");
    follow
        .addWhileOpen("Follow this trace live", toggle)
        .keys("Shortcut+Shift+T")
        .checkedWhen(follower.following());
    follow.addWhileOpen("Follow a recording…", choose);
  }

  private void visitDifference(int after) {
    Review.Side side = reviewer.review().differing().orElseThrow();
    List<Difference> differences = side.comparison().differences();
    Difference next =
        differences.get(
            Ordered.firstAfter(differences, Difference::frame, after) % differences.size());
    workbench.transport().pauseAt(next.frame());
    workbench.notices().info(side.title() + ", " + next + ".");
  }

  private void openNextFailing() {
    List<Path> traces = new ArrayList<>(workbench.document().workspace().traces());
    Collections.rotate(traces, -1 - traces.indexOf(workbench.traces().fileProperty().get()));
    traces.stream()
        .filter(
            trace ->
                verdicts.statuses().getOrDefault(trace, TraceVerdicts.Status.MATCHES)
                    != TraceVerdicts.Status.MATCHES)
        .findFirst()
        .ifPresentOrElse(
            trace -> {
              workbench.navigation().show(Navigation.REVIEW);
              workbench.traces().open(trace);
            },
            () -> workbench.notices().info("Every trace that has been checked matches."));
  }

  private void acceptAll(Node owner) {
    List<Path> traces = baselines.acceptable();
    String names =
        traces.stream().limit(12).map(TraceFiles::name).collect(Collectors.joining(", "))
            + (traces.size() > 12 ? "…" : ".");
    if (Dialogs.confirm(
        owner,
        "Accept " + Numbers.count(traces.size(), "trace") + "?",
        "What plays now becomes the baseline of " + names,
        "Accept")) {
      baselines.acceptAll(traces);
    }
  }

  /**
   * A fixed rate counts from 0 unless the header has a {@code start}, however late its rows are.
   */
  private void skipEmptyOpening(TimelinePanel panel) {
    Timeline timeline = workbench.replay().timeline();
    List<TraceRow> rows = timeline.trace().rows();
    if (!rows.isEmpty() && rows.get(0).t() - timeline.timeOf(0) > LONG_SILENCE) {
      int first = timeline.frameAt(rows.get(0).t());
      workbench.transport().seek(first);
      panel.showFrom(first);
    }
  }

  private void announce(Review before, Review now) {
    Path file = now.file();
    if (file != null && !file.equals(before.file()) && now.otherAssets()) {
      workbench
          .notices()
          .warn(
              TraceFiles.name(file)
                  + " was recorded with other assets, so the game may have played it differently.");
    }
  }
}
