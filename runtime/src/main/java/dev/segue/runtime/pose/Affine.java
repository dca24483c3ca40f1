package dev.segue.runtime.pose;

import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Affine matrices in flat arrays, each as three rows of four numbers. */
public final class Affine {
  static final int SIZE = 12;

  private Affine() {}

  /** Takes a matrix apart. Shear is lost, and a mirror counts as a negative scale of x. */
  public static void decompose(
      Matrix4fc matrix, Vector3f translation, Quaternionf rotation, Vector3f scale) {
    float[] m = new float[SIZE];
    put(m, 0, matrix);
    matrix.getTranslation(translation);
    rotationOf(m, 0, rotation);
    scale.set(signedScaleX(m, 0), columnLength(m, 1), columnLength(m, 2));
  }

  /** Whether a matrix scales alike in all directions, near enough for it to turn normals too. */
  static boolean keepsAngles(float[] m, int at) {
    float size = dotRows(m, at, at);
    float error =
        Math.abs(dotRows(m, at + 4, at + 4) - size)
            + Math.abs(dotRows(m, at + 8, at + 8) - size)
            + Math.abs(dotRows(m, at, at + 4))
            + Math.abs(dotRows(m, at, at + 8))
            + Math.abs(dotRows(m, at + 4, at + 8));
    return error <= 0.002f * size;
  }

  private static float dotRows(float[] m, int a, int b) {
    return m[a] * m[b] + m[a + 1] * m[b + 1] + m[a + 2] * m[b + 2];
  }

  static Matrix4f get(float[] m, int at, Matrix4f out) {
    return out.set(
        m[at],
        m[at + 4],
        m[at + 8],
        0,
        m[at + 1],
        m[at + 5],
        m[at + 9],
        0,
        m[at + 2],
        m[at + 6],
        m[at + 10],
        0,
        m[at + 3],
        m[at + 7],
        m[at + 11],
        1);
  }

  static void put(float[] m, int at, Matrix4fc matrix) {
    for (int i = 0; i < SIZE; i++) {
      m[at + i] = matrix.get(i % 4, i / 4);
    }
  }

  /** Sets {@code out} to a × b. */
  static void multiply(float[] a, int aAt, float[] b, int bAt, float[] out, int outAt) {
    for (int row = 0; row < SIZE; row += 4) {
      float x = a[aAt + row];
      float y = a[aAt + row + 1];
      float z = a[aAt + row + 2];
      for (int column = 0; column < 4; column++) {
        out[outAt + row + column] =
            x * b[bAt + column] + y * b[bAt + 4 + column] + z * b[bAt + 8 + column];
      }
      out[outAt + row + 3] += a[aAt + row + 3];
    }
  }

  static float determinant(float[] m, int at) {
    return m[at] * (m[at + 5] * m[at + 10] - m[at + 6] * m[at + 9])
        - m[at + 1] * (m[at + 4] * m[at + 10] - m[at + 6] * m[at + 8])
        + m[at + 2] * (m[at + 4] * m[at + 9] - m[at + 5] * m[at + 8]);
  }

  /** Takes a direction through a matrix, in place. */
  static Vector3f applyToDirection(float[] m, int at, Vector3f v) {
    return v.set(
        m[at] * v.x + m[at + 1] * v.y + m[at + 2] * v.z,
        m[at + 4] * v.x + m[at + 5] * v.y + m[at + 6] * v.z,
        m[at + 8] * v.x + m[at + 9] * v.y + m[at + 10] * v.z);
  }

  /** Takes a direction back through a matrix, in place. It has no length if the matrix is flat. */
  static Vector3f undoDirection(float[] m, int at, Vector3f v) {
    float determinant = determinant(m, at);
    return determinant == 0 ? v.zero() : adjugate(m, at, v).div(determinant);
  }

  /** The same times the determinant, which needs no division. */
  static Vector3f adjugate(float[] m, int at, Vector3f v) {
    // Cramer's rule, with the cross products that two of its determinants share.
    float x = m[at + 6] * v.z - m[at + 10] * v.y;
    float y = m[at + 10] * v.x - m[at + 2] * v.z;
    float z = m[at + 2] * v.y - m[at + 6] * v.x;
    float third =
        v.x * (m[at + 4] * m[at + 9] - m[at + 8] * m[at + 5])
            + v.y * (m[at + 8] * m[at + 1] - m[at] * m[at + 9])
            + v.z * (m[at] * m[at + 5] - m[at + 4] * m[at + 1]);
    return v.set(
        m[at + 1] * x + m[at + 5] * y + m[at + 9] * z,
        -(m[at] * x + m[at + 4] * y + m[at + 8] * z),
        third);
  }

  /** The rotation that is left once the scale is taken out. A mirror counts as a scale of x. */
  static Quaternionf rotationOf(float[] m, int at, Quaternionf out) {
    float sx = signedScaleX(m, at);
    float sy = columnLength(m, at + 1);
    float sz = columnLength(m, at + 2);
    if (sx == 0 || sy == 0 || sz == 0) {
      return out.identity();
    }
    float xx = m[at] / sx;
    float yy = m[at + 5] / sy;
    float zz = m[at + 10] / sz;
    float xy = m[at + 1] / sy;
    float xz = m[at + 2] / sz;
    float yx = m[at + 4] / sx;
    float yz = m[at + 6] / sz;
    float zx = m[at + 8] / sx;
    float zy = m[at + 9] / sy;
    // Each line is the quaternion times one of its components; the largest keeps the most digits.
    if (xx + yy + zz > 0) {
      out.set(zy - yz, xz - zx, yx - xy, 1 + xx + yy + zz);
    } else if (xx >= yy && xx >= zz) {
      out.set(1 + xx - yy - zz, xy + yx, xz + zx, zy - yz);
    } else if (yy >= zz) {
      out.set(xy + yx, 1 - xx + yy - zz, yz + zy, xz - zx);
    } else {
      out.set(xz + zx, yz + zy, 1 - xx - yy + zz, yx - xy);
    }
    return out.normalize();
  }

  private static float signedScaleX(float[] m, int at) {
    return determinant(m, at) < 0 ? -columnLength(m, at) : columnLength(m, at);
  }

  private static float columnLength(float[] m, int at) {
    return (float) Math.sqrt(m[at] * m[at] + m[at + 4] * m[at + 4] + m[at + 8] * m[at + 8]);
  }
}
