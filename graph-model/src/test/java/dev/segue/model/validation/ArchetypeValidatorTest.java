package dev.segue.model.validation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.problem.Finding;
import dev.segue.model.problem.Severity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchetypeValidatorTest {
  private static final ModelFacts MODEL =
      new ModelFacts(
          Map.of("Idle", 1.0, "Hit", 0.5, "wave", 1.0, "WAVE", 1.0), List.of("Hips", "Spine"));
  private static final Map<String, String> FILES =
      Map.of(
          "archetype",
              """
      {"name": "hero",
       "kind": "Player",
       "defaultLocomotionTag": "Stand",
       "stateGraph": "hero.graph.json",
       "animationProfile": "hero.anim.json"}
      """,
          "graph",
              """
      {"dimensions": [
        {"name": "Reaction", "tags": ["Hit", "Stagger"], "policy": {"crossfade": 0.1}},
        {"name": "Posture", "tags": ["Stand", "Crouch"], "policy": {"minHold": 0.5}, "overrides": [
          {"from": "Stand", "to": "Crouch", "when": ["Hit"]},
          {"from": "Crouch", "exitTime": 0.5}]},
        {"name": "Action", "tags": ["Wave"]}],
       "aliases": {"Duck": "Crouch"}}
      """,
          "anim",
              """
      {"layers": [
        {"name": "Base", "mask": ["Hips"], "weight": 1, "entries": [
          {"clip": "Idle", "tags": ["Crouch", "Wave"]},
          {"clip": "Hit", "tags": ["Reaction.Hit"]}]}],
       "clips": [{"name": "Hit", "speed": 2, "markers": [{"name": "Ouch", "time": 0.5}]}]}
      """);

  @TempDir Path folder;

  @Test
  void soundFilesHaveNoFindings() throws IOException {
    assertThat(validate("", "", "")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      archetype | "Player"            | "Unspecified"            | 2 | WARNING | Unspecified
      archetype | "Stand"             | "Posture.Crouched"       | 3 | ERROR   | Posture has no tag "Crouched". Did you mean "Crouch"?
      archetype | hero.graph          | herro.graph              | 4 | ERROR   | does not exist. Did you mean "hero.graph.json"?
      graph     | "Stagger"]          | " hit "]                 | 2 | ERROR   | twice
      graph     | "Stagger"]          | "None"]                  | 2 | ERROR   | cannot be named
      graph     | "Stagger"]          | "*"]                     | 2 | ERROR   | cannot be named
      graph     | 0.1                 | -0.1                     | 2 | ERROR   | "crossfade" cannot be -0.1
      graph     | 0.1                 | 1e999                    | 2 | ERROR   | cannot be Infinity
      graph     | 0.1                 | NaN                      | 2 | ERROR   | cannot be NaN
      graph     | 0.1                 | 86401                    | 2 | ERROR   | 86,400
      graph     | "exitTime": 0.5     | "exitTime": 1.5          | 5 | ERROR   | from 0 to 1
      graph     | "from": "Crouch",   | ``                       | 5 | ERROR   | from "*" to "*"
      graph     | "from": "Crouch"    | "from": "Hit"            | 5 | ERROR   | Posture has no tag "Hit"
      graph     | "from": "Crouch"    | "from": "stand", "to": "crouch", "when": ["Reaction.Hit"] | 5 | ERROR | two overrides
      graph     | ["Hit"]}            | ["Hit", "Stagger"]}      | 4 | WARNING | never applies
      graph     | ["Wave"]}           | ["Wave"], "policy": {"trigger": "OnEvent"}} | 6 | WARNING | Move Action before Posture
      graph     | "Duck": "Crouch"    | "Duck": "Prone"          | 7 | WARNING | alias
      anim      | "Hips"              | "Hip"                    | 2 | ERROR   | Did you mean "Hips"?
      anim      | "weight": 1         | "weight": 2              | 2 | ERROR   | from 0 to 1
      anim      | "weight": 1         | "dimensions": ["Reaction", "Posture"] | 3 | ERROR | does not see Action
      anim      | , "Wave"]           | ]                        | 2 | WARNING | sees Action, which none of its entries names
      anim      | "Crouch",           | "Crouch", "Stand",       | 3 | ERROR   | two tags of one dimension
      anim      | "Idle"              | "Idel"                   | 3 | ERROR   | no clip "Idel". Did you mean "Idle"?
      anim      | "Idle"              | "Wave"                   | 3 | ERROR   | ambiguous
      anim      | "speed": 2          | "speed": -Infinity       | 5 | ERROR   | cannot be -Infinity
      anim      | "time": 0.5         | "time": 0.6              | 5 | WARNING | past the end
      """)
  void oneFaultGivesOneFindingAtItsLine(
      String file, String good, String bad, int line, Severity severity, String words)
      throws IOException {
    assertThat(validate(file, good, bad))
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.file()).isEqualTo(folder.resolve("hero." + file + ".json"));
              assertThat(finding.line()).isEqualTo(line);
              assertThat(finding.severity()).isEqualTo(severity);
              assertThat(finding.remedy()).isNotBlank();
              assertThat(finding.toString()).contains(words);
            });
  }

  @Test
  void aLimitIsNamed() throws IOException {
    String tags =
        IntStream.range(0, Limits.TAGS_IN_A_DIMENSION)
            .mapToObj(i -> "\"t" + i + "\"")
            .collect(Collectors.joining(","));
    assertThat(validate("graph", "\"Stagger\"]", tags + "]"))
        .singleElement()
        .asString()
        .contains("1,025 tags in Reaction, and the limit is 1,024");
  }

  private List<Finding> validate(String changed, String good, String bad) throws IOException {
    for (Map.Entry<String, String> file : FILES.entrySet()) {
      Files.writeString(
          folder.resolve("hero." + file.getKey() + ".json"),
          file.getKey().equals(changed) ? file.getValue().replace(good, bad) : file.getValue());
    }
    return ArchetypeValidator.validate(
        ArchetypeAssets.load(folder.resolve("hero.archetype.json")), MODEL);
  }
}
