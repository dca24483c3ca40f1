package dev.segue.runtime.procedural;

import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * Colours for materials. The last write wins, and {@link MaterialApplier} blends by its weight. Ids
 * match ignoring letter case.
 */
public final class MaterialDelta {
  final ById<MaterialPropertyData> entries =
      new ById<>(MaterialPropertyData::new, MaterialPropertyData::copyFrom);

  /** An empty delta. */
  public MaterialDelta() {}

  /** Writes in place of any earlier entry for the id. Do not blend the colour: the applier does. */
  public void setColor(String id, Vector4fc color, float weight) {
    entries.write(id).set(color, weight);
  }

  /** The last write for an id, or null. */
  public @Nullable MaterialPropertyData get(String id) {
    return entries.get(id);
  }

  /** Takes a later delta's entries in place of its own for the same ids. */
  public void combine(MaterialDelta later) {
    entries.overwriteFrom(later.entries);
  }

  /** Removes every entry. */
  public void clear() {
    entries.clear();
  }
}
