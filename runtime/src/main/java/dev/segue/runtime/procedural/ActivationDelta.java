package dev.segue.runtime.procedural;

/** Which targets are switched on or off. The last write wins. Ids match ignoring letter case. */
public final class ActivationDelta {
  static final class Switch {
    private boolean on;
  }

  final ById<Switch> entries = new ById<>(Switch::new, (to, from) -> to.on = from.on);

  /** An empty delta. */
  public ActivationDelta() {}

  /** Writes in place of any earlier entry for the id. */
  public void setActive(String id, boolean active) {
    entries.write(id).on = active;
  }

  /** The last write for an id, or {@code otherwise} if there is none. */
  public boolean isActive(String id, boolean otherwise) {
    Switch entry = entries.get(id);
    return entry == null ? otherwise : entry.on;
  }

  /** Takes a later delta's entries in place of its own for the same ids. */
  public void combine(ActivationDelta later) {
    entries.overwriteFrom(later.entries);
  }

  /** Removes every entry. */
  public void clear() {
    entries.clear();
  }
}
