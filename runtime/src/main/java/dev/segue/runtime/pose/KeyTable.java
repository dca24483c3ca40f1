package dev.segue.runtime.pose;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tracks that share their key times and interpolation, side by side: one search finds the key for
 * all of them, and a sample reads two neighbouring rows from start to end.
 *
 * <p>A row has five numbers for each rotation (the quaternion, and its {@linkplain Rotations gap}
 * to the next key), and then every other component. A spline has three rows to a key.
 */
final class KeyTable {
  private static final int ROTATION_WIDTH = 5;

  private final Interpolation interpolation;
  private final float[] times;
  private final float keysPerSecond;
  private final int[] rotationTargets;
  private final int[] linearTargets;
  private final int rowLength;
  private final float[] rows;

  /** Takes tracks with equal times and interpolation. */
  KeyTable(Skeleton skeleton, List<Track> tracks) {
    interpolation = tracks.get(0).interpolation();
    times = tracks.get(0).times();
    float span = times[times.length - 1] - times[0];
    keysPerSecond = span > 0 ? (times.length - 1) / span : 0;
    List<Track> rotations = tracks.stream().filter(t -> t.channel() == Channel.ROTATION).toList();
    List<Track> others = tracks.stream().filter(t -> t.channel() != Channel.ROTATION).toList();
    rotationTargets = rotations.stream().mapToInt(t -> skeleton.rotationAt(t.joint())).toArray();
    IntStream.Builder targets = IntStream.builder();
    for (Track track : others) {
      int start = skeleton.offsetOf(track.joint(), track.channel());
      IntStream.range(start, start + track.width()).forEach(targets);
    }
    linearTargets = targets.build().toArray();
    rowLength = ROTATION_WIDTH * rotationTargets.length + linearTargets.length;
    rows = new float[Math.multiplyExact(rowLength, times.length * interpolation.valuesPerKey())];
    int column = 0;
    for (Track track : rotations) {
      fillColumn(track, column);
      if (interpolation != Interpolation.CUBIC_SPLINE) {
        alignRotations(column);
      }
      column += ROTATION_WIDTH;
    }
    for (Track track : others) {
      fillColumn(track, column);
      column += track.width();
    }
  }

  /** Writes every track's value into a pose's array. Times outside the keys are clamped. */
  void sample(float seconds, float[] pose) {
    sample(seconds, pose, 0, rotationTargets.length, 0, linearTargets.length);
  }

  /** Writes only the values whose place in the array is from {@code start} up to {@code end}. */
  void sampleRange(float seconds, float[] pose, int start, int end) {
    sample(
        seconds,
        pose,
        firstAtLeast(rotationTargets, start),
        firstAtLeast(rotationTargets, end),
        firstAtLeast(linearTargets, start),
        firstAtLeast(linearTargets, end));
  }

  private void sample(
      float seconds, float[] pose, int rotationFrom, int rotationTo, int linearFrom, int linearTo) {
    int key = keyAt(seconds);
    boolean between = key + 1 < times.length && seconds > times[key];
    float span = between ? times[key + 1] - times[key] : 0;
    float t = between ? (seconds - times[key]) / span : 0;
    if (interpolation == Interpolation.CUBIC_SPLINE) {
      int row = (3 * key + 1) * rowLength;
      int next = between ? row + 3 * rowLength : row;
      for (int i = rotationFrom; i < rotationTo; i++) {
        for (int c = 0; c < 4; c++) {
          int column = ROTATION_WIDTH * i + c;
          pose[rotationTargets[i] + c] = spline(row + column, next + column, t, span);
        }
        Rotations.normalize(pose, rotationTargets[i]);
      }
      for (int i = linearFrom; i < linearTo; i++) {
        int column = ROTATION_WIDTH * rotationTargets.length + i;
        pose[linearTargets[i]] = spline(row + column, next + column, t, span);
      }
    } else if (between && interpolation == Interpolation.LINEAR) {
      slerp(key * rowLength, t, pose, rotationFrom, rotationTo);
      int row = key * rowLength + ROTATION_WIDTH * rotationTargets.length;
      for (int i = linearFrom; i < linearTo; i++) {
        float from = rows[row + i];
        pose[linearTargets[i]] = from + t * (rows[row + rowLength + i] - from);
      }
    } else {
      copyRow(key * rowLength, pose, rotationFrom, rotationTo, linearFrom, linearTo);
    }
  }

