package dev.segue.tools.coverage;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Decision;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.recording.TraceRun;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.engine.source.SourceTiming;
import dev.segue.tools.replay.Cast;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Which of the entries and overrides that can come into play some traces have exercised. */
public final class Exercise {
  /** An entry or an override, and how to bring it into play. */
  public record Item(String name, boolean isOverride, Example example) {}

  private record Key(boolean isOverride, int owner, int index) {}

  private final Cast cast;
  private final CompiledController controller;
  private final Map<Key, Item> items = new LinkedHashMap<>();
  private final Set<Key> seen = new HashSet<>();

  public Exercise(CompiledArchetype archetype) {
    cast = new Cast(archetype);
    controller = archetype.controller();
    TagSchema schema = controller.schema();
    for (CompiledLayer layer : controller.layers()) {
      for (CompiledEntry entry : Reach.entriesThatCanWin(layer, schema)) {
        items.put(
            new Key(false, layer.id(), entry.index()),
            new Item(
                layer.name() + ", " + Coverage.describe(entry, layer, schema),
                false,
                Example.of(TagSets.of(schema, entry.tags()))));
      }
    }
    for (int d = 0; d < controller.policies().size(); d++) {
      for (PolicyTable.Rule rule : controller.policies().get(d).rules()) {
        Example example = Reach.changeUsing(rule, d, controller).orElse(null);
        if (example != null) {
          items.put(
              new Key(true, d, rule.index()),
              new Item(
                  "Override "
                      + describe(
                          archetype.assets().graph().value().dimensions().get(d), rule.index()),
                  true,
                  example));
        }
      }
    }
  }

  /**
   * Runs a trace to its end, and notes each entry that won and each override that timed an accepted
   * change.
   */
  private List<Finding> add(TraceRun<?> run) {
    while (run.next()) {
      for (int id = 0; id < run.machine().layerCount(); id++) {
        Decision decision = run.machine().layer(id).decision();
        if (decision.outcome().accepts()) {
          seen.add(new Key(false, id, decision.entry()));
          for (PolicyField<?> field : PolicyField.ALL) {
            seen.add(new Key(true, decision.dimension(), decision.timing().sourceOf(field)));
          }
        }
      }
    }
    return run.warnings();
  }

  /**
   * Runs those of a scene's characters that are picked and play this archetype, and returns the
   * warnings.
   */
  public List<Finding> add(
      Trace trace, Path file, Function<TraceScene, List<TraceScene.Member>> pick) {
    TraceScene scene = TraceScene.of(trace);
    Set<Finding> warnings = new LinkedHashSet<>();
    for (TraceScene.Member member : pick.apply(scene)) {
      if (cast.of(scene, member, file).equals(cast.named())) {
        warnings.addAll(add(TraceRun.of(controller, member.trace(), file)));
      }
    }
    return List.copyOf(warnings);
  }

  /** The same for every character. The trace of only one is not held in memory. */
  public List<Finding> add(TraceReader reader) {
    if (reader.isScene()) {
      return add(reader.readAll(), reader.file(), TraceScene::members);
    }
    List<Finding> warnings = add(TraceRun.of(controller, reader));
    reader.skipRest();
    return warnings;
  }

  public List<Item> exercised() {
    return select(true);
  }

  public List<Item> missing() {
    return select(false);
  }

  /** A trace that exercises all that is missing. */
  public Trace traceForTheRest() {
    return ExampleTraces.of(controller, missing().stream().map(Item::example).toList());
  }

  private List<Item> select(boolean wasSeen) {
    return items.entrySet().stream()
        .filter(item -> seen.contains(item.getKey()) == wasSeen)
        .map(Map.Entry::getValue)
        .toList();
  }

  static String describe(DimensionDefinition dimension, int index) {
    return SourceTiming.labelOf(dimension, dimension.overrides().get(index));
  }
}
