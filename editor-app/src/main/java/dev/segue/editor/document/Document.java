package dev.segue.editor.document;

import dev.segue.model.problem.BadInputException;
import dev.segue.tools.files.SaveException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The present workspace and its one undo stack. Use it from one thread. */
public final class Document {
  private final ReadOnlyObjectWrapper<Workspace> workspace;
  private final Deque<Step> done = new ArrayDeque<>();
  private final Deque<Step> undone = new ArrayDeque<>();
  private @Nullable Drag drag;

  public Document(Workspace initial) {
    workspace = new ReadOnlyObjectWrapper<>(initial);
  }

  public Workspace workspace() {
    return workspace.get();
  }

  public ReadOnlyObjectProperty<Workspace> workspaceProperty() {
    return workspace.getReadOnlyProperty();
  }

  /** Starts afresh on another project, with nothing to undo. */
  public void reset(Workspace opened) {
    drag = null;
    done.clear();
    undone.clear();
    workspace.set(opened);
  }

  /** Makes one undo step, unless nothing changes. An edit that throws changes nothing. */
  public void edit(String name, UnaryOperator<Workspace> edit) {
    commitGesture();
    Workspace next = edit.apply(workspace()).withReferencedFiles();
    push(Step.between(name, workspace(), next));
    workspace.set(next);
  }

  /** Starts a drag. Another edit or a save commits it, and an undo cancels it. */
  public Gesture begin(String name) {
    commitGesture();
    drag = new Drag(new Step(name, List.of()));
    return drag;
  }

  /** Cancels the running gesture, and says whether there was one. */
  public boolean cancelGesture() {
    Drag running = drag;
    if (running != null) {
      running.cancel();
    }
    return running != null;
  }

  public boolean isInGesture() {
    return drag != null;
  }

  public Optional<String> undoName() {
    return Optional.ofNullable(done.peek()).map(Step::name);
  }

  public Optional<String> redoName() {
    return Optional.ofNullable(undone.peek()).map(Step::name);
  }

  public void undo() {
    if (!cancelGesture() && !done.isEmpty()) {
      Step step = done.pop();
      undone.push(step);
      workspace.set(step.undo(workspace()));
    }
  }

  public void redo() {
    if (!cancelGesture() && !undone.isEmpty()) {
      Step step = undone.pop();
      done.push(step);
      workspace.set(step.redo(workspace()));
    }
  }

  /** Takes in a trace that was read on another thread, and lets go of big ones that are idle. */
  public void adopt(DiskFile trace) {
    Workspace next = workspace();
    for (Path file : next.knownFiles()) {
      boolean big = next.content(file) instanceof Content.OfTrace held && held.original() == null;
      if (big && !file.equals(trace.path())) {
        next = withoutIdle(next, file);
      }
    }
    workspace.set(next.withRead(List.of(trace)));
  }

  /** Lets go of a trace that has no edits, so that changes to its file are no longer read. */
  public void forget(Path trace) {
    workspace.set(withoutIdle(workspace(), trace));
  }

  private Workspace withoutIdle(Workspace now, Path trace) {
    return now.holds(trace) && !isInHistory(trace) && !now.isUnsaved(trace)
        ? now.withPresent(trace, null).withDisk(trace, null).withListedTraces(now.traces())
        : now;
  }

  /** The files whose comments a save would drop. */
  public List<Path> filesLosingComments() {
    return Saving.filesLosingComments(workspace());
  }

  /**
   * Writes every changed file, or none.
   *
   * @throws SaveException if that fails, which leaves the files and the edits as they were
   */
  public void save() throws SaveException {
    commitGesture();
    workspace.set(Saving.save(workspace()));
  }

  /**
   * Takes in what has changed on disk, where that loses no edit.
   *
   * @return the changes that conflict with unsaved edits, each to be passed to {@link #resolve}
   */
  public List<Clash> accept(FolderScan scan) {
    List<Clash> clashes = new ArrayList<>();
    if (!scan.folder().equals(workspace().folder())) {
      return clashes;
    }
    workspace.set(workspace().withListedTraces(scan.traces()));
    for (OutsideChange change : scan.changes()) {
      Path file = change.file();
      Workspace now = workspace();
      if (!change.isNewsTo(now)) {
        continue;
      }
      if (!now.isUnsaved(file) || Content.same(change.content(), now.content(file))) {
        take(change, change.content(), "Reload");
      } else if (Content.same(change.content(), now.savedContent(file))) {
        workspace.set(now.withDisk(file, change.now()));
      } else {
        Clash clash = new Clash(change, now);
        if (clash.conflicts().isEmpty()) {
          resolve(clash, Set.of());
        } else {
          clashes.add(clash);
        }
      }
    }
    return clashes;
  }

  /**
   * Merges both sides. Of the conflicts, the disk wins {@code theirs}, and the edits the others.
   */
  public void resolve(Clash clash, Set<Clash.Conflict> theirs) {
    take(clash.change(), clash.merged(conflict -> !theirs.contains(conflict)), "Merge");
  }

  /** If the file has been edited here, this can be undone. */
  private void take(OutsideChange change, @Nullable Content content, String verb) {
    Path file = change.file();
    if (drag != null && drag.step.touches(file)) {
      commitGesture();
    }
    Content was = workspace().content(file);
    if ((isInHistory(file) || workspace().isUnsaved(file)) && !Content.same(was, content)) {
      push(new Step(verb + " " + file.getFileName(), List.of(new Step.Change(file, was, content))));
    }
    workspace.set(
        workspace().withDisk(file, change.now()).withPresent(file, content).withReferencedFiles());
  }

  private boolean isInHistory(Path file) {
    return Stream.concat(done.stream(), undone.stream()).anyMatch(step -> step.touches(file));
  }

  private void commitGesture() {
    if (drag != null) {
      drag.commit();
    }
  }

  private void push(Step step) {
    if (!step.changes().isEmpty()) {
      done.push(step);
      undone.clear();
    }
  }

  private final class Drag implements Gesture {
    private Step step;

    Drag(Step step) {
      this.step = step;
    }

    @Override
    public void update(UnaryOperator<Workspace> edit) {
      if (isActive()) {
        Workspace start = step.undo(workspace());
        Workspace next;
        try {
          next = edit.apply(start);
        } catch (BadInputException unreadable) {
          // The window already says that the file is read-only.
          cancel();
          return;
        }
        step = Step.between(step.name(), start, next);
        // A mouse reports many moves within one snapped value.
        if (!Step.between("", workspace(), next).changes().isEmpty()) {
          workspace.set(next);
        }
      }
    }

    @Override
    public void commit() {
      if (isActive()) {
        drag = null;
        push(step);
      }
    }

    @Override
    public void cancel() {
      if (isActive()) {
        drag = null;
        workspace.set(step.undo(workspace()));
      }
    }

    @Override
    public boolean isActive() {
      return equals(drag);
    }
  }
}
