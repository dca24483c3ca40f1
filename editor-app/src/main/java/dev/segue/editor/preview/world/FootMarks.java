package dev.segue.editor.preview.world;

import dev.segue.editor.preview.PreviewFeature;
import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.ui.Palette;
import dev.segue.preview.OrbitCamera;
import dev.segue.preview.Viewport;
import dev.segue.preview.ViewportColors;
import dev.segue.preview.ViewportLayer;
import dev.segue.runtime.feature.feet.Feet;
import dev.segue.runtime.feature.feet.FootLocks;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.tools.replay.Playback;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/**
 * Marks each foot's ankle and toes: filled while the lock holds them, and hollow while they are
 * free.
 */
public final class FootMarks implements PreviewFeature, ViewportLayer {
  private static final double RADIUS = 4;

  private record Mark(int joint, boolean held, boolean stepping) {}

  private final Viewport viewport;
  private final BooleanProperty hasLocks = new SimpleBooleanProperty();
  private final BooleanProperty on;
  private final List<Mark> marks = new ArrayList<>();
  private Skeleton skeleton = Model.EMPTY.skeleton();

  public FootMarks(PreviewPanel panel) {
    viewport = panel.viewport();
    on =
        panel.addChip(
            "Feet",
            "Mark the contact points: filled while held, hollow while free, amber in a corrective step",
            false,
            hasLocks);
  }

  @Override
  public void show(Playback playback) {
    FootLocks locks = playback.rig().locks();
    Feet feet = playback.rig().archetype().footing().feet();
    skeleton = playback.rig().archetype().skeleton();
    hasLocks.set(locks != null);
    marks.clear();
    for (int foot = 0; locks != null && on.get() && foot < feet.count(); foot++) {
      for (int joint : List.of(feet.get(foot).ankle(), feet.tipOf(foot))) {
        marks.add(new Mark(joint, locks.grip(foot) > 0.5, locks.isStepping(foot)));
      }
    }
    viewport.showOverlay(this, !marks.isEmpty());
  }

  @Override
  public void draw(GraphicsContext g, OrbitCamera camera, ViewportColors colors) {
    if (!viewport.character().model().skeleton().equals(skeleton)) {
      return;
    }
    Vector3d at = new Vector3d();
    g.setLineWidth(1.5);
    for (Mark mark : marks) {
      Matrix4f joint = viewport.character().worldMatrix(mark.joint(), new Matrix4f());
      if (camera.project(joint.m30(), joint.m31(), joint.m32(), at)) {
        Color colour = mark.stepping() ? Palette.current().warning() : Palette.current().success();
        g.setStroke(colour);
        g.setFill(mark.held() ? colour : Color.TRANSPARENT);
        g.fillOval(at.x - RADIUS, at.y - RADIUS, 2 * RADIUS, 2 * RADIUS);
        g.strokeOval(at.x - RADIUS, at.y - RADIUS, 2 * RADIUS, 2 * RADIUS);
      }
    }
  }
}
