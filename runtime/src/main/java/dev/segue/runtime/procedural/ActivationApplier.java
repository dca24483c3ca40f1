package dev.segue.runtime.procedural;

import java.util.ArrayList;
import java.util.List;

/** Switches targets on and off. */
public final class ActivationApplier {
  /** The game's switch for one target. */
  @FunctionalInterface
  public interface Setter {
    /** Called on every {@link #apply}. */
    void setActive(boolean active);
  }

  private record Target(String id, boolean base, Setter setter) {}

  private final List<Target> targets = new ArrayList<>();

  /** An applier with no targets. */
  public ActivationApplier() {}

  /** Adds a target, which is {@code base} while nothing switches it. */
  public void register(String id, boolean base, Setter setter) {
    targets.add(new Target(id, base, setter));
  }

  /** Sets every target. */
  public void apply(ActivationDelta delta) {
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      target.setter().setActive(delta.isActive(target.id(), target.base()));
    }
  }
}
