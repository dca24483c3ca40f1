package dev.segue.editor.workbench;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.Trace;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.compare.EventAligner;
import dev.segue.tools.replay.History;
import dev.segue.tools.replay.Playback;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The playing trace, run through the controller again after every edit. */
public final class Replay {
  /** An hour at 60 Hz runs within a frame or two. Longer traces run in the background. */
  private static final int MOST_FRAMES_AT_ONCE = 250_000;

  /** So much of a history, two minutes at 60 Hz, is filled at once. */
  private static final int MOST_HISTORY_AT_ONCE = 7_200;

  private record Run(
      OpenTrace.Source source,
      Playback edited,
      @Nullable Playback saved,
      int differences,
      List<Finding> findings)
      implements Transport.Frames {
    List<Playback> playbacks() {
      return saved == null ? List.of(edited) : List.of(edited, saved);
    }

    @Override
    public int count() {
      return edited.timeline().frameCount();
    }

    @Override
    public long timeOf(int frame) {
      return edited.timeline().timeOf(frame);
    }
  }

  private final LiveCompiler compiler;
  private final OpenTrace traces;
  private final Tasks.Latest background;
  private final Tasks.Latest filling;
  private final Transport transport;
  private final ReadOnlyIntegerWrapper historiesFilled = new ReadOnlyIntegerWrapper();
  private final ReadOnlyObjectWrapper<Timeline> timeline;
  private final ReadOnlyIntegerWrapper differingEvents = new ReadOnlyIntegerWrapper();
  private final List<Runnable> waiting = new ArrayList<>();
  private Run run;
  private @Nullable Bookmark bookmark;
  private boolean outdated;

  Replay(LiveCompiler compiler, OpenTrace traces, Tasks tasks) {
    this.compiler = compiler;
    this.traces = traces;
    background = tasks.latest();
    filling = tasks.latest();
    run = run(compiler.builds().get(), traces.source(), null);
    timeline = new ReadOnlyObjectWrapper<>(run.edited().timeline());
    transport = new Transport(run);
    compiler.builds().addListener((property, before, now) -> rerun());
    traces
        .sourceProperty()
        .addListener(
            (property, before, now) -> {
              if (!now.continues(before)) {
                transport.stopWaitingAtEnd();
                keepPlace(before, now);
              }
              rerun();
            });
  }

  public Timeline timeline() {
    return run.edited().timeline();
  }

  /** Changes after every edit and save, and with the trace. */
  public ReadOnlyObjectProperty<Timeline> timelineProperty() {
    return timeline.getReadOnlyProperty();
  }

  /** The archetype that the timeline was run with. Its indices are the timeline's. */
  public CompiledArchetype archetype() {
    return run.edited().rig().archetype();
  }

  /** Changes when the background has worked out the capsule and the effects of a long trace. */
  public ReadOnlyIntegerProperty historiesFilled() {
    return historiesFilled.getReadOnlyProperty();
  }

  /** Makes the playbacks exact at the playhead, however long that takes. */
  public void catchUp() {
    run.playbacks().forEach(playback -> playback.seek(transport.frame()));
  }

  /**
   * The rig at the playhead. It is shared: do not seek it, and ask again for each frame. Far into a
   * long trace only its controller is right at first: see {@link Playback#isExact}.
   */
  public Playback playback() {
    run.edited().seekWithoutWaiting(transport.frame());
    return run.edited();
  }

  /** The same with the saved files, while there are unsaved edits to assets. */
  public Optional<Playback> savedPlayback() {
    Optional<Playback> saved = Optional.ofNullable(run.saved());
    saved.ifPresent(playback -> playback.seekWithoutWaiting(transport.frame()));
    return saved;
  }

  /** The timeline of the saved files, while there are unsaved edits to assets. */
  public Optional<Timeline> savedTimeline() {
    return Optional.ofNullable(run.saved()).map(Playback::timeline);
  }

  /** How many Enter and Exit events the unsaved edits move, add or remove. */
  public ReadOnlyIntegerProperty differingEvents() {
    return differingEvents.getReadOnlyProperty();
  }

  /** Frames a second, for fields that show frames. */
  public double rate() {
    return timeline().rate();
  }

  /** Does something once the timeline is that of the present trace: at once, unless it is long. */
  public void whenReady(Runnable work) {
    if (background.isRunning()) {
      waiting.add(work);
    } else {
      work.run();
    }
  }

