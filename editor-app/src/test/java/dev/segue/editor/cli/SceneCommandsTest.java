package dev.segue.editor.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.tools.sample.SampleProject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneCommandsTest {
  @TempDir Path folder;
  private Path archetype;
  private Path edited;
  private Path traces;
  private Path scene;

  @BeforeEach
  void writeAScene() throws IOException {
    archetype = SampleProject.write(folder.resolve("a"));
    edited = SampleProject.write(folder.resolve("b"));
    Path graph = edited.resolveSibling("character.graph.json");
    Files.writeString(
        graph, Files.readString(graph).replace("\"minHold\": 0.5", "\"minHold\": 0.7"));
    traces = Files.createDirectory(folder.resolve("traces"));
    scene =
        Files.writeString(
            traces.resolve("ambush.csv"),
            """
        time,entity,Posture,Locomotion,gone
        0,hero,Stand,Walk,
        1,guard,Stand,Idle,
        1.5,guard,Crouch,Idle,
        1.6,guard,Crouch,Walk,
        2,hero,Stand,Run,
        3,guard,,,yes
        """);
  }

  @Test
  void replayAndPoseNameEachCharacterUnlessOneIsPicked() {
    assertThat(CommandRun.of("replay", archetype, scene).out())
        .containsPattern("0 +1.000 +StateEnter.*guard: Idle")
        .contains("hero: Run");
    assertThat(CommandRun.of("replay", archetype, scene, "--entity", "GUARD").out())
        .contains("CrouchWalk")
        .doesNotContain("guard", "Run");
    assertThat(CommandRun.of("replay", archetype, scene, "--entity", "gard").err())
        .contains("guard");
    assertThat(CommandRun.of("pose", archetype, scene, "--at", "0.5,2").out().lines()).hasSize(3);
  }

  @Test
  void analyzeRunsEachCharacterByItself() throws IOException {
    Path apart =
        Files.writeString(
            traces.resolve("apart.csv"), "time,entity,Locomotion\n0,hero,Run\n1,guard,Walk\n");
    Path hero = Files.writeString(traces.resolve("hero.csv"), "time,Locomotion\n0,Run\n");
    Path guard = Files.writeString(traces.resolve("guard.csv"), "time,Locomotion\n0,Walk\n");

    assertThat(exercised(apart)).isEqualTo(exercised(hero, guard));
    assertThat(CommandRun.of("analyze", archetype, apart, "--entity", "nobody").err())
        .contains("no character \"nobody\"");
  }

  private String exercised(Path... files) {
    Object[] arguments = Stream.concat(Stream.of("analyze", archetype), Stream.of(files)).toArray();
    String out = CommandRun.of(arguments).out();
    return out.substring(out.indexOf(" exercised "));
  }

  @Test
  void replayPrintsMarkersAndWindows() {
    assertThat(
            CommandRun.of(
                    "replay",
                    archetype,
                    archetype.resolveSibling("traces/tour.trace.jsonl"),
                    "--markers",
                    "--format",
                    "jsonl")
                .out())
        .contains("\"Marker\"", "Footstep", "\"WindowOpen\"", "\"WindowClose\"", "combo");
  }

  @Test
  void diffAndShrinkFindTheCharacterThatChanged() {
    Path small = folder.resolve("small.trace.jsonl");

    assertThat(CommandRun.of("diff", archetype, edited, scene).out())
        .startsWith("guard, frame 60 → 72")
        .doesNotContain("hero");
    assertThat(CommandRun.of("shrink", archetype, edited, scene, "--out", small).out())
        .contains("of guard");
    assertThat(CommandRun.of("diff", archetype, edited, small).status()).isEqualTo(1);
  }

  @Test
  void failuresAreGroupedByTheirPolicyAndAcceptedByGroup() throws IOException {
    Files.writeString(
        traces.resolve("duck.csv"),
        "time,Posture,Locomotion\n0,Stand,Idle\n1,Crouch,Idle\n1.1,Crouch,Run\n");
    Files.writeString(traces.resolve("jog.csv"), "time,Locomotion\n0,Run\n1,Walk\n");
    CommandRun.of("verify", archetype, traces, "--update");
    Path graph = edited.resolveSibling("character.graph.json");
    Files.writeString(
        graph, Files.readString(graph).replace("\"crossfade\": 0.4", "\"crossfade\": 0.6"));
    Path junit = folder.resolve("report.xml");
    String hold = "the hold of Posture: Stand → Crouch";

    assertThat(CommandRun.of("verify", edited, traces, "--junit", junit).out())
        .contains("2 " + hold, "1 the crossfade of Locomotion: Run → Walk");
    assertThat(junit)
        .content(StandardCharsets.UTF_8)
        .contains("classname=\"character.archetype.json: " + hold);
    assertThat(CommandRun.of("diff", archetype, edited, traces).out())
        .contains(
            "2 traces: the hold of Stand → Crouch went from 0.5 to 0.7 s", "3 of 3 traces differ");
    assertThat(CommandRun.of("verify", edited, traces, "--update", "--cause", hold).out())
        .contains("2 updated, 1 failed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Walk enters within 450 ms of being asked | 0 | 1 rule held",
        "Walk enters within 100ms | 1 | fails for guard at frame 36 (1.6 s): it enters after 400 ms",
        "for her*: Walk enters within 0 s | 0 | 1 rule held",
        "Crouch is never left | 0 | held",
        "Idle is never left | 1 | CrouchIdle plays after Idle",
        "Run follows Walk | 0 | held",
        "Run only follows Idle | 1 | Run plays after Walk",
        "Run never plays | 1 | fails for hero at frame 120",
        "Rum never plays | 2 | Run",
        "Run is nice | 2 | all.rules.txt:2"
      })
  void rulesAreCheckedWithNoBaseline(String rule, int status, String said) throws IOException {
    Files.writeString(traces.resolve("all.rules.txt"), "# Ours\n" + rule + "\n");

    CommandRun run = CommandRun.of("verify", archetype, traces);

    assertThat(run.out() + run.err()).contains(said).doesNotContain("skipped");
    assertThat(run.status()).isEqualTo(status);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Walk | 2 | Write \"Gait.Walk\" or \"Locomotion.Walk\".",
        "Locomotion.Walk | 0 | 1 rule held",
        "Amble | 2 | could mean more than one tag"
      })
  void aRuleDoesNotGuessBetweenTwoTagsOfOneName(String tag, int status, String said)
      throws IOException {
    Path graph = archetype.resolveSibling("character.graph.json");
    Files.writeString(
        graph,
        Files.readString(graph)
            .replace(
                "\"dimensions\": [",
                "\"aliases\": {\"Amble\": \"Walk\"}, \"dimensions\": [{\"name\": \"Gait\", \"tags\": [\"Walk\"]},"));
    Path profile = archetype.resolveSibling("character.anim.json");
    Files.writeString(
        profile,
        Files.readString(profile).replaceAll("(\"tags\": \\[[^]]*)\"Walk", "$1\"Locomotion.Walk"));
    Files.writeString(traces.resolve("all.rules.txt"), tag + " enters within 1 s");

    CommandRun run = CommandRun.of("verify", archetype, traces);

    assertThat(run.out() + run.err()).contains(said);
    assertThat(run.status()).isEqualTo(status);
  }

  @Test
  void theLinesOfOneCharacterNameNoEntity(@TempDir Path folder) {
    Path sample = SampleProject.write(folder);
    assertThat(
            CommandRun.of(
                    "replay",
                    sample,
                    folder.resolve("traces/tour.trace.jsonl"),
                    "--format",
                    "jsonl",
                    "--markers")
                .out())
        .startsWith(
            "{\"frame\":0,\"time\":0,\"eventType\":\"StateEnter\",\"layerId\":0,\"stateId\":0,\"state\":\"Idle\",\"timeInState\":0,\"weight\":1}")
        .contains("\"marker\"")
        .doesNotContain("entity");
  }
}
