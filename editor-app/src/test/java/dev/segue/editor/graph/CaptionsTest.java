package dev.segue.editor.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.LayerDefinition;
import java.util.List;
import org.junit.jupiter.api.Test;

class CaptionsTest {
  @Test
  void anEntryThatSilencesALayerCountsAsNoClip() {
    List<String> tags = List.of("Dead", "Frozen", "Hit", "Spare");
    List<EntryDefinition> entries =
        List.of(
            entry("Death", "Dead"),
            entry(null, "Dead"),
            entry(null, "Frozen"),
            entry("Flinch", "Hit"),
            entry("Reel", "Hit"));
    Captions captions =
        new Captions(
            EntityStateGraphDefinition.DEFAULT.withDimensions(
                List.of(DimensionDefinition.builder().name("Reaction").tags(tags).build())),
            AnimationProfileDefinition.DEFAULT.withLayers(
                List.of(LayerDefinition.builder().entries(entries).build())));

    assertThat(tags.stream().map(tag -> captions.of("Reaction", tag)))
        .containsExactly("Death", "silence", "2 clips", "no clip of its own");
  }

  private static EntryDefinition entry(String clip, String tag) {
    return EntryDefinition.builder().clip(clip).tags(List.of(tag)).build();
  }
}
