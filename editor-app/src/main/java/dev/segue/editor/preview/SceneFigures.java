package dev.segue.editor.preview;

import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.OtherCharacters;
import dev.segue.preview.Figure;
import dev.segue.preview.OrbitCamera;
import dev.segue.preview.Viewport;
import dev.segue.preview.ViewportColors;
import dev.segue.preview.ViewportLayer;
import dev.segue.runtime.RigAnimator;
import dev.segue.runtime.feature.visual.CompiledVisual;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.tools.replay.Playback;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.scene.canvas.GraphicsContext;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Draws the other characters of a scene at their recorded places, each under its name. */
public final class SceneFigures implements PreviewFeature, ViewportLayer {
  /** Each is skinned on the processor, so only the nearest are drawn. The rest keep their names. */
  private static final int MOST_DRAWN = 24;

  private record Placed(String name, RigInstance rig, Map<String, Boolean> flags, Vector3f feet) {}

  private final Viewport viewport;
  private final OtherCharacters others;
  private final List<Figure> figures = new ArrayList<>();
  private final List<RigFigure> rigs = new ArrayList<>();
  private final List<Placed> placed = new ArrayList<>();

  public SceneFigures(PreviewPanel panel) {
    viewport = panel.viewport();
    others = panel.workbench().others();
    others.dependencies().forEach(part -> part.addListener(changed -> panel.requestRedraw()));
  }

  @Override
  public void show(Playback playback) {
    Vector3f middle = feetOf(playback.rig());

    placed.clear();
    for (OtherCharacters.Other other : others.shown()) {
      others
          .atPlayhead(other)
          .map(rig -> new Placed(other.name(), rig, other.playback().input().flags(), feetOf(rig)))
          .ifPresent(placed::add);
    }
    placed.sort(Comparator.comparingDouble(each -> each.feet().distance(middle)));
    int count = Math.min(MOST_DRAWN, placed.size());
    while (figures.size() < count) {
      figures.add(viewport.addFigure());
      rigs.add(new RigFigure(figures.get(figures.size() - 1)));
    }
    for (int i = 0; i < figures.size(); i++) {
      figures.get(i).setVisible(i < count);
      if (i < count) {
        rigs.get(i).show(placed.get(i).rig());
        figures.get(i).hideMeshes(hiddenNodes(placed.get(i))::get);
      }
    }
    viewport.showOverlay(this, !placed.isEmpty());
  }

  @Override
  public void draw(GraphicsContext g, OrbitCamera camera, ViewportColors colors) {
    Vector3d at = new Vector3d();
    for (Placed each : placed) {
      if (camera.project(each.feet().x, each.feet().y, each.feet().z, at)) {
        double width = CanvasText.small().width(each.name());
        CanvasText.small()
            .draw(
                g, each.name(), at.x - width / 2, at.y + 10, width + 2, Palette.current().muted());
      }
    }
  }

  private BitSet hiddenNodes(Placed other) {
    RigInstance rig = other.rig();
    CompiledVisual visual = rig.archetype().parts().visual();
    int level = visual.lods().choose(RigAnimator.BY_DISTANCE, viewport.camera().distance());
    return visual.hiddenNodes(
        level, overlay -> rig.shows(overlay, other.flags()), rig::isSwitchedOn, new BitSet());
  }

  private static Vector3f feetOf(RigInstance rig) {
    return rig.placement(new Matrix4f()).getTranslation(new Vector3f());
  }
}
