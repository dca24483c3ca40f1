package dev.segue.editor.graph.diagram;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Made-up graphs, and text that is as wide as it is long. */
public final class Diagrams {
  static final TextWidths WIDTHS =
      new TextWidths() {
        @Override
        public double title(String text) {
          return 7.5 * text.length();
        }

        @Override
        public double small(String text) {
          return 6.0 * text.length();
        }
      };

  private Diagrams() {}

  /** Overrides between random tags, with random timing; some share their two ends. */
  public static DimensionDefinition random(String name, int tags, int overrides, Random random) {
    List<String> names = IntStream.range(0, tags).mapToObj(i -> "Tag" + i).toList();
    List<String> ends = Stream.concat(Stream.of("none", "*"), names.stream()).toList();
    List<PolicyOverride> made = new ArrayList<>();
    while (made.size() < overrides) {
      String from = ends.get(random.nextInt(ends.size()));
      String to = ends.get(random.nextInt(ends.size()));
      if (!from.equals(to)) {
        TransitionPolicy policy =
            TransitionPolicy.DEFAULT
                .withCrossfade(random.nextInt(50) / 100.0)
                .withMinHold(random.nextBoolean() ? 0.5 : null);
        made.add(PolicyOverride.builder().from(from).to(to).policy(policy).build());
      }
    }
    return DimensionDefinition.builder().name(name).tags(names).overrides(made).build();
  }

  static Drawing draw(EntityStateGraphDefinition graph) {
    return new Drawings(WIDTHS)
        .of(graph, (dimension, tag) -> "clip", dimension -> List.of())
        .get(0);
  }
}
