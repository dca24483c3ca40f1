package dev.segue.tools.compare;

import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.io.BaselineReader;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.recording.FrameFeed;
import dev.segue.tools.replay.ReplayEvent;
import org.jspecify.annotations.Nullable;

/** Passes a trace's rows on to a run, and reads the expected events at that run's pace. */
final class StreamedEvents implements FrameFeed.Rows {
  private final TraceReader reader;
  private final GameEvents game;
  private final @Nullable BaselineReader<ReplayEvent> baseline;
  private @Nullable ReplayEvent ahead;

  /** With no baseline, the events are those that the rows say the game saw. */
  StreamedEvents(TraceReader reader, @Nullable BaselineReader<ReplayEvent> baseline) {
    this.reader = reader;
    this.baseline = baseline;
    game = new GameEvents(reader.header());
  }

  @Override
  public @Nullable TraceRow get(int index) {
    return nextRow();
  }

  void giveUpTo(int frame, EventAligner aligner) {
    for (ReplayEvent event = peek(); event != null && event.frame() <= frame; event = peek()) {
      aligner.expect(event);
      ahead = null;
    }
  }

  /** Rows past the trace's duration never play, but their faults and events still count. */
  void giveRest(EventAligner aligner) {
    do {
      giveUpTo(Integer.MAX_VALUE, aligner);
    } while (nextRow() != null);
  }

  Verdict.Reference reference() {
    if (baseline != null) {
      return Verdict.Reference.BASELINE;
    }
    return game.isRecorded() ? Verdict.Reference.GAME : Verdict.Reference.NOTHING;
  }

  private @Nullable TraceRow nextRow() {
    TraceRow row = reader.next();
    if (row != null && baseline == null) {
      game.take(row);
    }
    return row;
  }

  private @Nullable ReplayEvent peek() {
    if (ahead == null) {
      ahead = baseline != null ? baseline.next() : game.waiting().poll();
    }
    return ahead;
  }
}
