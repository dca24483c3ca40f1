package dev.segue.runtime;

import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.problem.Finding;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.Compilation;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import java.nio.file.Path;
import java.util.List;

/**
 * An archetype that has been loaded and checked. Immutable: load it once, and share it between
 * characters and threads.
 */
public final class Archetype {
  private final CompiledArchetype compiled;
  private final List<Finding> warnings;
  private final ThreadLocal<Pose> scratchPose;

  private Archetype(Compilation compilation) {
    compiled = compilation.orThrow();
    warnings = compilation.warnings();
    scratchPose = ThreadLocal.withInitial(compiled.skeleton()::restPose);
  }

  /**
   * Reads a {@code *.archetype.json} and all that it names.
   *
   * @throws BadInputException with every error, each with its file and line
   */
  public static Archetype load(Path file) {
    return new Archetype(ArchetypeCompiler.compile(file));
  }

  /** The file that it was loaded from. */
  public Path file() {
    return compiled.assets().archetype().path();
  }

  /** What that file says. */
  public EntityArchetypeDefinition definition() {
    return compiled.assets().archetype().value();
  }

  /** The dimensions and tags of its state graph. */
  public TagSchema schema() {
    return compiled.schema();
  }

  /** What is suspect in its files without keeping it from playing. */
  public List<Finding> warnings() {
    return warnings;
  }

  /** The names of the model's nodes, parents first. A joint's index is its place here. */
  public List<String> jointNames() {
    return compiled.skeleton().names();
  }

  /** The index of a joint's parent, or -1 at the top. */
  public int jointParent(int joint) {
    return compiled.skeleton().parent(joint);
  }

  ThreadLocal<Pose> scratchPose() {
    return scratchPose;
  }

  CompiledArchetype compiled() {
    return compiled;
  }
}
