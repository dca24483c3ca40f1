package dev.segue.runtime.procedural;

import java.util.Collection;

/** All that the layers and actions change on one frame. */
public final class ProceduralDeltas {
  private final PoseDelta pose = new PoseDelta();
  private final MaterialDelta materials = new MaterialDelta();
  private final ActivationDelta activations = new ActivationDelta();
  private final TransformDelta transforms = new TransformDelta();
  private final UiColorDelta uiColors = new UiColorDelta();

  /** Empty deltas with room for some joints and ids, so that writing those never allocates. */
  public ProceduralDeltas(int joints, Collection<String> ids) {
    pose.reserve(joints);
    for (String id : ids) {
      materials.entries.reserve(id);
      activations.entries.reserve(id);
      transforms.scales.reserve(id);
      transforms.rotations.reserve(id);
      transforms.positions.reserve(id);
      uiColors.entries.reserve(id);
    }
  }

  /** Offsets for joints. */
  public PoseDelta pose() {
    return pose;
  }

  /** Colours for materials. */
  public MaterialDelta materials() {
    return materials;
  }

  /** What is switched on or off. */
  public ActivationDelta activations() {
    return activations;
  }

  /** Scales, rotations and offsets of nodes and of a HUD. */
  public TransformDelta transforms() {
    return transforms;
  }

  /** Tints for a HUD. */
  public UiColorDelta uiColors() {
    return uiColors;
  }

  /** Empties all five. */
  public void clear() {
    pose.clear();
    materials.clear();
    activations.clear();
    transforms.clear();
    uiColors.clear();
  }
}
