package dev.segue.tools.engine.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.BlendShape;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PlaysTest {
  private final List<String> reasons = new ArrayList<>();

  @Test
  void aLineThatGoesOnWhereItsParentEndsIsFlattenedExactly() {
    Plays flat =
        line(
            "speed",
            at(clip("Idle"), 0),
            at(line("speed", at(clip("Walk"), 2), at(clip("Run"), 4)), 1));
    assertThat(flat.points())
        .extracting(point -> point.clip().name() + point.at())
        .containsExactly("Idle[0.0]", "Walk[1.0]", "Walk[2.0]", "Run[4.0]");
    assertThat(reasons).isEmpty();
  }

  @Test
  void aLineOfLinesBecomesAPlaneAndSaysSo() {
    Plays flat =
        line(
            "speed",
            at(clip("Idle"), 0),
            at(line("turn", at(clip("Left"), -1), at(clip("Right"), 1)), 1));
    assertThat(flat.by()).containsExactly("speed", "turn");
    assertThat(flat.points())
        .extracting(point -> point.clip().name() + point.at())
        .containsExactly("Idle[0.0, -1.0]", "Idle[0.0, 1.0]", "Left[1.0, -1.0]", "Right[1.0, 1.0]");
    assertThat(reasons).hasSize(1);
  }

  @Test
  void linesThatOverlapAreNotCalledExact() {
    line(
        "speed",
        at(clip("Idle"), 0),
        at(line("speed", at(clip("Walk"), 0.5), at(clip("Run"), 4)), 1));
    assertThat(reasons).singleElement().asString().contains("cannot be flattened");
  }

  @Test
  void aBlendSaysThatItLeavesOutTheSpeedOfOneInput() {
    Plays flat = line("speed", at(clip("Idle"), 0), at(clip("Walk").pacedBy("scale"), 1));
    assertThat(flat.speedBy()).isNull();
    assertThat(reasons).singleElement().asString().contains("speed of one of its inputs");
  }

  private Plays line(String by, Plays.Child... children) {
    return Plays.blend(List.of(by), BlendShape.Cartesian, List.of(children), reasons::add);
  }

  private static Plays.Child at(Plays plays, double place) {
    return new Plays.Child(plays, List.of(place));
  }

  private static Plays clip(String name) {
    return Plays.of(SourceClip.missing(name, name, ""), true);
  }
}
