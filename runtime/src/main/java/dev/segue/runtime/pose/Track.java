package dev.segue.runtime.pose;

/**
 * The keys of one channel of one joint. The arrays are shared, and must not be changed.
 *
 * @param times seconds, never falling; at least one
 * @param values the keys' components, key after key
 */
public record Track(
    int joint, Channel channel, Interpolation interpolation, float[] times, float[] values) {

  public Track {
    if (times.length == 0 || values.length % (times.length * interpolation.valuesPerKey()) != 0) {
      throw new IllegalArgumentException(
          values.length + " numbers do not make " + times.length + " keys");
    }
  }

  /** A track with linear interpolation. */
  public static Track linear(int joint, Channel channel, float[] times, float... values) {
    return new Track(joint, channel, Interpolation.LINEAR, times, values);
  }

  /** The same keys on another joint. */
  public Track onJoint(int other) {
    return new Track(other, channel, interpolation, times, values);
  }

  /** How many components one value has. */
  public int width() {
    return values.length / (times.length * interpolation.valuesPerKey());
  }

  /** Where a key's value starts in {@link #values}. */
  int valueAt(int key) {
    return (interpolation == Interpolation.CUBIC_SPLINE ? 3 * key + 1 : key) * width();
  }
}
