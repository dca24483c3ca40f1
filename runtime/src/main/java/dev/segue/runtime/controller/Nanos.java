package dev.segue.runtime.controller;

/** The controller's time: whole nanoseconds. */
public final class Nanos {
  public static final double PER_SECOND = 1e9;

  /**
   * A deadline this near counts as reached, so that a hold typed as 0.017 s is one frame at 60 Hz.
   */
  public static final long SLACK = 400_000;

  private Nanos() {}

  public static long of(double seconds) {
    return Math.round(seconds * PER_SECOND);
  }

  public static double toSeconds(long nanos) {
    return nanos / PER_SECOND;
  }

  /** Whether a deadline is still ahead. */
  public static boolean remains(long left) {
    return left > SLACK;
  }

  /** Saturates, so that a huge step cannot turn time negative. */
  public static long plus(long elapsed, long step) {
    long sum = elapsed + step;
    return sum < 0 || sum > Long.MAX_VALUE - SLACK ? Long.MAX_VALUE - SLACK : sum;
  }
}
