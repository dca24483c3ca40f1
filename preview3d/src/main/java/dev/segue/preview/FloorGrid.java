package dev.segue.preview;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineCap;
import org.joml.Vector3d;

/**
 * The background and the floor's grid, which fades with distance. It is drawn in 2D behind the
 * scene: lines stay crisp at any angle, and a software driver has no floor to shade on each frame.
 */
final class FloorGrid {
  private static final double RADIUS_PER_DISTANCE = 1.25;
  private static final double CELLS_PER_DISTANCE = 14;

  private FloorGrid() {}

  static void draw(Canvas canvas, OrbitCamera camera, ViewportColors colors) {
    GraphicsContext graphics = canvas.getGraphicsContext2D();
    graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.setFill(colors.background());
    graphics.fillRect(0, 0, canvas.getWidth(), canvas.getHeight());
    graphics.setStroke(colors.grid());
    graphics.setLineCap(StrokeLineCap.BUTT);
    double cell = cellSize(camera.distance() / CELLS_PER_DISTANCE);
    double radius = camera.distance() * RADIUS_PER_DISTANCE;
    int reach = (int) Math.ceil(radius / cell);
    double centreX = camera.target().x();
    double centreZ = camera.target().z();
    Vector3d from = new Vector3d();
    Vector3d to = new Vector3d();
    for (int i = -reach; i <= reach; i++) {
      for (int j = -reach; j <= reach; j++) {
        double x = (Math.rint(centreX / cell) + i) * cell;
        double z = (Math.rint(centreZ / cell) + j) * cell;
        for (int axis = 0; axis < 2; axis++) {
          double dx = axis == 0 ? cell : 0;
          double dz = cell - dx;
          double far = Math.hypot(x + dx / 2 - centreX, z + dz / 2 - centreZ) / radius;
          if (far < 1
              && camera.project(x, 0, z, from)
              && camera.project(x + dx, 0, z + dz, to)
              && crosses(canvas, from, to)) {
            graphics.setGlobalAlpha((1 - far * far) * (1 - far * far));
            graphics.strokeLine(from.x, from.y, to.x, to.y);
          }
        }
      }
    }
    graphics.setGlobalAlpha(1);
  }

  /** The first of 1, 2, 5, 10… or of their tenths that is at least this large. */
  static double cellSize(double least) {
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double digits = least / power;
    return power * (digits <= 1 ? 1 : digits <= 2 ? 2 : digits <= 5 ? 5 : 10);
  }

  private static boolean crosses(Canvas canvas, Vector3d a, Vector3d b) {
    return Math.max(a.x, b.x) >= 0
        && Math.min(a.x, b.x) <= canvas.getWidth()
        && Math.max(a.y, b.y) >= 0
        && Math.min(a.y, b.y) <= canvas.getHeight();
  }
}
