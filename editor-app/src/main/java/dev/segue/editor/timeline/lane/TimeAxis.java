package dev.segue.editor.timeline.lane;

import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.TraceScene;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Objects;

/**
 * The stretch of a trace that is in view. Times are nanoseconds on the trace's clock, and x counts
 * pixels from where the lanes begin.
 *
 * @param start the first frame of the trace or of its scene, as {@code end} is the last
 * @param left the time at x = 0
 * @param length the time across the whole width
 */
public record TimeAxis(long start, long end, long left, long length, double width) {
  private static final long SHORTEST = FrameClock.SECOND / 20;

  /** Keeps the view within the trace. */
  public TimeAxis {
    end = Math.max(end, start + SHORTEST);
    length = Math.max(SHORTEST, Math.min(length, end - start));
    left = Math.max(start, Math.min(left, end - length));
    width = Math.max(1, width);
  }

  /** All of a trace. */
  public static TimeAxis of(Timeline timeline, double width) {
    long start = timeline.timeOf(0);
    return new TimeAxis(
        start,
        timeline.timeOf(Math.max(0, timeline.frameCount() - 1)),
        start,
        Long.MAX_VALUE,
        width);
  }

  /** All of this, and of the time in which any character of a scene is there. */
  public TimeAxis including(TraceScene scene) {
    long first = start;
    long last = end;
    for (TraceScene.Member member : scene.members()) {
      TraceHeader header = member.trace().header();
      List<TraceRow> rows = member.trace().rows();
      first = Math.min(first, header.isRecorded() ? rows.get(0).t() : header.start());
      last =
          Math.max(
              last,
              header.isRecorded()
                  ? rows.get(rows.size() - 1).t()
                  : header.start() + Objects.requireNonNull(header.duration()));
    }
    return new TimeAxis(first, last, first, Long.MAX_VALUE, width);
  }

  public double x(long time) {
    return (time - left) * width / length;
  }

  public long timeAt(double x) {
    return left + Math.round(x * length / width);
  }

  public long right() {
    return left + length;
  }

  public boolean showsAll() {
    return length == end - start;
  }

  public boolean shows(long time) {
    return time >= left && time <= right();
  }

  public TimeAxis showing(long newLeft, long newLength) {
    return new TimeAxis(start, end, newLeft, newLength, width);
  }

  public TimeAxis withWidth(double newWidth) {
    return new TimeAxis(start, end, left, length, newWidth);
  }

  /** Magnifies by a factor, and keeps the time under x where it is. */
  public TimeAxis zoomed(double factor, double x) {
    long newLength = showing(left, Math.round(length / factor)).length();
    return showing(timeAt(x) - Math.round(x * newLength / width), newLength);
  }

  /** Looks later by some pixels. */
  public TimeAxis panned(double pixels) {
    return showing(timeAt(pixels), length);
  }

  /** Turns the page if a time is out of view. */
  public TimeAxis revealing(long time) {
    return shows(time) ? this : showing(time - length / 10, length);
  }
}
