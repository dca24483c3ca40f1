package dev.segue.editor.workbench;

import dev.segue.model.trace.FrameClock;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;

/** Tells, on each frame that is drawn while something plays, how many nanoseconds have passed. */
final class Ticker extends AnimationTimer {
  /** Longer gaps are a stalled or sleeping machine, not time to be played. */
  private static final long LONGEST_STEP = FrameClock.SECOND / 4;

  private final LongConsumer advance;
  private long lastPulse;

  Ticker(LongConsumer advance) {
    this.advance = advance;
  }

  void setRunning(boolean running) {
    lastPulse = 0;
    if (running) {
      start();
    } else {
      stop();
    }
  }

  @Override
  public void handle(long now) {
    long step = lastPulse == 0 ? 0 : Math.min(now - lastPulse, LONGEST_STEP);
    lastPulse = now;
    advance.accept(step);
  }
}
