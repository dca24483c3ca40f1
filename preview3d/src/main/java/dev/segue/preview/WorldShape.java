package dev.segue.preview;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;

/** FXyz3D's meshes in one colour, in world space. Show one only where there is 3D. */
public abstract class WorldShape {
  final Group group = new Group();
  private final PhongMaterial surface = new PhongMaterial();

  WorldShape() {
    group.setAutoSizeChildren(false);
  }

  public Node node() {
    return group;
  }

  /** It may be translucent. */
  public void setColor(Color color) {
    Color shown = Surfaces.premultiplied(color);
    // JavaFX would draw the scene again for an equal colour.
    if (!shown.equals(surface.getDiffuseColor())) {
      surface.setDiffuseColor(shown);
    }
  }

  /** A view of a mesh in this shape's colour. */
  MeshView viewOf(TriangleMesh mesh) {
    MeshView view = new MeshView(mesh);
    view.setMaterial(surface);
    return view;
  }

  /** The shape's mesh with every edge hard, where JavaFX would round them all. */
  static TriangleMesh faceted(MeshView shape) {
    TriangleMesh mesh = (TriangleMesh) shape.getMesh();
    mesh.getFaceSmoothingGroups()
        .setAll(new int[mesh.getFaces().size() / mesh.getFaceElementSize()]);
    return mesh;
  }
}
