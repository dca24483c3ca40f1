package dev.segue.runtime.pose;

import java.util.BitSet;
import java.util.stream.IntStream;

/** The joints that a layer moves. Immutable. */
public final class JointMask {
  /** Every joint of any skeleton. */
  public static final JointMask ALL = new JointMask(new BitSet(), new int[0]);

  private final BitSet excluded;

  /** Pairs of start and length: the stretches of a pose's array that are in the mask. */
  private final int[] runs;

  private JointMask(BitSet excluded, int[] runs) {
    this.excluded = excluded;
    this.runs = runs;
  }

  /** These joints, each with all below it. */
  public static JointMask below(Skeleton skeleton, int... joints) {
    BitSet excluded = new BitSet();
    excluded.set(0, skeleton.jointCount());
    for (int joint : joints) {
      excluded.clear(joint);
    }
    BitSet numbers = new BitSet();
    for (int joint = 0; joint < skeleton.jointCount(); joint++) {
      int parent = skeleton.parent(joint);
      if (!excluded.get(joint) || (parent != Skeleton.NONE && !excluded.get(parent))) {
        excluded.clear(joint);
        for (Channel channel : Channel.values()) {
          int start = skeleton.offsetOf(joint, channel);
          numbers.set(start, start + skeleton.widthOf(joint, channel));
        }
      }
    }
    return excluded.isEmpty() ? ALL : new JointMask(excluded, runsOf(numbers));
  }

  public boolean contains(int joint) {
    return !excluded.get(joint);
  }

  public boolean containsAll() {
    return excluded.isEmpty();
  }

  /** Copies the joints that are in the mask from one pose's array to another's. */
  void copy(Skeleton skeleton, float[] from, float[] to) {
    if (containsAll()) {
      PoseArrays.copy(skeleton, from, to);
    }
    for (int run = 0; run < runs.length; run += 2) {
      System.arraycopy(from, runs[run], to, runs[run], runs[run + 1]);
    }
  }

  private static int[] runsOf(BitSet numbers) {
    IntStream.Builder runs = IntStream.builder();
    int start = numbers.nextSetBit(0);
    while (start >= 0) {
      int end = numbers.nextClearBit(start);
      runs.add(start).add(end - start);
      start = numbers.nextSetBit(end);
    }
    return runs.build().toArray();
  }
}
