package dev.segue.runtime.recording;

import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import java.util.ArrayList;
import java.util.List;

/** Testers' notes, by frame. A note never changes how a trace plays. */
public final class TraceNotes {
  /** A note, and the frame of its row. */
  public record Note(int frame, String text) {}

  private TraceNotes() {}

  /** In frame order. */
  public static List<Note> of(Trace trace) {
    FrameClock clock = trace.header().isRecorded() ? null : trace.header().clock();
    List<Note> notes = new ArrayList<>();
    for (int i = 0; i < trace.rows().size(); i++) {
      TraceRow row = trace.rows().get(i);
      if (row.note() != null) {
        notes.add(new Note(clock == null ? i : (int) clock.frameAt(row.t()), row.note()));
      }
    }
    return notes;
  }

  /** The trace with this as the one note of a frame; blank text removes it. */
  public static Trace with(Trace trace, int frame, String text) {
    String note = text.isBlank() ? null : text.strip();
    List<TraceRow> rows = new ArrayList<>(trace.rows());
    TraceHeader header = trace.header();
    if (header.isRecorded()) {
      rows.set(frame, rows.get(frame).withNote(note));
      return trace.withRows(rows);
    }
    FrameClock clock = header.clock();
    int from = (int) rows.stream().takeWhile(row -> clock.frameAt(row.t()) < frame).count();
    int to = (int) rows.stream().takeWhile(row -> clock.frameAt(row.t()) <= frame).count();
    List<TraceRow> onFrame = rows.subList(from, to);
    onFrame.replaceAll(row -> row.withNote(null));
    onFrame.removeIf(row -> row.equals(TraceRow.DEFAULT.withT(row.t())));
    if (note != null && onFrame.isEmpty()) {
      onFrame.add(TraceRow.DEFAULT.withT(clock.timeOf(frame)));
    }
    if (note != null) {
      onFrame.set(0, onFrame.get(0).withNote(note));
    }
    Trace noted = trace.withRows(rows);
    // With no duration a trace ends a second after its last row, which the note may now be.
    return noted.frameCount() == trace.frameCount()
        ? noted
        : noted.withHeader(
            header.withDuration(clock.timeOf(trace.frameCount() - 1L) - header.start()));
  }

  /** A row with one more note. */
  public static TraceRow adding(TraceRow row, String note) {
    return row.withNote(row.note() == null ? note : row.note() + " " + note);
  }
}
