package dev.segue.tools.replay;

import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceScene;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.ModelCache;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Finds the archetype that each character of a scene plays. Safe to share between threads. */
public final class Cast {
  private final CompiledArchetype named;
  private final Function<Path, CompiledArchetype> compiler;
  private final Map<Path, CompiledArchetype> others = new ConcurrentHashMap<>();

  /** Other archetypes than the named one are read from disk. */
  public Cast(CompiledArchetype named) {
    this(named, fromDisk(new ModelCache()));
  }

  public Cast(CompiledArchetype named, Function<Path, CompiledArchetype> compiler) {
    this.named = named;
    this.compiler = compiler;
  }

  public CompiledArchetype named() {
    return named;
  }

  /**
   * The named archetype stands in for none, and for another version of itself: one with its name,
   * or a missing file with its file's name. The only character of a trace always plays it.
   *
   * @throws BadInputException if the character's own cannot be read
   */
  public CompiledArchetype of(TraceScene scene, TraceScene.Member member, Path file) {
    Path own = fileOf(member, file).filter(unused -> scene.hasSeveral()).orElse(null);
    Path usual = named.assets().archetype().path();
    if (own == null
        || own.equals(usual.toAbsolutePath().normalize())
        || (!Files.exists(own) && Objects.equals(own.getFileName(), usual.getFileName()))) {
      return named;
    }
    CompiledArchetype other = others.computeIfAbsent(own, compiler);
    String name = other.assets().archetype().value().name();
    return !name.isBlank() && name.equals(named.assets().archetype().value().name())
        ? named
        : other;
  }

  private static Optional<Path> fileOf(TraceScene.Member member, Path file) {
    try {
      return Optional.ofNullable(member.trace().header().archetype())
          .map(
              reference ->
                  file.toAbsolutePath().resolveSibling(reference.replace('\\', '/')).normalize());
    } catch (InvalidPathException e) {
      throw new BadInputException(
          file,
          0,
          "The archetype of " + Names.quote(member.name()) + " is not a path.",
          "Name a file, relative to the trace.");
    }
  }

  private static Function<Path, CompiledArchetype> fromDisk(ModelCache models) {
    return file -> ArchetypeCompiler.compile(ArchetypeAssets.load(file), models).orThrow();
  }
}
