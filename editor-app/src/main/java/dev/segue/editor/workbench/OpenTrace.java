package dev.segue.editor.workbench;

import dev.segue.editor.document.DiskFile;
import dev.segue.editor.document.Document;
import dev.segue.editor.document.Workspace;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.tools.replay.Company;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import org.jspecify.annotations.Nullable;

/** The trace that is played: a file of the workspace, or for a while one that a panel made up. */
public final class OpenTrace {
  /** What plays where there is no trace: the empty tag set, for a few seconds. */
  private static final Trace NOTHING =
      Trace.DEFAULT.withHeader(TraceHeader.DEFAULT.withDuration(4 * FrameClock.SECOND));

  /**
   * What is played.
   *
   * @param name for the transport bar
   * @param file null for a made-up trace, or for none
   * @param owner the panel that made it up; null otherwise
   * @param company null unless the trace is one character of a scene of several
   */
  public record Source(
      String name,
      Trace trace,
      @Nullable Path file,
      @Nullable Object owner,
      @Nullable Company company) {
    Source(String name, Trace trace, @Nullable Path file, @Nullable Object owner) {
      this(name, trace, file, owner, null);
    }

    /** Null unless it is one of several characters. */
    public @Nullable String entity() {
      return company == null ? null : company.entity();
    }

    boolean continues(Source earlier) {
      return Objects.equals(file, earlier.file)
          && Objects.equals(owner, earlier.owner)
          && Objects.equals(entity(), earlier.entity());
    }
  }

  /** A word beside a trace in the sidebar; the style is success, danger, warning or muted. */
  public record Badge(String text, String style) {}

  private final Document document;
  private final Notices notices;
  private final Tasks.Latest reading;
  private Trace whole = NOTHING;
  private TraceScene scene = TraceScene.of(NOTHING);
  private String entity = "";
  private final ReadOnlyObjectWrapper<@Nullable Path> file = new ReadOnlyObjectWrapper<>();
  private final ReadOnlyObjectWrapper<Source> source =
      new ReadOnlyObjectWrapper<>(new Source("no trace", NOTHING, null, null));
  private final ObservableMap<Path, Badge> badges = FXCollections.observableHashMap();

  OpenTrace(Document document, Tasks tasks, Notices notices) {
    this.document = document;
    this.notices = notices;
    reading = tasks.latest();
    document.workspaceProperty().addListener((property, before, now) -> followFile());
  }

  public Source source() {
    return source.get();
  }

  public ReadOnlyObjectProperty<Source> sourceProperty() {
    return source.getReadOnlyProperty();
  }

  public Trace trace() {
    return source().trace();
  }

  /** The trace chosen in the sidebar, which plays unless a made-up one does. */
  public ReadOnlyObjectProperty<@Nullable Path> fileProperty() {
    return file.getReadOnlyProperty();
  }

  public ObservableMap<Path, Badge> badges() {
    return badges;
  }

  public void open(Path trace) {
    open(trace, () -> {});
  }

  /** Plays a trace file, reading it first in the background if need be. */
  public void open(Path trace, Runnable then) {
    Path chosen = trace.toAbsolutePath().normalize();
    Runnable play =
        () -> {
          show(chosen);
          List<Finding> faults = document.workspace().findings(chosen);
          if (faults.stream().anyMatch(Finding::isError)) {
            notices.error(faults.get(0));
          }
          then.run();
        };
    reading.cancel();
    if (document.workspace().holds(chosen)) {
      play.run();
      return;
    }
    reading.run(
        "Reading " + chosen.getFileName(),
        progress -> DiskFile.readTrace(chosen),
        read -> {
          document.adopt(read);
          if (document.workspace().holds(chosen)) {
            play.run();
          } else {
            notices.error(chosen + " does not exist.");
          }
        });
  }

  /** Adds a trace to the project under a free name, as an undo step, and plays it. */
  public Path add(String name, Trace trace) {
    Workspace workspace = document.workspace();
    String safe = fileName(name);
    Path path =
        workspace.unusedPath(
            workspace.folder().resolve("traces").resolve(safe + TraceFiles.SUFFIX),
            TraceFiles.SUFFIX);
    document.edit("Add trace " + TraceFiles.name(path), edited -> edited.withTrace(path, trace));
    open(path);
    return path;
  }

  /**
   * The file that edits of the playing trace go to. Only JSON Lines can hold every edit, so any
   * other source is first added to the project as a new trace.
   */
  Path editableFile() {
    Path playing = source().file();
    if (playing != null
        && !isScene()
        && playing.toString().matches("(?is).*\\.(jsonl|ndjson)(\\.gz)?")) {
      return playing;
    }
    Path copy = add(playing == null ? "untitled" : source().name() + "-edited", trace());
    notices.info("Your edits go to a new trace, " + copy.getFileName() + ".");
    return copy;
  }

  /**
   * Plays a made-up or live trace in place of the file. Passing a longer one for the same owner
   * keeps the playhead; see also {@link Transport#waitAtEnd}.
   */
  public void playMadeUp(Object owner, String name, Trace trace) {
    playMadeUp(owner, name, trace, null);
  }

  /** The same, among the other characters of a scene. */
  public void playMadeUp(Object owner, String name, Trace trace, @Nullable Company company) {
    source.set(
        new Source(
            name,
            company == null ? TraceScene.of(trace).longest().trace() : trace,
            null,
            owner,
            company));
  }

  /** Follows another character of the scene. */
  public void choose(String name) {
    entity = name;
    backToFile();
  }

  private boolean isScene() {
    return !scene.members().get(0).trace().equals(whole);
  }

  /**
   * Where to propose an export of what plays: beside the trace, under its name with this ending.
   */
  public Path exportPath(String ending) {
    Path playing = source().file();
    return playing != null
        ? playing.resolveSibling(source().name() + ending)
        : document.workspace().folder().resolve(fileName(source().name()) + ending);
  }

  public boolean isPlaying(Object owner) {
    return owner.equals(source().owner());
  }

  /** Goes back to the file, if this owner's trace is still the one that plays. */
  public void release(Object owner) {
    if (isPlaying(owner)) {
      backToFile();
    }
  }

  public void backToFile() {
    show(file.get());
  }

  void show(@Nullable Path chosen) {
    file.set(chosen);
    Trace trace = chosen == null ? null : document.workspace().trace(chosen).orElse(null);
    if (trace != null && !trace.equals(whole)) {
      whole = trace;
      scene = TraceScene.of(trace);
    }
    TraceScene.Member member = scene.member(entity).orElseGet(scene::longest);
    Source next =
        chosen == null || trace == null
            ? new Source("no trace", NOTHING, null, null)
            : new Source(
                TraceFiles.name(chosen),
                member.trace(),
                chosen,
                null,
                scene.hasSeveral() ? new Company(scene, member.name(), chosen) : null);
    if (!next.continues(source()) || !next.trace().equals(trace())) {
      source.set(next);
    }
  }

  void close() {
    reading.cancel();
    badges.clear();
    show(null);
  }

  /** A typed name as one that any system takes for a file. */
  public static String fileName(String name) {
    return name.strip().replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]|^\\.", "-");
  }

  /** The choice outlives its file, so that Redo brings an added trace back into view. */
  private void followFile() {
    if (source().owner() == null) {
      backToFile();
    }
  }
}
