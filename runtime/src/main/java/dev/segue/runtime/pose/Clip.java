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
  static final float NOISE = 2e-6f;

  /** A clip with fewer tracks than one to this many joints is not worth a pose of its own. */
  private static final int JOINTS_PER_TRACK = 8;

  private static final float[] ONE_KEY = {0};

  private final Memo memo = new Memo();
  private final String name;
  private final Skeleton skeleton;
  private final List<Track> tracks;
  private final double length;

  /** The pose that sampling starts from: at rest, with the tracks in {@link #baked} applied. */
  private final float[] base;

  /** The tracks whose value is always that of the base. They matter only on top of another pose. */
  private final KeyTable[] baked;

  private final KeyTable[] sampled;

  /**
   * For each joint, a fingerprint of the rotation that the clip holds it at, or {@link
   * Rotations#MOVING}. Empty if the clip has no base of its own.
   */
  final long[] holds;

  /** Outside this stretch of a pose's array, translations, scales and weights stay at rest. */
  final int linearStart;

  final int linearEnd;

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
        byOffset.put(offsetOf(track), track);
      }
      end = Math.max(end, track.times()[track.times().length - 1]);
    }
    this.length = end;
    this.tracks = List.copyOf(byOffset.values());
    boolean ownsBase = (long) this.tracks.size() * JOINTS_PER_TRACK >= skeleton.jointCount();
    List<Track> moving = new ArrayList<>();
    List<Track> still = new ArrayList<>();
    List<Track> away = new ArrayList<>();
    for (Track track : this.tracks) {
      Track simplest = isConstant(track) ? firstKeyOf(track) : track;
      boolean atRest = isAtRest(simplest);
      (atRest || (ownsBase && simplest.times().length == 1) ? still : moving).add(simplest);
      if (!atRest) {
        away.add(simplest);
      }
    }
    sampled = tablesOf(moving);
    baked = tablesOf(still);
    base = ownsBase ? skeleton.rest.clone() : skeleton.rest;
    if (ownsBase) {
      apply(tablesOf(away.stream().filter(track -> track.times().length == 1).toList()), 0, base);
    }
    holds = new long[ownsBase ? skeleton.jointCount() : 0];
    Arrays.setAll(holds, joint -> Rotations.fingerprint(base, skeleton.rotationAt(joint)));
    for (Track track : ownsBase ? moving : List.<Track>of()) {
      if (track.channel() == Channel.ROTATION) {
        holds[track.joint()] = Rotations.MOVING;
      }
    }
    away.removeIf(track -> track.channel() == Channel.ROTATION);
    linearStart = away.stream().mapToInt(this::offsetOf).min().orElse(base.length);
    linearEnd = away.stream().mapToInt(track -> offsetOf(track) + track.width()).max().orElse(0);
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
    int[] namesakes = Namesakes.of(skeleton, target);
    return reboundTo(target, joint -> namesakes[joint]);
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

  /** The seconds before the first key of anything that moves. */
  public double lateStart() {
    return tracks.stream()
        .filter(track -> !isConstant(track))
        .mapToDouble(track -> Math.max(0, track.times()[0]))
        .min()
        .orElse(0);
  }

  /** The same without its late start. */
  public Clip trimmed() {
    float late = (float) lateStart();
    return late == 0
        ? this
        : memo.get(
            Clip.class,
            "trimmed",
            () ->
                new Clip(
                    name,
                    skeleton,
                    tracks.stream()
                        .map(
                            track -> {
                              float[] times = track.times().clone();
                              for (int key = 0; key < times.length; key++) {
                                times[key] = Math.max(0, times[key] - late);
                              }
                              return new Track(
                                  track.joint(),
                                  track.channel(),
                                  track.interpolation(),
                                  times,
                                  track.values());
                            })
                        .toList(),
                    length - late));
  }

  /** Sets the whole pose. What the clip does not drive is at rest. */
  public void sample(double seconds, Pose out) {
    sample((float) seconds, out.values);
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

  /** Sets the whole of a pose's array. */
  void sample(float seconds, float[] pose) {
    PoseArrays.copy(skeleton, base, pose);
    apply(sampled, seconds, pose);
  }

  /** The same for the rotations, and whatever else lies before {@code end}. */
  void sampleUpTo(float seconds, float[] pose, int end) {
    System.arraycopy(base, 0, pose, 0, Math.max(end, skeleton.translationAt(0)));
    apply(sampled, seconds, pose);
  }

  /** Writes every channel that the clip drives over an array that holds any pose. */
  void sampleOver(float seconds, float[] pose) {
    apply(baked, seconds, pose);
    apply(sampled, seconds, pose);
  }

  private static void apply(KeyTable[] tables, float seconds, float[] pose) {
    for (KeyTable table : tables) {
      table.sample(seconds, pose);
    }
  }

  private void sampleRange(float seconds, float[] pose, int start, int width) {
    System.arraycopy(base, start, pose, start, width);
    for (KeyTable table : sampled) {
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

  public static boolean isConstant(Track track) {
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

  private int offsetOf(Track track) {
    return skeleton.offsetOf(track.joint(), track.channel());
  }

  private boolean isAtRest(Track track) {
    int at = offsetOf(track);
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

  public Memo memo() {
    return memo;
  }
}