  private void copyRow(
      int row, float[] pose, int rotationFrom, int rotationTo, int linearFrom, int linearTo) {
    for (int i = rotationFrom; i < rotationTo; i++) {
      int from = row + ROTATION_WIDTH * i;
      int to = rotationTargets[i];
      pose[to] = rows[from];
      pose[to + 1] = rows[from + 1];
      pose[to + 2] = rows[from + 2];
      pose[to + 3] = rows[from + 3];
    }
    int linearRow = row + ROTATION_WIDTH * rotationTargets.length;
    for (int i = linearFrom; i < linearTo; i++) {
      pose[linearTargets[i]] = rows[linearRow + i];
    }
  }

  private void slerp(int row, float t, float[] pose, int first, int end) {
    float s = 1 - t;
    float s1 = Rotations.nextCoefficient(s, s, 1);
    float s2 = Rotations.nextCoefficient(s1, s, 2);
    float t1 = Rotations.nextCoefficient(t, t, 1);
    float t2 = Rotations.nextCoefficient(t1, t, 2);
    for (int i = first; i < end; i++) {
      int from = row + ROTATION_WIDTH * i;
      int to = from + rowLength;
      float gap = rows[from + 4];
      float a;
      float b;
      if (gap <= Rotations.KEY_GAP) {
        a = s + gap * (s1 + gap * s2);
        b = t + gap * (t1 + gap * t2);
      } else {
        a = Rotations.weight(s, gap);
        b = Rotations.weight(t, gap);
      }
      int at = rotationTargets[i];
      pose[at] = a * rows[from] + b * rows[to];
      pose[at + 1] = a * rows[from + 1] + b * rows[to + 1];
      pose[at + 2] = a * rows[from + 2] + b * rows[to + 2];
      pose[at + 3] = a * rows[from + 3] + b * rows[to + 3];
    }
  }

  /** The tangents that matter lie in the row after {@code from} and the row before {@code to}. */
  private float spline(int from, int to, float t, float span) {
    float s = 1 - t;
    float arrived = t * t * (3 - 2 * t);
    return rows[from]
        + arrived * (rows[to] - rows[from])
        + span * t * s * (s * rows[from + rowLength] - t * rows[to - rowLength]);
  }

  /** The last key at or before a time, or the first. Evenly spaced keys need no search. */
  private int keyAt(float seconds) {
    int last = times.length - 1;
    int guess = Math.max(0, Math.min(last, (int) ((seconds - times[0]) * keysPerSecond)));
    if (times[guess] <= seconds && (guess == last || seconds < times[guess + 1])) {
      return guess;
    }
    int low = 0;
    int high = last;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (times[middle] <= seconds) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  private static int firstAtLeast(int[] sorted, int value) {
    int found = Arrays.binarySearch(sorted, value);
    return found >= 0 ? found : -found - 1;
  }

  private void fillColumn(Track track, int column) {
    int width = track.width();
    for (int row = 0; row * width < track.values().length; row++) {
      System.arraycopy(track.values(), row * width, rows, row * rowLength + column, width);
    }
  }

  /** Puts each key in the half of the sphere of the one before, so sampling needs no sign test. */
  private void alignRotations(int column) {
    Rotations.normalize(rows, column);
    for (int at = column + rowLength; at < rows.length; at += rowLength) {
      Rotations.normalize(rows, at);
      float dot = Rotations.dot(rows, at - rowLength, rows, at);
      for (int c = 0; dot < 0 && c < 4; c++) {
        rows[at + c] = -rows[at + c];
      }
      rows[at - rowLength + 4] = Math.max(0, 1 - Math.abs(dot));
    }
  }
}
