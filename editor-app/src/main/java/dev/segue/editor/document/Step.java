package dev.segue.editor.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One entry of the undo stack: what each file held before and after. Null is no file. */
record Step(String name, List<Change> changes) {
  record Change(Path file, @Nullable Content before, @Nullable Content after) {}

  static Step between(String name, Workspace before, Workspace after) {
    List<Change> changes = new ArrayList<>();
    for (Path file : after.knownFiles()) {
      // An edit may have read a file for the first time, which is no change.
      Content was = before.knows(file) ? before.content(file) : after.savedContent(file);
      if (!Content.same(was, after.content(file))) {
        changes.add(new Change(file, was, after.content(file)));
      }
    }
    for (Path file : before.knownFiles()) {
      if (!after.knows(file)) {
        changes.add(new Change(file, before.content(file), null));
      }
    }
    return new Step(name, changes);
  }

  boolean touches(Path file) {
    return changes.stream().anyMatch(change -> change.file().equals(file));
  }

  Workspace redo(Workspace workspace) {
    return apply(workspace, Change::after);
  }

  Workspace undo(Workspace workspace) {
    return apply(workspace, Change::before);
  }

  private Workspace apply(Workspace workspace, Function<Change, @Nullable Content> side) {
    Workspace next = workspace;
    for (Change change : changes) {
      next = next.withPresent(change.file(), side.apply(change));
    }
    return next;
  }
}
