package dev.segue.editor.preview.world;

import dev.segue.editor.preview.PreviewFeature;
import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.ui.Palette;
import dev.segue.preview.Cuboids;
import dev.segue.preview.Polyline;
import dev.segue.runtime.character.CharacterRig;
import dev.segue.tools.replay.Playback;
import dev.segue.tools.replay.Trail;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/** Draws where the character has just been: its path and its footprints. */
public final class Tracks implements PreviewFeature {
  private static final int FRAMES = 360;

  /** In capsule radii, so that the marks suit a character of any size. */
  private static final float LINE = 0.06f;

  private static final float SOLE_WIDTH = 0.3f;
  private static final float HEEL = 0.25f;
  private static final float TOE = 0.6f;
  private static final float LIFT = 0.02f;

  private final Trail trail = new Trail();
  private final boolean is3d;
  private final BooleanProperty hasCapsule = new SimpleBooleanProperty();
  private final BooleanProperty on;
  private final Polyline path;
  private final Cuboids footprints;

  public Tracks(PreviewPanel panel) {
    is3d = panel.viewport().is3d();
    on = panel.addChip("Path", "Draw the last seconds' path and footprints", true, hasCapsule);
    path = panel.viewport().addShape(new Polyline());
    footprints = panel.viewport().addShape(new Cuboids());
  }

  @Override
  public void show(Playback playback) {
    CharacterRig character = playback.rig().character();
    hasCapsule.set(character != null && is3d);
    if (character == null || !is3d || !on.get()) {
      path.show(List.of(), 0);
      footprints.show(List.of());
      return;
    }
    path.setColor(Palette.current().accent());
    footprints.setColor(Palette.current().accent());
    float radius = (float) character.radius();
    path.show(thinned(trail.path(playback, FRAMES), radius), LINE * radius);
    footprints.show(
        trail.footprints(playback, FRAMES).stream().map(print -> soleOf(print, radius)).toList());
  }

  private static List<Vector3dc> thinned(List<Vector3dc> path, float radius) {
    List<Vector3dc> kept = new ArrayList<>();
    for (Vector3dc point : path) {
      Vector3d lifted = new Vector3d(point).add(0, LIFT * radius, 0);
      if (kept.isEmpty() || kept.get(kept.size() - 1).distance(lifted) >= radius / 4) {
        kept.add(lifted);
      }
    }
    return kept;
  }

  private static Cuboids.Cuboid soleOf(Trail.Footprint print, float radius) {
    return new Cuboids.Cuboid(
        new Matrix4f()
            .translation(new Vector3f().set(print.place()))
            .rotate(
                new Quaternionf()
                    .rotationTo(new Vector3f(0, 1, 0), new Vector3f().set(print.normal())))
            .rotateY((float) print.yaw())
            .scale(radius)
            .translate(-SOLE_WIDTH / 2, 0, -HEEL)
            .scale(SOLE_WIDTH, 1, HEEL + TOE),
        LIFT,
        LIFT);
  }
}
