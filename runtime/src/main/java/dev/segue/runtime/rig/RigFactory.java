package dev.segue.runtime.rig;

import java.lang.reflect.Constructor;

/**
 * Builds a replay's rig as a game builds its own: through {@code EntityRigBuilder}. The exported
 * package depends on this one and must show no internal type, so its side is loaded by name.
 */
public interface RigFactory {
  RigFactory THROUGH_BUILDER = load("dev.segue.runtime.ReplayRigFactory");

  /** A rig with events, before its first frame. */
  RigInstance build(CompiledArchetype archetype);

  private static RigFactory load(String name) {
    try {
      Constructor<? extends RigFactory> constructor =
          Class.forName(name).asSubclass(RigFactory.class).getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
