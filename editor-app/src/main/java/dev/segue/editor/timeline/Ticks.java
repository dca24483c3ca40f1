package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.model.trace.FrameClock;
import dev.segue.runtime.controller.Nanos;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Where the ruler's labels go: at round times, far enough apart for the longest of them. */
final class Ticks {
  record Tick(long time, String label) {}

  private static final long MILLISECOND = 1_000_000;
  private static final long MINUTE = 60 * FrameClock.SECOND;
  private static final long[] STEPS_MS = {
    10,
    20,
    50,
    100,
    200,
    500,
    1000,
    2000,
    5000,
    10_000,
    15_000,
    30_000,
    60_000,
    120_000,
    300_000,
    600_000,
    900_000,
    1_800_000,
    3_600_000,
    7_200_000,
    21_600_000,
    86_400_000
  };

  /** More than any digit of the ruler's font is wide. */
  static final double LETTER = 7.5;

  private static final double GAP = 28;

  private Ticks() {}

  static List<Tick> of(TimeAxis axis) {
    long step = step(axis);
    List<Tick> ticks = new ArrayList<>();
    for (long time = -Math.floorDiv(-axis.left(), step) * step;
        time <= axis.right();
        time += step) {
      ticks.add(new Tick(time, label(time, step)));
    }
    return ticks;
  }

  private static long step(TimeAxis axis) {
    long step = 0;
    for (long milliseconds : STEPS_MS) {
      step = milliseconds * MILLISECOND;
      if (axis.x(axis.left() + step) >= label(axis.right(), step).length() * LETTER + GAP) {
        break;
      }
    }
    return step;
  }

  private static String label(long time, long step) {
    if (step >= MINUTE) {
      long minutes = time / MINUTE;
      return minutes < 60
          ? minutes + " min"
          : String.format(Locale.ROOT, "%d h %02d", minutes / 60, minutes % 60);
    }
    int decimals = step >= FrameClock.SECOND ? 0 : step >= 100 * MILLISECOND ? 1 : 2;
    return String.format(Locale.ROOT, "%." + decimals + "f s", Nanos.toSeconds(time));
  }
}
