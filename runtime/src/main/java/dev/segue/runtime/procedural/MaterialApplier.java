package dev.segue.runtime.procedural;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** Gives each material lerp(base, colour, weight). */
public final class MaterialApplier {
  private record Target(String id, Vector4fc base, Consumer<Vector4fc> setter) {}

  private final List<Target> targets = new ArrayList<>();
  private final Vector4f color = new Vector4f();

  /** An applier with no targets. */
  public MaterialApplier() {}

  /** Adds a target with its own colour. The setter must not keep the vector that it is given. */
  public void register(String id, Vector4fc base, Consumer<Vector4fc> setter) {
    targets.add(new Target(id, new Vector4f(base), setter));
  }

  /** Sets every target's colour. One with no entry gets its own again. */
  public void apply(MaterialDelta delta) {
    for (int i = 0; i < targets.size(); i++) {
      Target target = targets.get(i);
      MaterialPropertyData entry = delta.get(target.id());
      target
          .setter()
          .accept(
              entry == null
                  ? target.base()
                  : target.base().lerp(entry.color(), entry.weight(), color));
    }
  }
}
