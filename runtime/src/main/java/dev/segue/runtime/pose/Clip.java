package dev.segue.runtime.pose;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;

/**
 * An animation bound to a skeleton. Immutable, and shared between characters and threads. Sampling
 * allocates nothing, and clamps its time to the clip's ends.
 */
public final class Clip {
  /** Exporters leave noise of a few last bits on tracks that do not move. */
  private static final float NOISE = 1e-6f;

  private static final float[] ONE_KEY = {0};

  private final String name;
  private final Skeleton skeleton;
  private final List<Track> tracks;
  private final double length;

  /** The tracks that leave the rest pose. */
  private final KeyTable[] moved;

  /** The tracks that stay at rest, which matter only on top of another pose. */
  private final KeyTable[] resting;

  /** A clip as long as its last key's time. Of two tracks for one channel, the later wins. */
  public Clip(String name, Skeleton skeleton, List<Track> tracks) {
    this(name, skeleton, tracks, 0);
  }

  /** A clip that lasts at least {@code length} seconds, even if its keys end sooner. */
  public Clip(String name, Skeleton skeleton, List<Track> tracks, double length) {
    this.name = name;
    this.skeleton = skeleton;
    Map<Integer, Track> byOffset = new TreeMap<>();
    double end = length;
    for (Track track : tracks) {
      if (track.width() != skeleton.widthOf(track.joint(), track.channel())) {
        throw new IllegalArgumentException(
            name + " has " + track.width() + " numbers a key for a " + track.channel());
      }
      if (track.width() > 0) {
        byOffset.put(skeleton.offsetOf(track.joint(), track.channel()), track);
      }
      end = Math.max(end, track.times()[track.times().length - 1]);
    }
    this.length = end;
    this.tracks = List.copyOf(byOffset.values());
    List<Track> moving = new ArrayList<>();
    List<Track> still = new ArrayList<>();
    for (Track track : this.tracks) {
      Track simplest = isConstant(track) ? firstKeyOf(track) : track;
      (isAtRest(simplest) ? still : moving).add(simplest);
    }
    moved = tablesOf(moving);
    resting = tablesOf(still);
  }

  public String name() {
    return name;
  }

  /** The last key's time, in seconds. */
  public double length() {
    return length;
  }

  public Skeleton skeleton() {
    return skeleton;
  }

  /** The keys as they were given. */
  public List<Track> tracks() {
    return tracks;
  }

  /** Whether any track drives this joint. */
  public boolean animates(int joint) {
    return tracks.stream().anyMatch(track -> track.joint() == joint);
  }

  /** The same keys on the joints of the same names. Tracks that find no joint are left out. */
  public Clip reboundTo(Skeleton target) {
    return reboundTo(target, joint -> target.indexOf(skeleton.name(joint)));
  }

  /** The same keys on the joints that {@code targetOf} gives, or {@link Skeleton#NONE} for none. */
  public Clip reboundTo(Skeleton target, IntUnaryOperator targetOf) {
    List<Track> bound = new ArrayList<>();
    for (Track track : tracks) {
      int joint = targetOf.applyAsInt(track.joint());
      if (joint != Skeleton.NONE && target.widthOf(joint, track.channel()) == track.width()) {
        bound.add(track.onJoint(joint));
      }
    }
    return new Clip(name, target, bound, length);
  }

  /** Sets the whole pose. What the clip does not drive is at rest. */
  public void sample(double seconds, Pose out) {
    out.setToRest();
    sampleOverRest((float) seconds, out.values);
  }

  /** Sets one joint's translation, rotation and scale, and leaves the others as they are. */
  public void sampleJoint(double seconds, int joint, Pose out) {
    sampleRange((float) seconds, out.values, skeleton.rotationAt(joint), 4);
    sampleRange((float) seconds, out.values, skeleton.translationAt(joint), 3);
    sampleRange((float) seconds, out.values, skeleton.scaleAt(joint), 3);
  }

  @Override
  public String toString() {
    return name;
  }

  /** Writes the clip over an array that holds the rest pose. */
  void sampleOverRest(float seconds, float[] pose) {
    for (KeyTable table : moved) {
      table.sample(seconds, pose);
    }
  }

  /** Writes every channel that the clip drives over an array that holds any pose. */
  void sampleOver(float seconds, float[] pose) {
    sampleOverRest(seconds, pose);
    for (KeyTable table : resting) {
      table.sample(seconds, pose);
    }
  }

  private void sampleRange(float seconds, float[] pose, int start, int width) {
    System.arraycopy(skeleton.rest, start, pose, start, width);
    for (KeyTable table : moved) {
      table.sampleRange(seconds, pose, start, start + width);
    }
  }

  private record Timing(Interpolation interpolation, FloatBuffer times) {}

  private KeyTable[] tablesOf(List<Track> sorted) {
    Map<Timing, List<Track>> groups = new LinkedHashMap<>();
    for (Track track : sorted) {
      Timing timing = new Timing(track.interpolation(), FloatBuffer.wrap(track.times()));
      groups.computeIfAbsent(timing, unused -> new ArrayList<>()).add(track);
    }
    return groups.values().stream().map(g -> new KeyTable(skeleton, g)).toArray(KeyTable[]::new);
  }

  private static Track firstKeyOf(Track track) {
    int at = track.valueAt(0);
    float[] value = Arrays.copyOfRange(track.values(), at, at + track.width());
    return new Track(track.joint(), track.channel(), Interpolation.STEP, ONE_KEY, value);
  }

  private static boolean isConstant(Track track) {
    if (track.interpolation() == Interpolation.CUBIC_SPLINE) {
      return track.times().length == 1;
    }
    for (int key = 1; key < track.times().length; key++) {
      if (!isNear(track.values(), 0, track.values(), track.valueAt(key), track.width())) {
        return false;
      }
    }
    return true;
  }

  private boolean isAtRest(Track track) {
    int at = skeleton.offsetOf(track.joint(), track.channel());
    return track.times().length == 1 && isNear(skeleton.rest, at, track.values(), 0, track.width());
  }

  private static boolean isNear(float[] a, int aAt, float[] b, int bAt, int width) {
    float size = 0;
    float difference = 0;
    for (int i = 0; i < width; i++) {
      size = Math.max(size, Math.abs(a[aAt + i]));
      difference = Math.max(difference, Math.abs(a[aAt + i] - b[bAt + i]));
    }
    return difference <= NOISE * size;
  }
}
