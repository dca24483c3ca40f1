package dev.segue.editor.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.document.Workspace;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetKind;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelectionTest {
  private final Selection selection = new Selection();

  @Test
  void followsATagThroughReordersAndRenames() {
    selection.set(List.of(new Selected.Tag(0, 1), new Selected.Change(0, "*", "Crouch")));
    ArchetypeAssets before = assets("Posture Stand Crouch", "Gait Walk");
    assertThat(selection.after(before, assets("Gait Walk", "Posture Crouch Stand")))
        .containsExactly(new Selected.Tag(1, 0), new Selected.Change(1, "*", "Crouch"));
    assertThat(selection.after(before, assets("Pose Stand Low", "Gait Walk")))
        .containsExactly(new Selected.Tag(0, 1), new Selected.Change(0, "*", "Low"));
  }

  @Test
  void neverSlipsOntoTheNeighbourOfADeletedItem() {
    selection.set(List.of(new Selected.Tag(0, 0), new Selected.Dimension(1)));
    assertThat(
            selection.after(assets("Posture Stand Crouch", "Gait Walk"), assets("Posture Crouch")))
        .isEmpty();
  }

  private static ArchetypeAssets assets(String... dimensions) {
    List<DimensionDefinition> graph =
        Stream.of(dimensions)
            .map(words -> List.of(words.split(" ")))
            .map(
                words ->
                    DimensionDefinition.builder()
                        .name(words.get(0))
                        .tags(words.subList(1, words.size()))
                        .build())
            .toList();
    Path file = Path.of("a.archetype.json").toAbsolutePath();
    return Workspace.empty(file.getParent())
        .with(AssetKind.ARCHETYPE, file, EntityArchetypeDefinition.DEFAULT)
        .assets(file)
        .withGraph(EntityStateGraphDefinition.DEFAULT.withDimensions(graph));
  }
}
