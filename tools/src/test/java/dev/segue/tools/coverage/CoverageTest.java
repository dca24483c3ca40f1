package dev.segue.tools.coverage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.segue.model.Trigger;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceScene;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Decision;
import dev.segue.runtime.controller.LayerController;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.AnimatorControllerEvent;
import dev.segue.runtime.state.EventType;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.CoverageFinding.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds each finding against the real controller, run on every tag set and every pair of them. */
class CoverageTest {
  private static final List<CompiledArchetype> GRAPHS =
      IntStream.range(0, 6 * Integer.getInteger("segue.seeds", 25))
          .mapToObj(seed -> RandomGraph.small(seed, true))
          .toList();

  @Test
  void theGraphsHaveEveryKindOfFinding() {
    assertThat(
            GRAPHS.stream()
                .flatMap(archetype -> findings(archetype, Kind.values()))
                .map(CoverageFinding::kind)
                .distinct())
        .containsExactlyInAnyOrderElementsOf(
            EnumSet.complementOf(EnumSet.range(Kind.UNREACHED_STATE, Kind.SHORT_WINDOW)));
  }

  @Test
  void patternsHoldEachUnmatchedSetOnceAndNoOther() {
    for (CompiledArchetype archetype : GRAPHS) {
      for (CompiledLayer layer : archetype.controller().layers()) {
        List<UnmatchedSets.Pattern> patterns =
            UnmatchedSets.of(layer, archetype.schema(), Integer.MAX_VALUE);
        for (StateTagSet set : RandomGraph.setsOf(archetype.schema())) {
          assertThat(patterns.stream().filter(pattern -> pattern.contains(set)))
              .hasSize(winner(archetype, layer.id(), set) < 0 ? 1 : 0);
        }
      }
      assertThat(
              findings(archetype, Kind.NO_MATCH)
                  .map(finding -> winner(archetype, 0, finding.example().last()))
                  .filter(entry -> entry >= 0))
          .isEmpty();
    }
  }

  @Test
  void entriesThatNeverWinAndClipsThatNeverPlay() {
    for (CompiledArchetype archetype : GRAPHS) {
      Set<String> losers = new HashSet<>();
      Set<String> unplayed = new HashSet<>(archetype.model().clipNames());
      for (CompiledLayer layer : archetype.controller().layers()) {
        layer
            .entries()
            .forEach(entry -> losers.add("/layers/" + layer.id() + "/entries/" + entry.index()));
        for (StateTagSet set : RandomGraph.setsOf(archetype.schema())) {
          LayerController played =
              BruteForce.settled(archetype.controller(), set).layer(layer.id());
          losers.remove("/layers/" + layer.id() + "/entries/" + played.decision().entry());
          unplayed.remove(
              played.mixer().target() == null ? "" : played.mixer().target().motion().name());
        }
      }
      assertThat(
              findings(archetype, Kind.SHADOWED_ENTRY, Kind.IDENTICAL_ENTRY)
                  .map(finding -> finding.place().pointer()))
          .containsExactlyInAnyOrderElementsOf(losers);
      assertThat(findings(archetype, Kind.UNUSED_CLIP).map(CoverageFinding::clip))
          .containsExactlyInAnyOrderElementsOf(unplayed);
    }
  }

  @Test
  void overridesThatNeverApply() {
    for (CompiledArchetype archetype : GRAPHS) {
      CompiledController controller = archetype.controller();
      Set<String> dead = new HashSet<>();
      for (int d = 0; d < controller.policies().size(); d++) {
        for (PolicyTable.Rule rule : controller.policies().get(d).rules()) {
          dead.add("/dimensions/" + d + "/overrides/" + rule.index());
        }
      }
      List<StateTagSet> sets = RandomGraph.setsOf(archetype.schema());
      StateMachine machine = new StateMachine(controller, false);
      for (StateTagSet before : sets) {
        StateMachine settled = BruteForce.settled(controller, before);
        for (StateTagSet after : sets) {
          for (int layer = 0; layer < machine.layerCount(); layer++) {
            machine.copyFrom(settled);
            BruteForce.ask(machine, layer, after, 0);
            Decision decision = machine.layer(layer).decision();
            for (PolicyField<?> field :
                decision.outcome().accepts() ? PolicyField.ALL : List.<PolicyField<?>>of()) {
              if (decision.timing().sourceOf(field) >= 0) {
                dead.remove(
                    "/dimensions/"
                        + decision.dimension()
                        + "/overrides/"
                        + decision.timing().sourceOf(field));
              }
            }
          }
        }
      }
      assertThat(findings(archetype, Kind.DEAD_OVERRIDE).map(finding -> finding.place().pointer()))
          .containsExactlyInAnyOrderElementsOf(dead);
    }
  }

