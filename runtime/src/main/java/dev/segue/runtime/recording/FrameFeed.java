package dev.segue.runtime.recording;

import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.runtime.stepper.FrameInput;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a trace's rows into frames: for each, the step and the input that the rig gets. */
public final class FrameFeed {
  /** Rows in order. A stream can ignore the index; a list needs it to start in the middle. */
  @FunctionalInterface
  public interface Rows {
    /** Null past the end. */
    @Nullable TraceRow get(int index);

    static Rows of(List<TraceRow> rows) {
      return index -> index < rows.size() ? rows.get(index) : null;
    }
  }

  /** Where a feed stood after a frame. */
  public record Position(int frame, long time, long step, int nextRow, FrameInput input) {}

  private final TraceHeader header;
  private final @Nullable FrameClock clock;
  private final Rows rows;
  private final TraceBinder binder;
  private final FrameInput input;
  private int frame = -1;
  private long time;
  private long step;
  private int nextRow = -1;
  private @Nullable TraceRow pending;
  private long pendingFrame;

  private long lastFrame;

  /** A feed before its first frame. */
  public FrameFeed(TraceHeader header, Rows rows, TraceBinder binder) {
    this.header = header;
    this.rows = rows;
    this.binder = binder;
    clock = header.isRecorded() ? null : header.clock();
    lastFrame = clock == null ? 0 : header.lastFrame(header.start());
    input = new FrameInput(binder.schema());
  }

  /** Moves to the next frame; false after the last. */
  public boolean next() {
    if (nextRow < 0) {
      fetch(0, header.start());
    }
    if (clock == null ? pending == null : frame >= lastFrame) {
      return false;
    }
    frame++;
    long now = clock != null ? clock.timeOf(frame) : Objects.requireNonNull(pending).t();
    step = frame > 0 ? now - time : firstStep(now);
    time = now;
    input.beginFrame();

    while (pending != null && pendingFrame <= frame) {
      TraceRow row = pending;
      binder.apply(row, input);
      input.takeMotionAndValues(row);

      fetch(nextRow + 1, row.t());
    }
    return true;
  }

  public int frame() {
    return frame;
  }

  /** This frame's time on the trace's own clock. */
  public long time() {
    return time;
  }

  /** Nanoseconds since the frame before. */
  public long step() {
    return step;
  }

  public FrameInput input() {
    return input;
  }

  public Position position() {
    return new Position(frame, time, step, nextRow, input.copy());
  }

  public void moveTo(Position position) {
    frame = position.frame();
    time = position.time();
    step = position.step();
    input.copyFrom(position.input());
    TraceRow before = position.nextRow() > 0 ? rows.get(position.nextRow() - 1) : null;

    fetch(position.nextRow(), before == null ? header.start() : before.t());
  }

  /**
   * A saved state is that at {@code start} in a recording, and one frame before it at a fixed rate.
   */
  private long firstStep(long now) {
    if (header.initial() == null) {
      return 0;
    }
    return clock != null ? clock.timeOf(1) - now : Math.max(0, now - header.start());
  }

  private void fetch(int index, long timeBefore) {
    nextRow = index;
    pending = rows.get(index);
    if (pending != null) {
      pendingFrame = frameOf(index, pending);
    }
    if (clock != null && header.duration() == null) {
      lastFrame = pending != null ? Long.MAX_VALUE : header.lastFrame(timeBefore);
    }
  }

  private long frameOf(int index, TraceRow row) {
    return clock == null ? index : clock.frameAt(row.t());
  }
}
