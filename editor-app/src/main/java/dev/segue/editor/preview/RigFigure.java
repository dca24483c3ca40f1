package dev.segue.editor.preview;

import dev.segue.preview.Figure;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.rig.RigInstance;
import org.joml.Matrix4f;

/** Shows a rig as a figure of the viewport. */
public final class RigFigure {
  private final Figure figure;
  private final Matrix4f placement = new Matrix4f();
  private Pose pose = Model.EMPTY.skeleton().restPose();

  public RigFigure(Figure figure) {
    this.figure = figure;
  }

  public void show(RigInstance rig) {
    setModel(rig.archetype().model());
    rig.pose(pose);
    figure.setPose(pose);
    figure.setPlacement(
        placement.scaling((float) rig.archetype().assets().visual().value().scale()));
  }

  /** For a model whose archetype cannot play. */
  void showAtRest(Model model) {
    setModel(model);
    pose.setToRest();
    figure.setPose(pose);
    figure.setPlacement(placement.identity());
  }

  private void setModel(Model model) {
    figure.setModel(model);
    if (!pose.skeleton().equals(model.skeleton())) {
      pose = model.skeleton().restPose();
    }
  }
}
