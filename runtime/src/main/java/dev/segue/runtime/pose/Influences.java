package dev.segue.runtime.pose;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The bones and weights of a geometry's vertices. Vertices that have the same ones form a group,
 * whose matrix is blended once: on rigid parts and along seams, that is most of the work saved.
 */
public final class Influences {
  /** The caller's bones that have any weight. Everything else here counts only these. */
  final int[] usedBones;

  /** Where each group starts in {@link #bones} and {@link #weights}, and then their end. */
  final int[] influenceStarts;

  final int[] bones;
  final float[] weights;

  /** Where each group starts in {@link #vertices}, and then its end. */
  final int[] vertexStarts;

  final int[] vertices;

  /**
   * Takes {@code perVertex} bones and weights for each vertex. Weights are scaled to a sum of 1,
   * and a vertex with no weight follows its first bone.
   */
  public Influences(int[] vertexBones, float[] vertexWeights, int perVertex) {
    int[] groupOf = new int[vertexBones.length / perVertex];
    Map<LongBuffer, Integer> groups = new HashMap<>();
    LongStream.Builder packed = LongStream.builder();
    IntStream.Builder starts = IntStream.builder().add(0);
    int end = 0;
    for (int vertex = 0; vertex < groupOf.length; vertex++) {
      long[] own = pack(vertexBones, vertexWeights, vertex * perVertex, perVertex);
      Integer known = groups.putIfAbsent(LongBuffer.wrap(own), groups.size());
      groupOf[vertex] = known == null ? groups.size() - 1 : known;
      if (known == null) {
        for (long influence : own) {
          packed.add(influence);
        }
        end += own.length;
        starts.add(end);
      }
    }
    influenceStarts = starts.build().toArray();
    long[] all = packed.build().toArray();
    BitSet used = new BitSet();
    for (long influence : all) {
      used.set((int) (influence >> 32));
    }
    usedBones = used.stream().toArray();
    bones = new int[all.length];
    weights = new float[all.length];
    for (int i = 0; i < all.length; i++) {
      bones[i] = Arrays.binarySearch(usedBones, (int) (all[i] >> 32));
      weights[i] = Float.intBitsToFloat((int) all[i]);
    }
    vertexStarts = new int[groups.size() + 1];
    for (int group : groupOf) {
      vertexStarts[group + 1]++;
    }
    for (int group = 1; group < vertexStarts.length; group++) {
      vertexStarts[group] += vertexStarts[group - 1];
    }
    vertices = new int[groupOf.length];
    int[] next = vertexStarts.clone();
    for (int vertex = 0; vertex < groupOf.length; vertex++) {
      vertices[next[groupOf[vertex]]++] = vertex;
    }
  }

  /** One bone for all vertices. */
  Influences(int vertexCount) {
    usedBones = new int[] {0};
    influenceStarts = new int[] {0, 1};
    bones = new int[] {0};
    weights = new float[] {1};
    vertexStarts = new int[] {0, vertexCount};
    vertices = IntStream.range(0, vertexCount).toArray();
  }

  /** Receives one bone's weight on one vertex. */
  public interface Visitor {
    void visit(int vertex, int bone, float weight);
  }

  /** Visits every weight above 0. Bones are those of {@link Skin#joint}. */
  public void forEach(Visitor visitor) {
    for (int group = 0; group + 1 < vertexStarts.length; group++) {
      for (int v = vertexStarts[group]; v < vertexStarts[group + 1]; v++) {
        for (int i = influenceStarts[group]; i < influenceStarts[group + 1]; i++) {
          visitor.visit(vertices[v], bones[i], weights[i]);
        }
      }
    }
  }

  /** One vertex's influences in a form that compares: each a bone and the bits of its weight. */
  private static long[] pack(int[] bones, float[] weights, int at, int count) {
    double sum = 0;
    for (int i = at; i < at + count; i++) {
      sum += Math.max(0, weights[i]);
    }
    long[] packed = new long[count];
    int size = 0;
    for (int i = at; i < at + count; i++) {
      if (weights[i] > 0 || (sum == 0 && i == at)) {
        float weight = sum == 0 ? 1 : (float) (weights[i] / sum);
        packed[size++] = ((long) bones[i] << 32) | Float.floatToIntBits(weight);
      }
    }
    Arrays.sort(packed, 0, size);
    return Arrays.copyOf(packed, size);
  }
}
