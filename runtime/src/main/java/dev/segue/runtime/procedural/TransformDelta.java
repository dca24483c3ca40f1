package dev.segue.runtime.procedural;

import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Scales, rotations about Z and offsets. The three facets are independent, and in each the last
 * write wins. The writer blends its value towards no change by its weight; {@link TransformApplier}
 * does not. Ids match ignoring letter case.
 */
public final class TransformDelta {
  final ById<TransformScaleData> scales =
      new ById<>(TransformScaleData::new, TransformScaleData::copyFrom);
  final ById<TransformRotationData> rotations =
      new ById<>(TransformRotationData::new, TransformRotationData::copyFrom);
  final ById<TransformPositionData> positions =
      new ById<>(TransformPositionData::new, TransformPositionData::copyFrom);

  /** An empty delta. */
  public TransformDelta() {}

  /** Writes a scale that has been blended towards 1 by {@code weight} already. */
  public void setScale(String id, float scale, float weight) {
    scales.write(id).set(scale, weight);
  }

  /** The last scale for an id, or null. */
  public @Nullable TransformScaleData scale(String id) {
    return scales.get(id);
  }

  /** Writes a rotation that has been blended towards 0 by {@code weight} already. */
  public void setRotation(String id, float degrees, float weight) {
    rotations.write(id).set(degrees, weight);
  }

  /** The last rotation for an id, or null. */
  public @Nullable TransformRotationData rotation(String id) {
    return rotations.get(id);
  }

  /** Writes a position that has been blended towards 0 by {@code weight} already. */
  public void setPosition(String id, Vector3fc offset, float weight) {
    positions.write(id).set(offset, weight);
  }

  /** The last position for an id, or null. */
  public @Nullable TransformPositionData position(String id) {
    return positions.get(id);
  }

  /** Takes a later delta's entries in place of its own for the same id and facet. */
  public void combine(TransformDelta later) {
    scales.overwriteFrom(later.scales);
    rotations.overwriteFrom(later.rotations);
    positions.overwriteFrom(later.positions);
  }

  /** Removes every entry. */
  public void clear() {
    scales.clear();
    rotations.clear();
    positions.clear();
  }
}
