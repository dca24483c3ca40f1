package dev.segue.editor.preview.world;

import dev.segue.editor.preview.PreviewFeature;
import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.ui.Palette;
import dev.segue.preview.Cuboids;
import dev.segue.preview.Viewport;
import dev.segue.runtime.character.CharacterRig;
import dev.segue.runtime.world.Solid;
import dev.segue.runtime.world.Stage;
import dev.segue.tools.replay.Playback;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Draws the trace's stage, and lays the character's shadow on it. */
public final class Scenery implements PreviewFeature {
  private final Viewport viewport;
  private final Cuboids solids;

  public Scenery(PreviewPanel panel) {
    viewport = panel.viewport();
    solids = viewport.addShape(new Cuboids());
  }

  @Override
  public void show(Playback playback) {
    CharacterRig character = playback.rig().character();
    // Without a capsule the character would stand in the scenery.
    Stage stage = character == null ? Stage.FLOOR : playback.stage();
    Vector3dc feet = character == null ? new Vector3d() : character.position();
    viewport.setGroundHeight(
        (float) stage.groundBelow(feet.x(), feet.y() + 0.01, feet.z(), new Vector3d()));
    if (viewport.is3d()) {
      solids.setColor(Palette.current().stage().interpolate(Palette.current().muted(), 0.5));
      solids.show(stage.solids().stream().map(Scenery::cuboidOf).toList());
    }
  }

  private static Cuboids.Cuboid cuboidOf(Solid solid) {
    return new Cuboids.Cuboid(
        new Matrix4f()
            .translation((float) solid.minX(), 0, (float) solid.minZ())
            .scale((float) (solid.maxX() - solid.minX()), 1, (float) (solid.maxZ() - solid.minZ())),
        (float) solid.nearHeight(),
        (float) solid.farHeight());
  }
}
