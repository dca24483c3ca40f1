package dev.segue.editor.cli;

import dev.segue.model.trace.TraceScene;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.compare.Causes;
import dev.segue.tools.compare.Comparison;
import dev.segue.tools.compare.Difference;
import dev.segue.tools.compare.EventAligner;
import dev.segue.tools.replay.Cast;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** A command that plays traces on two versions of an archetype. */
abstract class TwoArchetypesCommand extends TraceCommand {
  @Parameters(
      index = "0",
      paramLabel = "ARCHETYPE_A",
      description = "The archetype before the edit.")
  private Path before = Path.of("");

  @Parameters(index = "1", paramLabel = "ARCHETYPE_B", description = "The archetype after it.")
  private Path after = Path.of("");

  private @Nullable List<Cast> casts;

  /** One character on both. {@code entity} is null unless its scene has several. */
  record Pair(@Nullable String entity, Timeline before, Timeline after, Comparison comparison) {
    String explain(Difference difference) {
      return (entity == null ? difference : difference.withEntity(entity)).place()
          + ": "
          + new Causes(before, after).explain(difference);
    }
  }

  /** Each character of a trace, or the one that was asked for. */
  final List<Pair> play(Path trace) {
    List<Cast> both =
        casts != null ? casts : List.of(new Cast(load(before)), new Cast(load(after)));
    casts = both;
    TraceScene scene = TraceScene.of(read(trace));
    List<Pair> pairs = new ArrayList<>();
    for (TraceScene.Member member : pick(scene, entity(), trace)) {
      CompiledArchetype old = both.get(0).of(scene, member, trace);
      Timeline a = Timeline.of(old.controller(), member.trace(), trace);
      Timeline b =
          Timeline.of(
              (old.equals(both.get(0).named()) ? both.get(1).named() : old).controller(),
              member.trace(),
              trace);
      Stream.concat(a.warnings().stream(), b.warnings().stream()).distinct().forEach(this::warn);
      pairs.add(
          new Pair(
              scene.hasSeveral() ? member.name() : null,
              a,
              b,
              EventAligner.compare(a.events(), b.events())));
    }
    return pairs;
  }
}
