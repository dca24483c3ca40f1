package dev.segue.editor.review.qa;

import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import dev.segue.runtime.recording.TraceNotes;
import dev.segue.tools.replay.Ordered;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** Adding, changing and visiting notes. */
final class NoteActions {
  private final Workbench workbench;
  private final Reviewer reviewer;
  private final Node owner;

  NoteActions(Workbench workbench, Reviewer reviewer, Node owner) {
    this.workbench = workbench;
    this.reviewer = reviewer;
    this.owner = owner;
  }

  void install() {
    ActionGroup actions = workbench.actions(MenuName.TRACE, "Notes");
    BooleanSupplier hasFrames = () -> workbench.traces().trace().frameCount() > 0;
    actions
        .addWhileOpen("Note at the playhead…", () -> edit(workbench.transport().frame()), hasFrames)
        .keys("N");
    actions.add("Next note", this::visitNext).keys("Shift+N").enabledIf(() -> !notes().isEmpty());
  }

  List<TimelineLane> lanes() {
    return notes().isEmpty()
        ? List.of()
        : List.of(new NotesLane(notes(), this::edit, frame -> set(frame, "")));
  }

  private List<TraceNotes.Note> notes() {
    return reviewer.review().notes();
  }

  private void visitNext() {
    int next = Ordered.firstAfter(notes(), TraceNotes.Note::frame, workbench.transport().frame());
    TraceNotes.Note note = notes().get(next % notes().size());
    workbench.transport().pauseAt(note.frame());
    workbench.notices().info(note.text());
  }

  private void edit(int frame) {
    workbench.transport().playing().set(false);
    String old =
        notes().stream()
            .filter(note -> note.frame() == frame)
            .map(TraceNotes.Note::text)
            .collect(Collectors.joining(" "));
    TextField field = new TextField(old);
    field.setPrefColumnCount(36);
    field.setPromptText("What looks wrong here?");
    Platform.runLater(field::requestFocus);
    if (Dialogs.confirm(
            owner, "Note on frame " + frame, new VBox(field), old.isEmpty() ? "Add" : "Change")
        && !field.getText().strip().equals(old)) {
      set(frame, field.getText());
    }
  }

  private void set(int frame, String text) {
    Trace noted = TraceNotes.with(workbench.traces().trace(), frame, text);
    Path file = workbench.editableTrace();
    workbench.edit(
        text.isBlank() ? "Delete note" : "Note", workspace -> workspace.withTrace(file, noted));
    workbench.replay().whenReady(() -> workbench.transport().seek(frame));
  }
}
