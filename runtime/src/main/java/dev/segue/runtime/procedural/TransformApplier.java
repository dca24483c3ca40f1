package dev.segue.runtime.procedural;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hands each target its facets as they were written, without blending by their weights. */
public final class TransformApplier {
  /** The game's side of one target. */
  @FunctionalInterface
  public interface Setter {
    /**
     * Called on every {@link #apply}, with 1, 0 and no offset for what nothing wrote.
     *
     * @param scale multiplies the target's own
     * @param degrees about its own Z
     * @param offset from its own position; not to be kept
     */
    void setTransform(float scale, float degrees, Vector3fc offset);
  }

  private record Target(String id, boolean allowPosition, Setter setter) {}

  private static final Vector3fc NO_OFFSET = new Vector3f();

  private final List<Target> targets = new ArrayList<>();

  /** An applier with no targets. */
  public TransformApplier() {}

  /**
   * Adds a target.
   *
   * @param allowPosition false for one that a layout places, which then never gets an offset
   */
  public void register(String id, boolean allowPosition, Setter setter) {
    targets.add(new Target(id, allowPosition, setter));
  }

  /** Sets every target. */
  public void apply(TransformDelta delta) {
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      TransformScaleData scale = delta.scale(target.id());
      TransformRotationData rotation = delta.rotation(target.id());
      TransformPositionData position = target.allowPosition() ? delta.position(target.id()) : null;
      target
          .setter()
          .setTransform(
              scale == null ? 1 : scale.scale(),
              rotation == null ? 0 : rotation.degrees(),
              position == null ? NO_OFFSET : position.offset());
    }
  }
}
