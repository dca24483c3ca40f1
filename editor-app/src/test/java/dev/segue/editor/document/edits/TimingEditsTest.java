package dev.segue.editor.document.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.RawJson;
import dev.segue.model.policy.PolicyField;
import dev.segue.tools.layout.NodeLayout;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TimingEditsTest {
  private static final int POSTURE = 1;
  private final EntityStateGraphDefinition hero = Graphs.hero();

  private static List<PolicyOverride> overrides(EntityStateGraphDefinition graph) {
    return graph.dimensions().get(POSTURE).overrides();
  }

  @Test
  void timingAChangeMakesItsOverrideAndResettingItRemovesIt() {
    var timed =
        PolicyEdits.setOnChange(hero, POSTURE, "Stand", "Crouch", PolicyField.MIN_HOLD, 0.5);
    assertThat(overrides(timed))
        .singleElement()
        .extracting(o -> o.policy().minHold())
        .isEqualTo(0.5);
    assertThat(
            PolicyEdits.setOnChange(timed, POSTURE, " stand", "CROUCH", PolicyField.MIN_HOLD, null))
        .isEqualTo(hero);
  }

  @Test
  void resettingTheLastTimingOfAPressKeepsThePress() {
    var pressed =
        PressEdits.setPress(
            OverrideEdits.add(hero, POSTURE, "Stand", "Crouch"), POSTURE, 0, "duck");
    var timed =
        PolicyEdits.setOnChange(pressed, POSTURE, "Stand", "Crouch", PolicyField.MIN_HOLD, 0.5);
    assertThat(
            PolicyEdits.setOnChange(timed, POSTURE, "Stand", "Crouch", PolicyField.MIN_HOLD, null))
        .isEqualTo(pressed);
  }

  @Test
  void aPressCannotBeReroutedToAny() {
    var pressed =
        PressEdits.setPress(
            OverrideEdits.add(hero, POSTURE, "Stand", "Crouch"), POSTURE, 0, "duck");
    assertThatThrownBy(() -> OverrideEdits.reroute(pressed, POSTURE, 0, "Stand", "*"))
        .hasMessage("A press must lead to one tag, or to none.");
    var toAny = OverrideEdits.add(hero, POSTURE, "Stand", "*");
    assertThatThrownBy(() -> PressEdits.setPress(toAny, POSTURE, 0, "duck"))
        .hasMessage("A press must lead to one tag, or to none.");
  }

  @Test
  void anyToAnyIsTheDimensionsOwnPolicy() {
    var timed = PolicyEdits.setOnChange(hero, POSTURE, "*", "*", PolicyField.CROSSFADE, 0.4);
    assertThat(overrides(timed)).isEmpty();
    assertThat(timed.dimensions().get(POSTURE).policy().crossfade()).isEqualTo(0.4);
    assertThatThrownBy(() -> OverrideEdits.add(hero, POSTURE, "*", "*"))
        .hasMessageContaining("own policy");
  }

  @Test
  void valuesOutOfRangeAreRefused() {
    for (double bad : new double[] {-0.1, 1.1, Double.NaN}) {
      assertThatThrownBy(() -> PolicyEdits.setOnDimension(hero, 0, PolicyField.EXIT_TIME, bad))
          .hasMessage("Exit time must be from 0 to 100 %.");
    }
  }

  @Test
  void reroutingKeepsTimingAndRefusesADuplicate() {
    var one = PolicyEdits.setOnChange(hero, POSTURE, "Stand", "Crouch", PolicyField.CROSSFADE, 0.3);
    var two = OverrideEdits.add(one, POSTURE, "Crouch", "Stand");
    PolicyOverride moved = overrides(OverrideEdits.reroute(two, POSTURE, 0, "*", "Crouch")).get(0);
    assertThat(OverrideEdits.describe(moved)).isEqualTo("Any → Crouch");
    assertThat(moved.policy().crossfade()).isEqualTo(0.3);
    assertThatThrownBy(() -> OverrideEdits.reroute(two, POSTURE, 0, "Crouch", "Stand"))
        .hasMessage("Crouch → Stand has an override already.");
  }

  @Test
  void conditionsThatAreSpelledDifferentlyAreStillDuplicates() {
    var first =
        OverrideEdits.setConditions(
            OverrideEdits.add(hero, POSTURE, "Stand", "Crouch"), POSTURE, 0, List.of("Run"));
    var second = OverrideEdits.add(first, POSTURE, "Stand", "Crouch");
    assertThatThrownBy(
            () -> OverrideEdits.setConditions(second, POSTURE, 1, List.of("locomotion.run")))
        .isInstanceOf(RefusedEditException.class);
  }

  @Test
  void aClipIsListedOnlyWhileItHasSettings() {
    var once = ClipEdits.update(AnimationProfileDefinition.DEFAULT, "Hit", c -> c.withLoop(false));
    assertThat(ClipEdits.settings(once, "Hit").loop()).isFalse();
    assertThat(ClipEdits.update(once, "Hit", c -> c.withLoop(null)).clips()).isEmpty();
  }

  @Test
  void aStoredPositionKeepsItsSpellingAndForeignLayoutIsIgnored() {
    var graph =
        hero.withLayout(Map.of("posture.STAND", new RawJson("[1,2]"), "zoom", new RawJson("{}")));
    var moved =
        NodeLayout.place(graph, "Posture", Map.of("Stand", new NodeLayout.Position(10.4, -20)));
    assertThat(moved.layout()).containsOnlyKeys("posture.STAND", "zoom");
    assertThat(NodeLayout.read(moved))
        .isEqualTo(Map.of("posture.stand", new NodeLayout.Position(10, -20)));
  }
}
