package dev.segue.model.asset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class GraphNamesTest {
  private final GraphNames names =
      new GraphNames(
          EntityStateGraphDefinition.builder()
              .dimensions(
                  List.of(
                      DimensionDefinition.builder()
                          .name("Posture")
                          .tags(List.of("Idle", "Crouch"))
                          .build(),
                      DimensionDefinition.builder()
                          .name("Gait")
                          .tags(List.of("Idle", "v1.5"))
                          .build()))
              .aliases(
                  Map.of(
                      "Stance",
                      "Posture",
                      "Stance.Duck",
                      "Stance.Squat",
                      "Posture.Squat",
                      "Posture.Crouch",
                      "Still",
                      "Idle",
                      "Ping",
                      "Pong",
                      "Pong",
                      "Ping",
                      "Posture.Idle",
                      "Posture.Crouch"))
              .build());

  @Test
  void namesMatchIgnoringCaseAndSpaces() {
    assertThat(names.find(" posture . CROUCH ")).contains(new TagRef(0, 1));
    assertThat(names.find("v1.5")).contains(new TagRef(1, 1));
    assertThat(names.find("Gait.v1.5")).contains(new TagRef(1, 1));
  }

  @Test
  void aBareTagOfTwoDimensionsIsAmbiguous() {
    assertThat(names.find("Idle")).isEmpty();
    assertThat(names.explain("Idle").remedy())
        .isEqualTo("Write \"Posture.Idle\" or \"Gait.Idle\".");
  }

  @Test
  void aliasesChainAcrossARenamedDimension() {
    assertThat(names.dimensionOrAlias("stance")).isEqualTo(0);
    assertThat(names.tagOrAlias(0, "Duck")).isEqualTo(1);
    assertThat(names.findOrAlias("Stance.Duck")).contains(new TagRef(0, 1));
    assertThat(names.tagOrAlias(1, "Still")).isEqualTo(0);
    assertThat(names.tagOrAlias(1, "Duck")).isEqualTo(GraphNames.NOT_FOUND);
  }

  @Test
  void aRealNameWinsOverAnAliasAndACycleEnds() {
    assertThat(names.tagOrAlias(0, "Idle")).isEqualTo(0);
    assertThat(names.findOrAlias("Ping")).isEmpty();
  }
}
