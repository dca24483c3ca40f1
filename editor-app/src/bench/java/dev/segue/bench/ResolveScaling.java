package dev.segue.bench;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.trace.FrameClock;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.state.StateTagSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * A change to a random tag set, with 5,000 entries against 50. The graph has 12 dimensions of 8
 * tags and no fades, and each entry needs from 2 to 6 tags.
 */
final class ResolveScaling implements Benchmark {
  private static final int DIMENSIONS = 12;
  private static final int TAGS = 8;
  private static final int CLIPS = 32;
  private static final int SETS = 4_096;

  @Override
  public String name() {
    return "resolve-scaling";
  }

  @Override
  public Ratio run(Subject subject) {
    return Rounds.compare(changes("5,000 entries", 5_000), changes("50 entries", 50));
  }

  private static Rounds.Work changes(String name, int entries) {
    Random random = new Random(1);
    List<ClipSpec> clips =
        IntStream.range(0, CLIPS)
            .mapToObj(i -> ClipSpec.of(i, "Clip" + i, 1, ClipSettings.DEFAULT))
            .toList();
    CompiledController controller =
        CompiledController.compile(graph(), profile(entries), clips, null);
    StateTagSet[] sets = new StateTagSet[SETS];
    for (int i = 0; i < SETS; i++) {
      sets[i] = new StateTagSet(controller.schema());
      for (int dimension = 0; dimension < DIMENSIONS; dimension++) {
        sets[i].set(dimension, random.nextInt(TAGS + 1) - 1);
      }
    }
    StateMachine machine = new StateMachine(controller, false);
    return new Rounds.Work(
        name,
        SETS,
        () -> {
          double sum = 0;
          for (StateTagSet set : sets) {
            machine.step(FrameClock.SECOND / 60, set);
            sum += machine.layer(0).mixer().copy(0).stateId();
          }
          return sum;
        });
  }

  private static EntityStateGraphDefinition graph() {
    List<String> tags = IntStream.range(0, TAGS).mapToObj(tag -> "T" + tag).toList();
    DimensionDefinition dimension =
        DimensionDefinition.DEFAULT
            .withTags(tags)
            .withPolicy(TransitionPolicy.DEFAULT.withCrossfade(0.0));
    return EntityStateGraphDefinition.DEFAULT.withDimensions(
        IntStream.range(0, DIMENSIONS).mapToObj(i -> dimension.withName("D" + i)).toList());
  }

  private static AnimationProfileDefinition profile(int count) {
    Random random = new Random(2);
    List<EntryDefinition> entries =
        new ArrayList<>(List.of(EntryDefinition.DEFAULT.withClip("Clip0")));
    while (entries.size() < count) {
      int[] dimensions =
          random.ints(0, DIMENSIONS).distinct().limit(2L + random.nextInt(5)).toArray();
      List<String> tags =
          Arrays.stream(dimensions).mapToObj(d -> "D" + d + ".T" + random.nextInt(TAGS)).toList();
      entries.add(EntryDefinition.DEFAULT.withClip("Clip" + random.nextInt(CLIPS)).withTags(tags));
    }
    return AnimationProfileDefinition.DEFAULT.withLayers(
        List.of(LayerDefinition.DEFAULT.withEntries(entries)));
  }
}