  @Test
  void oneShotsThatEveryMomentaryEventCutsShort() {
    for (CompiledArchetype archetype : GRAPHS) {
      List<String> cut = new ArrayList<>();
      for (CompiledLayer layer : archetype.controller().layers()) {
        Map<ClipSpec, Double> most = new HashMap<>();
        for (StateTagSet set : RandomGraph.setsOf(archetype.schema())) {
          int entry = winner(archetype, layer.id(), set);
          ClipSpec clip =
              layer.stateOf(entry) < 0
                  ? null
                  : layer.states().get(layer.stateOf(entry)).typicalClip();
          if (clip != null && !clip.loop() && !clip.isStill() && clip.speed() != 0) {
            most.merge(
                clip,
                layer.entries().get(entry).tags().stream()
                    .mapToDouble(
                        tag -> pulse(archetype.controller(), layer.id(), set, tag.dimension()))
                    .filter(share -> share >= 0)
                    .max()
                    .orElse(1),
                Math::max);
          }
        }
        most.forEach(
            (clip, share) ->
                cut.addAll(
                    share < 0.9
                        ? List.of(
                            clip.name()
                                + " is always cut short, at "
                                + Math.round(100 * share + 1e-4)
                                + " %")
                        : List.of()));
      }
      assertThat(
              findings(archetype, Kind.CUT_SHORT)
                  .map(finding -> finding.place().message().replaceAll("%.*", "%")))
          .as("graph %d", GRAPHS.indexOf(archetype))
          .containsExactlyInAnyOrderElementsOf(cut);
    }
  }

  @Test
  void theGeneratedTraceExercisesWhatATraceLeftOut() {
    for (CompiledArchetype archetype : GRAPHS.subList(0, 60)) {
      Exercise exercise = new Exercise(archetype);
      List<Exercise.Item> all = exercise.missing();
      Trace some = ExampleTraces.of(archetype.controller(), List.of(all.get(0).example()));
      exercise.add(some, Path.of("some"), TraceScene::members);
      assertThat(exercise.exercised()).contains(all.get(0));

      exercise.add(exercise.traceForTheRest(), Path.of("rest"), TraceScene::members);
      assertThat(exercise.exercised()).isEqualTo(all);
    }
  }

  @Test
  void aShadowedEntryNamesWhatShadowsIt() {
    CompiledArchetype archetype =
        MadeUp.compile(
            MadeUp.timedClips(Map.of("Idle", 1.0, "Walk", 1.0, "Stroll", 1.0)),
            MadeUp.graph("{'name': 'Locomotion', 'tags': ['Walk']}"),
            MadeUp.profile("Idle:", "Walk: Walk", "Stroll: Walk", "Walk: Walk"));

    assertThat(Coverage.of(archetype, () -> {}).findings())
        .extracting(
            finding -> finding.place().message(), finding -> String.valueOf(finding.example()))
        .containsExactly(
            tuple(
                "In Base, entry 3 (Stroll for {Locomotion.Walk}) can never win: entry 2 (Walk for {Locomotion.Walk}) has the same tags and comes first.",
                "{Locomotion.Walk}"),
            tuple(
                "In Base, entry 4 (Walk for {Locomotion.Walk}) is identical to entry 2.",
                "{Locomotion.Walk}"),
            tuple("No tag set plays Stroll.", "null"));
  }

  /** It has 9¹² tag sets, so this would never end if they were listed. */
  @Test
  void aLargeGraphHasAResponseForEachChange() {
    assertThat(Coverage.of(RandomGraph.large(1), () -> {}).responses()).hasSize(12 * 9 * 8);
  }

  /** How much of the clip plays when a tag is set and cleared at once; −1 if it is no event. */
  private static double pulse(
      CompiledController controller, int layer, StateTagSet set, int dimension) {
    StateTagSet rest = TagSets.with(set, dimension, TagSchema.NONE);
    StateMachine machine = BruteForce.settled(controller, rest);
    BruteForce.ask(machine, layer, set, 0);
    if (machine.layer(layer).decision().timing().trigger() != Trigger.OnEvent) {
      return -1;
    }
    int state = machine.layer(layer).mixer().target().stateId();
    for (int frame = 0; frame < 100; frame++) {
      machine.step(frame == 0 ? 0 : BruteForce.STEP, rest);
      for (int i = 0; i < machine.events().size(); i++) {
        AnimatorControllerEvent event = machine.events().get(i);
        if (event.eventType() == EventType.StateExit
            && event.layerId() == layer
            && event.stateId() == state) {
          return event.timeInState();
        }
      }
    }
    return 1;
  }

  private static int winner(CompiledArchetype archetype, int layer, StateTagSet set) {
    return BruteForce.settled(archetype.controller(), set).layer(layer).decision().entry();
  }

  private static Stream<CoverageFinding> findings(CompiledArchetype archetype, Kind... kinds) {
    return Coverage.of(archetype, () -> {}).findings().stream()
        .filter(finding -> List.of(kinds).contains(finding.kind()));
  }
}
