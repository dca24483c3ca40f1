package dev.segue.preview;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A mesh of flat four-sided faces in one colour. Use it only where there is 3D. */
public final class Facets {
  private static final int[] TRIANGLES = {0, 1, 2, 0, 2, 3};

  private final TriangleMesh mesh = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final MeshView view = new MeshView(mesh);
  private final List<Vector3dc> corners = new ArrayList<>();

  public Facets() {
    mesh.getTexCoords().setAll(0, 0);
    view.setCullFace(CullFace.NONE);
  }

  public Node node() {
    return view;
  }

  public void setColor(Color color) {
    view.setMaterial(Surfaces.plain(color));
  }

  /**
   * Adds a face to those for the next {@link #commit}. Seen from outside, the corners run
   * anticlockwise.
   */
  public void add(Vector3dc a, Vector3dc b, Vector3dc c, Vector3dc d) {
    corners.addAll(List.of(a, b, c, d));
  }

  /** Shows the faces that were added since the last call, in place of all others. */
  public void commit() {
    int count = corners.size() / 4;
    float[] points = new float[12 * count];
    float[] normals = new float[3 * count];
    int[] faces = new int[18 * count];
    for (int face = 0; face < count; face++) {
      int first = 4 * face;
      for (int corner = first; corner < first + 4; corner++) {
        put(corners.get(corner), points, corner);
      }
      // By the diagonals, so that a face with two equal corners has a normal too.
      Vector3d normal =
          new Vector3d(corners.get(first + 2))
              .sub(corners.get(first))
              .cross(new Vector3d(corners.get(first + 3)).sub(corners.get(first + 1)));
      put(normal.lengthSquared() > 0 ? normal.normalize() : normal.set(0, 1, 0), normals, face);
      for (int i = 0; i < TRIANGLES.length; i++) {
        faces[18 * face + 3 * i] = first + TRIANGLES[i];
        faces[18 * face + 3 * i + 1] = face;
      }
    }
    corners.clear();
    mesh.getPoints().setAll(points);
    mesh.getNormals().setAll(normals);
    mesh.getFaces().setAll(faces);
    view.setVisible(count > 0);
  }

  private static void put(Vector3dc vector, float[] out, int index) {
    for (int axis = 0; axis < 3; axis++) {
      out[3 * index + axis] = (float) vector.get(axis);
    }
  }
}
