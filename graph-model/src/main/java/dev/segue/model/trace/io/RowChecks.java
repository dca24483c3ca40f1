package dev.segue.model.trace.io;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The rules that span rows: time order, the limits, and rows that no frame will see. */
final class RowChecks {
  private static final int MOST_TRACKED = 1024;

  private record Asked(String dimension, String tag, int line) {}

  private final Path file;
  private final TraceHeader header;
  private final @Nullable FrameClock clock;
  private final Tally tally;
  private final long lastFrame;
  private final Map<String, String> seen = new HashMap<>();
  private final List<Asked> askedOnFrame = new ArrayList<>();
  private final Map<String, String> keys = new HashMap<>();
  private long firstTime;
  private long lastTime = -1;
  private long frame;
  private int rows;

  RowChecks(Path file, int headerLine, TraceHeader header, Tally tally) {
    this.file = file;
    this.header = header;
    this.tally = tally;
    clock = header.isRecorded() ? null : header.clock();
    Long duration = header.duration();
    if (clock != null && duration != null) {
      checkLength(headerLine, duration, clock.frameAt(header.start() + duration));
    }
    lastFrame = clock != null && duration != null ? header.lastFrame(0) : Long.MAX_VALUE;
  }

  void check(TraceRow row) {
    if (row.t() < lastTime) {
      throw new BadInputException(
          file,
          row.line(),
          "Time runs backwards, from %s s to %s s."
              .formatted(TraceTimes.format(lastTime), TraceTimes.format(row.t())),
          "Put the rows in time order.");
    }
    if (rows++ == 0) {
      firstTime = clock == null ? row.t() : header.start();
    }
    lastTime = row.t();
    long rowFrame = clock == null ? 0 : clock.frameAt(row.t());
    if (rowFrame > lastFrame) {
      checkLength(row.line(), 0, rows - 1);
      warn(
          row.line(),
          "This row comes after the trace's duration, so it never applies.",
          "Raise \"duration\" in the header, or remove it.");
      return;
    }
    checkLength(row.line(), row.t() - firstTime, Math.max(rowFrame, rows - 1));
    if (clock != null) {
      noteTags(row, rowFrame);
    }
  }

  /** Call after the last row. */
  void finish() {
    endFrame();
    if (rows == 0 && header.duration() == null) {
      warn(0, "This trace has a header, but no rows.", "Check that it was written whole.");
    }
  }

  private void checkLength(int line, long length, long frames) {
    if (length <= Trace.MAX_LENGTH && frames <= Trace.MAX_FRAMES) {
      return;
    }
    String limit = length > Trace.MAX_LENGTH ? "24 hours" : "20 million frames";
    String remedy =
        rows == 1 && clock != null
            ? "If it begins late, give that time as \"start\" in the header."
            : "Check that its times are seconds, or split it.";
    throw new BadInputException(
        file, line, "The trace is past the limit of " + limit + ".", remedy);
  }

  private void noteTags(TraceRow row, long rowFrame) {
    if (rowFrame != frame || askedOnFrame.size() > MOST_TRACKED) {
      endFrame();
      frame = rowFrame;
    }
    row.set().forEach((name, tag) -> askedOnFrame.add(new Asked(name, tag, row.line())));
  }

  private void endFrame() {
    boolean oneRow =
        askedOnFrame.isEmpty()
            || askedOnFrame.get(0).line() == askedOnFrame.get(askedOnFrame.size() - 1).line();
    if (!oneRow) {
      warnOfUnseenTags();
    }
    if (seen.size() > MOST_TRACKED) {
      seen.clear();
    }
    askedOnFrame.forEach(asked -> seen.put(key(asked), asked.tag()));
    askedOnFrame.clear();
  }

  private void warnOfUnseenTags() {
    Map<String, String> result = new HashMap<>();
    askedOnFrame.forEach(asked -> result.put(key(asked), asked.tag()));
    Map<String, String> before = new HashMap<>(seen);
    for (Asked asked : askedOnFrame) {
      String previous = before.put(key(asked), asked.tag());
      if (!asked.tag().isBlank()
          && !Names.same(asked.tag(), "none")
          && !Names.same(asked.tag(), result.getOrDefault(key(asked), ""))
          && !Names.same(asked.tag(), seen.getOrDefault(key(asked), ""))
          && (previous == null || !Names.same(asked.tag(), previous))) {
        warn(
            asked.line(),
            Names.quote(asked.dimension().strip() + "." + asked.tag().strip())
                + " is set for less than a frame, so it is never seen.",
            "Keep it for a whole frame, or raise the rate.");
      }
    }
  }

  private String key(Asked asked) {
    if (keys.size() > MOST_TRACKED) {
      keys.clear();
    }
    return keys.computeIfAbsent(asked.dimension(), Names::key);
  }

  private void warn(int line, String message, String remedy) {
    tally.add(message, () -> Finding.warning(file, line, message, remedy));
  }
}
