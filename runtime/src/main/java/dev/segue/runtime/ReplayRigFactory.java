package dev.segue.runtime;

import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.RigFactory;
import dev.segue.runtime.rig.RigInstance;
import java.util.List;

/** Gives the editor and the commands the instance inside a built rig, to feed and to rewind. */
final class ReplayRigFactory implements RigFactory {
  @Override
  public RigInstance build(CompiledArchetype archetype) {
    EntityRigController controller =
        EntityRigBuilder.build(
                new RigNode("Replay"), new Archetype(archetype, List.of()), tags -> {})
            .controller();
    controller.enableEvents();
    return controller.rig();
  }
}
