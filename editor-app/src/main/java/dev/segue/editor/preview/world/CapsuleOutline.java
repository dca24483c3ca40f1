package dev.segue.editor.preview.world;

import dev.segue.editor.preview.PreviewFeature;
import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.ui.Palette;
import dev.segue.preview.Capsule;
import dev.segue.runtime.character.CharacterRig;
import dev.segue.tools.replay.Playback;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Draws the capsule: green while it is grounded, and amber in the air. */
public final class CapsuleOutline implements PreviewFeature {
  private final boolean is3d;
  private final BooleanProperty hasCapsule = new SimpleBooleanProperty();
  private final BooleanProperty on;
  private final Capsule capsule;

  public CapsuleOutline(PreviewPanel panel) {
    is3d = panel.viewport().is3d();
    on = panel.addChip("Capsule", "Draw the capsule, which is amber in the air", false, hasCapsule);
    capsule = panel.viewport().addShape(new Capsule());
  }

  @Override
  public void show(Playback playback) {
    CharacterRig character = playback.rig().character();
    hasCapsule.set(character != null && is3d);
    capsule.node().setVisible(hasCapsule.get() && on.get());
    if (character != null && capsule.node().isVisible()) {
      Palette palette = Palette.current();
      capsule.setColor(character.grounded() ? palette.success() : palette.warning());
      capsule.show(
          character.position(), character.yaw(), character.radius(), character.halfHeight());
    }
  }
}
