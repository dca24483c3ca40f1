package dev.segue.runtime.procedural;

import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * Tints for elements of a HUD. The last write wins, and {@link UiColorApplier} blends by its
 * weight. Ids match ignoring letter case.
 */
public final class UiColorDelta {
  final ById<UiColorEntry> entries = new ById<>(UiColorEntry::new, UiColorEntry::copyFrom);

  /** An empty delta. */
  public UiColorDelta() {}

  /** Writes in place of any earlier entry for the id. Do not blend the colour: the applier does. */
  public void setTint(String id, Vector4fc tint, float weight) {
    entries.write(id).set(tint, weight);
  }

  /** The last write for an id, or null. */
  public @Nullable UiColorEntry get(String id) {
    return entries.get(id);
  }

  /** Takes a later delta's entries in place of its own for the same ids. */
  public void combine(UiColorDelta later) {
    entries.overwriteFrom(later.entries);
  }

  /** Removes every entry. */
  public void clear() {
    entries.clear();
  }
}
