package dev.segue.model.trace;

import java.util.List;
import java.util.regex.Pattern;

/**
 * What a game asked for over time. It holds inputs, so it can be run again after any edit.
 *
 * @param header the clock, and where the trace came from
 * @param rows in time order
 */
@TraceRecord
public record Trace(TraceHeader header, List<TraceRow> rows) implements TraceBuilder.With {

  /** A trace at 60 Hz with no rows. */
  public static final Trace DEFAULT = new Trace(TraceHeader.DEFAULT, List.of());

  /** The longest trace, 24 hours, in nanoseconds. */
  public static final long MAX_LENGTH = 86_400 * FrameClock.SECOND;

  /** The most frames in a trace, and the most rows. */
  public static final int MAX_FRAMES = 20_000_000;

  /** How the name of a trace's file can end, in any of its forms. */
  public static final Pattern FILE_ENDING =
      Pattern.compile("(?i)(\\.trace)?\\.(jsonl|ndjson|csv|tsv)(\\.gz)?$");

  /** Copies the rows. */
  public Trace {
    rows = List.copyOf(rows);
  }

  /** Starts from {@link #DEFAULT}. */
  public static TraceBuilder builder() {
    return DEFAULT.with();
  }

  /** The number of frames that a replay runs. */
  public int frameCount() {
    if (header.isRecorded()) {
      return rows.size();
    }
    long lastRowTime = rows.isEmpty() ? header.start() : rows.get(rows.size() - 1).t();
    return Math.toIntExact(header.lastFrame(lastRowTime) + 1);
  }

  /** Leaves out the rows, of which there may be millions. */
  @Override
  public String toString() {
    return "Trace[" + header + ", " + (rows.size() > 50 ? rows.size() + " rows" : rows) + "]";
  }
}
