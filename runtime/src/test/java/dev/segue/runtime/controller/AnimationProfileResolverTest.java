package dev.segue.runtime.controller;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.TagRef;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AnimationProfileResolverTest {
  private static final TagSchema SCHEMA =
      TagSchema.of(
          EntityStateGraphDefinition.DEFAULT.withDimensions(
              List.of(
                  dimension("Reaction", "Hit", "Stagger"),
                  dimension("Posture", "Stand", "Crouch"),
                  dimension("Locomotion", "Walk", "Run"))));
  private static final TagRef HIT = new TagRef(0, 0);
  private static final TagRef CROUCH = new TagRef(1, 1);
  private static final TagRef WALK = new TagRef(2, 0);

  @Test
  void anEarlierDimensionBeatsAnyNumberOfLaterOnes() {
    AnimationProfileResolver resolver =
        new AnimationProfileResolver(
            List.of(
                entry(0, 0),
                entry(1, 0, WALK),
                entry(2, 0, CROUCH),
                entry(3, 0, CROUCH, WALK),
                entry(4, 0, HIT)),
            SCHEMA);
    assertThat(resolver.ranked()).extracting(CompiledEntry::index).containsExactly(4, 3, 2, 1, 0);
    assertThat(resolver.resolveBestMatch(tags("Crouch", "Walk"))).isEqualTo(3);
    assertThat(resolver.resolveBestMatch(tags("Stagger", "Run"))).isEqualTo(0);
  }

  @Test
  void priorityComesFirstAndTheFileBreaksTies() {
    AnimationProfileResolver resolver =
        new AnimationProfileResolver(
            List.of(entry(0, 0, HIT), entry(1, 1, WALK), entry(2, 1, WALK)), SCHEMA);
    assertThat(resolver.resolveBestMatch(tags("Hit", "Walk"))).isEqualTo(1);
    assertThat(resolver.resolveBestMatch(tags())).isEqualTo(AnimationProfileResolver.NO_MATCH);
  }

  @Property(seed = "1", tries = 100)
  void theIndexAgreesWithAScanOfEveryEntry(@ForAll long seed) {
    Random random = new Random(seed);
    List<CompiledEntry> entries =
        IntStream.range(0, random.nextInt(200))
            .mapToObj(
                i ->
                    entry(
                        i,
                        random.nextInt(3),
                        IntStream.range(0, 3)
                            .filter(d -> random.nextInt(8) > 0)
                            .mapToObj(d -> new TagRef(d, random.nextInt(2)))
                            .toArray(TagRef[]::new)))
            .toList();
    AnimationProfileResolver resolver = new AnimationProfileResolver(entries, SCHEMA);
    for (int code = 0; code < 27; code++) {
      StateTagSet set = tags();
      set.set(0, code % 3 - 1);
      set.set(1, code / 3 % 3 - 1);
      set.set(2, code / 9 - 1);
      int expected =
          entries.stream()
              .filter(entry -> entry.isEligible(set))
              .min(CompiledEntry.PRECEDENCE)
              .map(CompiledEntry::index)
              .orElse(AnimationProfileResolver.NO_MATCH);
      assertThat(resolver.resolveBestMatch(set)).isEqualTo(expected);
    }
  }

  private static DimensionDefinition dimension(String name, String... tags) {
    return DimensionDefinition.builder().name(name).tags(List.of(tags)).build();
  }

  private static CompiledEntry entry(int index, int priority, TagRef... tags) {
    return new CompiledEntry(index, index, priority, List.of(tags));
  }

  private static StateTagSet tags(String... names) {
    StateTagSet set = new StateTagSet(SCHEMA);
    Arrays.stream(names).forEach(set::set);
    return set;
  }
}
