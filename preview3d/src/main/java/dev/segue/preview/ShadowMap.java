package dev.segue.preview;

import dev.segue.runtime.pose.Bounds;
import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;

/**
 * The soft shadow of triangles on a level floor, as a small square of darkness values. JavaFX has
 * no shadows, and drawing the mesh again, flattened, would double the cost of a frame.
 */
final class ShadowMap {
  static final int SIDE = 96;

  /** How far the shadow leans for each unit of height. */
  private static final float LEAN_X = 0.16f;

  private static final float LEAN_Z = -0.22f;

  /** Texels kept clear at each edge, for the blur. */
  private static final int BORDER = 8;

  private final float[] darkness = new float[SIDE * SIDE];
  private final float[] scratch = new float[SIDE * SIDE];
  private final Vector3f point = new Vector3f();
  private float[] projected = {};
  private float floor;
  private float size;
  private float left;
  private float top;

  /** A mesh in model space. */
  record Caster(float[] positions, int[] triangles) {}

  /** The side of the square, in the world; 0 if nothing casts a shadow. */
  float size() {
    return size;
  }

  float left() {
    return left;
  }

  float top() {
    return top;
  }

  /** From 0 to 1, in rows that run along x. */
  float darkness(int texel) {
    return darkness[texel];
  }

  void cast(List<Caster> casters, Matrix4fc placement, float floorHeight) {
    floor = floorHeight;
    Bounds box = project(casters, placement);
    Arrays.fill(darkness, 0);
    float span = box.diagonal();
    if (!(span > 0 && Float.isFinite(span))) {
      size = 0;
      return;
    }
    // Coarse steps, and a square that moves by whole texels, keep the edges from shimmering.
    float texel =
        (float) Math.pow(2, Math.ceil(2 * Math.log(span) / Math.log(2)) / 2) / (SIDE - 2 * BORDER);
    size = SIDE * texel;
    left = texel * (Math.round((box.min().x() + box.max().x()) / 2 / texel) - SIDE / 2f);
    top = texel * (Math.round((box.min().z() + box.max().z()) / 2 / texel) - SIDE / 2f);
    int at = 0;
    for (Caster caster : casters) {
      int start = at;
      for (; at < start + caster.positions().length; at += 3) {
        projected[at] = (projected[at] - left) / texel;
        projected[at + 1] = 0.5f + 0.5f / (1 + 12 * projected[at + 1] / span);
        projected[at + 2] = (projected[at + 2] - top) / texel;
      }
      int[] triangles = caster.triangles();
      for (int i = 0; i < triangles.length; i += 3) {
        fill(start + 3 * triangles[i], start + 3 * triangles[i + 1], start + 3 * triangles[i + 2]);
      }
    }
    for (int pass = 0; pass < 2; pass++) {
      blur(darkness, scratch, 1);
      blur(scratch, darkness, SIDE);
    }
  }

  /** Finds where each vertex lands, with its height as y, and the box around them. */
  private Bounds project(List<Caster> casters, Matrix4fc placement) {
    int length = casters.stream().mapToInt(caster -> caster.positions().length).sum();
    projected = projected.length < length ? new float[length] : projected;
    Bounds box = new Bounds();
    int at = 0;
    for (Caster caster : casters) {
      float[] positions = caster.positions();
      for (int i = 0; i < positions.length; i += 3) {
        placement.transformPosition(positions[i], positions[i + 1], positions[i + 2], point);
        float height = Math.max(0, point.y - floor);
        projected[at] = point.x + LEAN_X * height;
        projected[at + 1] = height;
        projected[at + 2] = point.z + LEAN_Z * height;
        box.add(projected[at], height, projected[at + 2]);
        at += 3;
      }
    }
    return box;
  }

  /** Darkens the texels whose corners the triangle covers, whichever way it faces. */
  private void fill(int a, int b, int c) {
    float[] p = projected;
    int fromX = Math.max(0, (int) Math.min(p[a], Math.min(p[b], p[c])) + 1);
    int toX = Math.min(SIDE - 1, (int) Math.max(p[a], Math.max(p[b], p[c])));
    int fromZ = Math.max(0, (int) Math.min(p[a + 2], Math.min(p[b + 2], p[c + 2])) + 1);
    int toZ = Math.min(SIDE - 1, (int) Math.max(p[a + 2], Math.max(p[b + 2], p[c + 2])));
    for (int z = fromZ; z <= toZ; z++) {
      for (int x = fromX; x <= toX; x++) {
        float u = side(b, c, x, z);
        float v = side(c, a, x, z);
        float w = side(a, b, x, z);
        if (u + v + w != 0 && ((u >= 0 && v >= 0 && w >= 0) || (u <= 0 && v <= 0 && w <= 0))) {
          float shade = (u * p[a + 1] + v * p[b + 1] + w * p[c + 1]) / (u + v + w);
          darkness[z * SIDE + x] = Math.max(darkness[z * SIDE + x], shade);
        }
      }
    }
  }

  private float side(int from, int to, int x, int z) {
    float[] p = projected;
    return (p[to] - p[from]) * (z - p[from + 2]) - (p[to + 2] - p[from + 2]) * (x - p[from]);
  }

  /** The border is clear, so rows may run into each other. */
  private static void blur(float[] from, float[] to, int step) {
    for (int i = step; i < from.length - step; i++) {
      to[i] = (from[i - step] + from[i] + from[i + step]) / 3;
    }
  }
}
