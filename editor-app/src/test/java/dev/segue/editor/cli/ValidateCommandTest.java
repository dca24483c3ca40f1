package dev.segue.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ValidateCommandTest {
  @TempDir Path folder;

  @Test
  void aTraceAndAnArchetypeInEachOthersPlaceAreNamedAsSuch() {
    CommandRun.of("new", folder);
    Path archetype = folder.resolve("character.archetype.json");
    assertThat(CommandRun.of("validate", folder.resolve("traces/tour.trace.jsonl")).err())
        .contains("this is a trace, not the archetype");
    assertThat(CommandRun.of("replay", archetype, archetype).err())
        .contains("this is the archetype, not a trace");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "character.graph.json",
        "character.anim.json",
        "character.visual.json",
        "character.sound.json",
        "character.rig.json",
        "mannequin.glb",
        "sword.glb"
      })
  void aBrokenFileIsOneErrorAndNothingFollowsFromIt(String name) throws IOException {
    CommandRun.of("new", folder);
    Files.writeString(folder.resolve(name), "{");
    CommandRun run = CommandRun.of("validate", folder.resolve("character.archetype.json"));
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out()).contains(name, "1 error, 0 warnings");
  }
}
