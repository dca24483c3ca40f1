package dev.segue.model.trace;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;

/** Frames at a fixed rate. The arithmetic is exact, and takes 59.94 as that decimal number. */
public final class FrameClock {
  /** Nanoseconds in a second. */
  public static final long SECOND = 1_000_000_000L;

  /** The lowest rate, in Hz. */
  public static final double MIN_RATE = 1;

  /** The highest rate, in Hz. */
  public static final double MAX_RATE = 1000;

  private static final BigDecimal HALF = new BigDecimal("0.5");

  private final double rate;
  private final double period;
  private final long start;
  private final BigDecimal framesPerNanosecond;
  private final long periodNumerator;
  private final long periodDenominator;

  /** Frame 0 is at {@code start} nanoseconds. Refuses a rate outside 1 to 1,000 Hz. */
  public FrameClock(double rate, long start) {
    if (!(rate >= MIN_RATE && rate <= MAX_RATE)) {
      throw new IllegalArgumentException("A rate is 1 to 1,000 Hz, not " + rate + ".");
    }
    this.rate = rate;
    this.start = start;
    period = SECOND / rate;
    BigDecimal decimal = BigDecimal.valueOf(rate);
    framesPerNanosecond = decimal.movePointLeft(9);
    periodNumerator = BigInteger.TEN.pow(9 + decimal.scale()).longValue();
    periodDenominator = decimal.unscaledValue().longValueExact();
  }

  /** Frames a second. */
  public double rate() {
    return rate;
  }

  /** The time of frame 0. */
  public long start() {
    return start;
  }

  /** The time of a frame: {@code start + round(frame × 10⁹ ÷ rate)}. It allocates nothing. */
  public long timeOf(long frame) {
    long estimate = (long) (frame * period + 0.5);
    // The products may wrap, but their difference is small, and so exact.
    long error = 2 * (frame * periodNumerator - estimate * periodDenominator) + periodDenominator;
    boolean isRight = error >= 0 && error < 2 * periodDenominator;
    return start + estimate + (isRight ? 0 : Math.floorDiv(error, 2 * periodDenominator));
  }

  /** The frame nearest to a time, where a half rounds up. Times before the start give 0. */
  public long frameAt(long time) {
    if (time <= start) {
      return 0;
    }
    double frames = (time - start) * rate / 1e9;
    if (frames < 1e9 && Math.abs(frames - Math.floor(frames) - 0.5) > 1e-5) {
      return Math.round(frames);
    }
    return BigDecimal.valueOf(time - start)
        .multiply(framesPerNanosecond)
        .add(HALF)
        .setScale(0, RoundingMode.FLOOR)
        .longValue();
  }
}
