package dev.segue.preview;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import javafx.scene.paint.PhongMaterial;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.transform.Affine;

/** A square on the floor that shows a figure's {@link ShadowMap}. */
final class FloorShadow {
  private static final int SIDE = ShadowMap.SIDE;

  private final ShadowMap map = new ShadowMap();
  private final int[] pixels = new int[SIDE * SIDE];
  private final WritableImage image = new WritableImage(SIDE, SIDE);
  private final Affine transform = new Affine();
  private final MeshView view;

  FloorShadow() {
    TriangleMesh square = new TriangleMesh();
    square.getPoints().setAll(0, 0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1);
    square.getTexCoords().setAll(0, 0, 1, 0, 1, 1, 0, 1);
    square.getFaces().setAll(0, 0, 2, 2, 1, 1, 0, 0, 3, 3, 2, 2);
    view = new MeshView(square);
    view.setMaterial(new PhongMaterial(Color.WHITE, image, null, null, null));
    view.getTransforms().add(transform);
  }

  Node node() {
    return view;
  }

  void cast(Figure figure, float floorHeight, Color color) {
    List<ShadowMap.Caster> casters =
        figure.shownParts().stream()
            .map(part -> new ShadowMap.Caster(part.positions(), part.mesh().geometry().triangles()))
            .toList();
    map.cast(casters, figure.placement(), floorHeight);
    view.setVisible(figure.isVisible() && map.size() > 0);
    if (!view.isVisible()) {
      return;
    }
    double darkest = 255 * color.getOpacity();
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = ((int) (darkest * map.darkness(i))) << 24;
    }
    image
        .getPixelWriter()
        .setPixels(0, 0, SIDE, SIDE, PixelFormat.getIntArgbPreInstance(), pixels, 0, SIDE);
    // The map samples at texel corners, and the lift keeps the square out of a stage's floor.
    double half = map.size() / SIDE / 2;
    double size = map.size();
    transform.setToTransform(
        size,
        0,
        0,
        map.left() - half,
        0,
        size,
        0,
        floorHeight + size / 1000,
        0,
        0,
        size,
        map.top() - half);
  }
}