  Transport transport() {
    return transport;
  }

  List<Finding> findings() {
    return run.findings();
  }

  private void rerun() {
    LiveCompiler.Builds builds = compiler.builds().get();
    OpenTrace.Source source = traces.source();
    Run last = run;
    outdated = false;
    if (source.trace().frameCount() <= MOST_FRAMES_AT_ONCE) {
      background.cancel();
      show(run(builds, source, last));
    } else if (background.isRunning()) {
      // A run cannot be interrupted, so a drag would pile them up.
      outdated = true;
    } else {
      waiting.clear();
      background.run("Running " + source.name(), progress -> run(builds, source, last), this::show);
    }
  }

  /** Where the designer was in a trace when a made-up one, such as a loop, took its place. */
  private record Bookmark(OpenTrace.Source source, int frame, boolean playing, boolean looping) {}

  private void keepPlace(OpenTrace.Source left, OpenTrace.Source entered) {
    if (left.owner() == null && entered.owner() != null) {
      bookmark =
          new Bookmark(
              left, transport.frame(), transport.playing().get(), transport.looping().get());
    }
  }

  private void returnToPlace(OpenTrace.Source entered) {
    Bookmark last = bookmark;
    if (last != null && entered.owner() == null) {
      bookmark = null;
      if (entered.continues(last.source)) {
        transport.looping().set(last.looping);
        transport.playing().set(last.playing);
        transport.seek(last.frame);
      }
    }
  }

  private void show(Run next) {
    boolean sameSource = next.source().continues(run.source());
    run = next;
    fillHistories();
    transport.setFrames(next, sameSource);
    differingEvents.set(next.differences());
    timeline.set(next.edited().timeline());
    returnToPlace(next.source());
    List<Runnable> ready = List.copyOf(waiting);
    waiting.clear();
    if (outdated) {
      rerun();
    }
    ready.forEach(this::whenReady);
  }

  private void fillHistories() {
    int frames = run.count();
    List<History> unfinished = new ArrayList<>();
    for (History history :
        run.playbacks().stream().flatMap(playback -> playback.history().stream()).toList()) {
      if (frames - history.framesDone() <= MOST_HISTORY_AT_ONCE) {
        history.fillTo(frames);
      } else {
        unfinished.add(history);
      }
    }
    filling.cancel();
    if (!unfinished.isEmpty()) {
      filling.run(
          "",
          progress -> fill(unfinished, progress),
          done -> historiesFilled.set(historiesFilled.get() + 1));
    }
  }

  static List<History> fill(List<History> histories, Tasks.Progress progress) {
    for (History history : histories) {
      while (!history.isComplete() && !progress.isCancelled()) {
        history.fillTo(history.framesDone());
      }
    }
    return histories;
  }

  private static Run run(LiveCompiler.Builds builds, OpenTrace.Source source, @Nullable Run last) {
    try {
      Playback edited = play(builds.edited(), source, last == null ? null : last.edited());
      // Against an archetype that has never compiled, every name in the trace would be unknown.
      List<Finding> warnings =
          edited.timeline().controller().schema().dimensions().isEmpty() || source.file() == null
              ? List.of()
              : edited.timeline().warnings();
      if (builds.saved().equals(builds.edited())) {
        return new Run(source, edited, null, 0, warnings);
      }
      Playback saved =
          play(
              builds.saved(),
              source,
              last == null ? null : Objects.requireNonNullElse(last.saved(), last.edited()));
      return new Run(
          source,
          edited,
          saved,
          EventAligner.compare(saved.timeline().events(), edited.timeline().events())
              .differences()
              .size(),
          warnings);
    } catch (BadInputException e) {
      OpenTrace.Source blank =
          new OpenTrace.Source(source.name(), Trace.DEFAULT, source.file(), source.owner());
      return new Run(source, play(builds.edited(), blank, null), null, 0, e.findings());
    }
  }

  private static Playback play(
      CompiledArchetype archetype, OpenTrace.Source source, @Nullable Playback earlier) {
    if (earlier != null
        && earlier.rig().archetype().equals(archetype)
        && earlier.timeline().trace().equals(source.trace())) {
      return earlier;
    }
    Path file = Objects.requireNonNullElse(source.file(), Path.of("trace"));
    return new Playback(
        archetype, Timeline.of(archetype.controller(), source.trace(), file), earlier);
  }
}
