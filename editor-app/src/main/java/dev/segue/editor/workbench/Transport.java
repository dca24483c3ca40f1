package dev.segue.editor.workbench;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import org.jspecify.annotations.Nullable;

/** The playhead, and its motion in real time. It stands on whole frames. */
public final class Transport {
  /** The frames that the playhead moves over. Times are nanoseconds. */
  interface Frames {
    int count();

    long timeOf(int frame);
  }

  private final ReadOnlyIntegerWrapper frame = new ReadOnlyIntegerWrapper();
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private final BooleanProperty looping = new SimpleBooleanProperty(true);
  private final DoubleProperty speed = new SimpleDoubleProperty(1);
  private Frames frames;
  private @Nullable Runnable grow;
  private long time;

  Transport(Frames frames) {
    this.frames = frames;
    time = frames.timeOf(0);
    Ticker ticker = new Ticker(nanos -> advance(Math.round(nanos * speed.get())));
    playing.addListener(
        (property, before, on) -> {
          if (on && grow == null && frame() == lastFrame()) {
            seek(0);
          }
          ticker.setRunning(on);
        });
  }

  public int frame() {
    return frame.get();
  }

  public ReadOnlyIntegerProperty frameProperty() {
    return frame.getReadOnlyProperty();
  }

  public int lastFrame() {
    return Math.max(0, frames.count() - 1);
  }

  public BooleanProperty playing() {
    return playing;
  }

  public BooleanProperty looping() {
    return looping;
  }

  /** 1 is real time. */
  public DoubleProperty speed() {
    return speed;
  }

  /** Moves to the nearest frame that exists, and plays on from there if it was playing. */
  public void seek(int target) {
    int clamped = Math.max(0, Math.min(target, lastFrame()));
    time = frames.timeOf(clamped);
    frame.set(clamped);
  }

  /** Pauses, and moves by some frames. */
  public void step(int by) {
    pauseAt(frame() + by);
  }

  public void pauseAt(int target) {
    playing.set(false);
    seek(target);
  }

  /**
   * For a live trace: at the last frame the playhead calls {@code grow}, which may play a longer
   * trace, and otherwise waits there. It lasts until another source plays, so call it after {@link
   * OpenTrace#playMadeUp}.
   */
  public void waitAtEnd(Runnable grow) {
    this.grow = grow;
  }

  /** Takes the frames of the same source after an edit, or those of another from their start. */
  void setFrames(Frames next, boolean sameSource) {
    long sinceFrame = time - frames.timeOf(Math.min(frame(), lastFrame()));
    frames = next;
    int kept = sameSource ? Math.min(frame(), lastFrame()) : 0;
    time = frames.timeOf(kept) + (sameSource ? sinceFrame : 0);
    frame.set(kept);
  }

  void stopWaitingAtEnd() {
    grow = null;
  }

  void advance(long nanos) {
    time += nanos;
    if (grow != null && time > frames.timeOf(lastFrame())) {
      grow.run();
    }
    long end = frames.timeOf(lastFrame());
    if (time > end && grow == null && looping.get() && frame() == lastFrame()) {
      seek(0);
      return;
    }
    int next = frame();
    while (next < lastFrame() && frames.timeOf(next + 1) <= time) {
      next++;
    }
    frame.set(next);
    if (time > end) {
      time = end;
      playing.set(playing.get() && (grow != null || looping.get()));
    }
  }
}
