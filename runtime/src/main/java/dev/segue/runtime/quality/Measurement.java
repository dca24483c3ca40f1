package dev.segue.runtime.quality;

/**
 * One playing of a transition.
 *
 * @param slide millimetres that the worse planted foot travels beyond what it does in the clips
 * @param acceleration the peak of joint acceleration, as a multiple of the clips' own peak
 */
public record Measurement(double slide, double acceleration) {
  /** Viewers notice a slide of about this many millimetres. */
  public static final double NOTICEABLE_SLIDE = 20;

  /** By how much the peak passes the clips' own: 0.5 is half as much again. */
  public double pop() {
    return Math.max(0, acceleration - 1);
  }
}
