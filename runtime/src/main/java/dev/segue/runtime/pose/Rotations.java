package dev.segue.runtime.pose;

/**
 * Quaternion arithmetic in flat arrays.
 *
 * <p>A spherical interpolation weighs its ends by sin(tθ) ÷ sin θ. That is a power series in the
 * <em>gap</em>, 1 − cos θ, whose k-th coefficient is the one before it times (k² − t²) ÷ (k(2k +
 * 1)). The coefficients depend on t alone, so a whole pose shares them, and a joint costs a few
 * multiplications: no trigonometry, no square root, and the same bits on every platform.
 */
final class Rotations {
  /** Up to this gap, a turn of 91°, five terms are within 0.002° of the series' sum. */
  private static final float NEAR_GAP = 0.3f;

  /** Up to this gap, a turn of 40° as between neighbouring keys, three terms do better still. */
  static final float KEY_GAP = 0.06f;

  private static final float NEGLIGIBLE = 1e-6f;

  /** What {@link #fingerprint} never gives. */
  static final long MOVING = -1;

  /** Enough for the widest gap, 1, where each term is about half of the last. */
  private static final float[] TERM_SCALES = new float[18];

  static {
    for (int k = 1; k < TERM_SCALES.length; k++) {
      TERM_SCALES[k] = 1f / (k * (2 * k + 1));
    }
  }

  private Rotations() {}

  /** The series' k-th coefficient for a share {@code t}, from the one before it. */
  static float nextCoefficient(float previous, float t, int k) {
    return previous * ((k * k - t * t) * (1f / (k * (2 * k + 1))));
  }

  /** The weight of the end that has a share {@code t}, for any gap from 0 to 1. */
  static float weight(float t, float gap) {
    float term = t;
    float sum = t;
    for (int k = 1; k < TERM_SCALES.length && term > NEGLIGIBLE; k++) {
      term *= (k * k - t * t) * TERM_SCALES[k] * gap;
      sum += term;
    }
    return sum;
  }

  static float dot(float[] a, int aAt, float[] b, int bAt) {
    return (a[aAt] * b[bAt] + a[aAt + 1] * b[bAt + 1])
        + (a[aAt + 2] * b[bAt + 2] + a[aAt + 3] * b[bAt + 3]);
  }

  /** A number that two unit quaternions share only if they are within 0.015° of each other. */
  static long fingerprint(float[] q, int at) {
    long bits = 0;
    for (int i = at; i < at + 4; i++) {
      bits = (bits << 15) | Math.round((q[i] + 1) * 16_383);
    }
    return bits;
  }

  /** Scales to length 1. A quaternion with no length becomes no turn. */
  static void normalize(float[] q, int at) {
    double x = q[at];
    double y = q[at + 1];
    double z = q[at + 2];
    double w = q[at + 3];
    double squared = x * x + y * y + z * z + w * w;
    double scale = squared > 0 ? 1 / Math.sqrt(squared) : 0;
    q[at] = (float) (x * scale);
    q[at + 1] = (float) (y * scale);
    q[at + 2] = (float) (z * scale);
    q[at + 3] = scale == 0 ? 1 : (float) (w * scale);
  }

  /** Sets {@code out} to a × b, or to a⁻¹ × b if {@code sign} is -1. It may be either input. */
  static void multiply(float[] a, float sign, float[] b, float[] out, int at) {
    float ax = sign * a[at];
    float ay = sign * a[at + 1];
    float az = sign * a[at + 2];
    float aw = a[at + 3];
    float bx = b[at];
    float by = b[at + 1];
    float bz = b[at + 2];
    float bw = b[at + 3];
    out[at] = aw * bx + ax * bw + ay * bz - az * by;
    out[at + 1] = aw * by - ax * bz + ay * bw + az * bx;
    out[at + 2] = aw * bz + ax * by - ay * bx + az * bw;
    out[at + 3] = aw * bw - ax * bx - ay * by - az * bz;
  }

  /** Turns the first {@code count} joints of a list a share {@code t} of the short way. */
  static void blend(float[] from, float[] to, int[] joints, int count, float t) {
    float s = 1 - t;
    float s1 = nextCoefficient(s, s, 1);
    float s2 = nextCoefficient(s1, s, 2);
    float s3 = nextCoefficient(s2, s, 3);
    float s4 = nextCoefficient(s3, s, 4);
    float t1 = nextCoefficient(t, t, 1);
    float t2 = nextCoefficient(t1, t, 2);
    float t3 = nextCoefficient(t2, t, 3);
    float t4 = nextCoefficient(t3, t, 4);
    for (int i = 0; i < count; i++) {
      int at = 4 * joints[i];

      float dot = dot(from, at, to, at);
      float gap = 1 - Math.abs(dot);
      float a;
      float b;
      if (gap <= NEAR_GAP) {
        a = s + gap * (s1 + gap * (s2 + gap * (s3 + gap * s4)));
        b = t + gap * (t1 + gap * (t2 + gap * (t3 + gap * t4)));
      } else {
        a = weight(s, gap);
        b = weight(t, gap);
      }
      b = dot < 0 ? -b : b;
      from[at] = a * from[at] + b * to[at];
      from[at + 1] = a * from[at + 1] + b * to[at + 1];
      from[at + 2] = a * from[at + 2] + b * to[at + 2];
      from[at + 3] = a * from[at + 3] + b * to[at + 3];
    }
  }
}
