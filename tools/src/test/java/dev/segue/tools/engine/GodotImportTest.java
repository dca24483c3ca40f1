package dev.segue.tools.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.segue.model.problem.BadInputException;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.stepper.FrameInput;
import dev.segue.runtime.stepper.Stepper;
import dev.segue.tools.coverage.TagChange;
import dev.segue.tools.quality.Rater;
import dev.segue.tools.quality.Tuner;
import dev.segue.tools.quality.Tuning;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GodotImportTest {
  private static final String SCENE =
      """
      [gd_scene format=3]

      [ext_resource type="PackedScene" path="res://art/hero.glb" id="1"]

      [sub_resource type="Animation" id="nod"]
      length = 2.0
      tracks/0/type = "rotation_3d"
      tracks/0/path = NodePath("%Skeleton:Head")
      tracks/0/keys = PackedFloat32Array(0, 1, 0, 0, 0, 1, 0.5, 1, 0.6, 0, 0, 0.8)

      [sub_resource type="AnimationLibrary" id="more"]
      _data = {
      &"Nod": SubResource("nod")
      }

      [sub_resource type="AnimationNodeAnimation" id="idle"]
      animation = &"Idle"

      [sub_resource type="AnimationNodeAnimation" id="hit"]
      animation = &"Hit"

      [sub_resource type="AnimationNodeAnimation" id="run"]
      animation = &"Run"

      [sub_resource type="AnimationNodeAnimation" id="shot"]
      animation = &"more/Nod"

      [sub_resource type="AnimationNodeStateMachineTransition" id="start"]
      advance_mode = 2

      [sub_resource type="AnimationNodeStateMachineTransition" id="idle_hit"]

      [sub_resource type="AnimationNodeStateMachineTransition" id="hit_idle"]
      xfade_time = 0.1
      switch_mode = 2
      advance_mode = 2

      [sub_resource type="AnimationNodeStateMachineTransition" id="idle_run"]
      xfade_time = 0.3
      advance_mode = 2
      advance_expression = "größe == \\"😀\\""

      [sub_resource type="AnimationNodeStateMachineTransition" id="hit_run"]
      xfade_time = 0.05

      [sub_resource type="AnimationNodeStateMachine" id="machine"]
      states/Idle/node = SubResource("idle")
      states/Idle/position = Vector2(400, 100)
      "states/Get hit/node" = SubResource("hit")
      "states/Get hit/position" = Vector2(400, 200)
      states/Run/node = SubResource("run")
      states/Run/position = Vector2(600, 100)
      transitions = ["Start", "Idle", SubResource("start"), "Idle", "Get hit", SubResource("idle_hit"), \
      "Get hit", "Idle", SubResource("hit_idle"), "Idle", "Run", SubResource("idle_run"), "Get hit", "Run", SubResource("hit_run")]

      [sub_resource type="AnimationNodeOneShot" id="once"]
      filter_enabled = true
      filters = ["Skeleton:Neck", "Skeleton:Head"]

      [sub_resource type="AnimationNodeBlendTree" id="tree"]
      nodes/Moves/node = SubResource("machine")
      nodes/Clip/node = SubResource("shot")
      nodes/Nod/node = SubResource("once")
      node_connections = [&"output", 0, &"Nod", &"Nod", 0, &"Moves", &"Nod", 1, &"Clip"]

      [node name="Hero" type="Node3D"]

      [node name="Model" parent="." instance=ExtResource("1")]

      [node name="AnimationPlayer" parent="Model"]
      libraries/more = SubResource("more")

      [node name="Tree" type="AnimationTree" parent="."]
      tree_root = SubResource("tree")
      anim_player = NodePath("../Model/AnimationPlayer")
      """;

  @TempDir static Path sample;
  @TempDir Path folder;
  private Path scene;

  @BeforeAll
  static void exportTheSample() {
    Imported.writeSampleModel(sample.resolve("hero.glb"));
  }

  @BeforeEach
  void writeTheProject() throws IOException {
    Files.copy(
        sample.resolve("hero.glb"),
        Files.createDirectories(folder.resolve("game/art")).resolve("hero.glb"));
    Files.writeString(folder.resolve("game/project.godot"), "");
    scene =
        Files.writeString(
            Files.createDirectories(folder.resolve("game/scenes")).resolve("hero.tscn"), SCENE);
  }

  @Test
  void findsTheModelAndReadsClipsFromTheScene() {
    Imported project = imported();
    Model model = project.compiled().model();
    assertThat(model.clipNames()).noneMatch(name -> name.contains("stand-in"));
    assertThat(model.clip("more/Nod").orElseThrow().length()).isEqualTo(2);
    assertThat(project.assets().animation().value().layers().get(1).mask()).containsExactly("Neck");
    assertThat(project.assets().graph().value().dimensions().get(0).overrides())
        .anyMatch(each -> each.source().condition().equals("größe == \"😀\""));
    assertThat(
            project.assets().animation().value().state("Get hit").orElseThrow().then().exitTime())
        .isCloseTo(1 - 0.1 / model.clip("Hit").orElseThrow().length(), within(1e-5));
  }

  @ParameterizedTest
  @CsvSource({"0.05, 0.05", "3, 0.3"})
  void aChangeTakesTheTimingOfTheStateThatPlays(double secondsAfterTheHit, double fade) {
    CompiledController controller = imported().compiled().controller();
    Stepper stepper = new Stepper(controller, false);
    FrameInput input = new FrameInput(controller.schema());
    input.tags().set("Get hit");
    stepper.step(0, input);
    stepper.step(Nanos.of(secondsAfterTheHit), input);
    input.tags().set("Base.Run");
    stepper.step(0, input);
    assertThat(stepper.machine().layer(0).decision().timing().crossfadeNanos())
        .isEqualTo(Nanos.of(fade));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void insertsALineForAFadeThatWasLeftOut(String lineEnd) throws IOException {
    String before = "\uFEFF" + SCENE.replace("\n", lineEnd);
    Files.writeString(scene, before);
    Imported project = imported();
    project.set("idle_hit", policy -> policy.withCrossfade(1.0));
    project.set("hit_run", policy -> policy.withCrossfade(0.125));
    project.set("once:out", policy -> policy.withCrossfade(0.4));
    project.sync();
    assertThat(Files.readString(scene))
        .isEqualTo(
            before
                .replace("id=\"idle_hit\"]", "id=\"idle_hit\"]" + lineEnd + "xfade_time = 1.0")
                .replace("0.05", "0.125")
                .replace("id=\"once\"]", "id=\"once\"]" + lineEnd + "fadeout_time = 0.4"));
  }

  @Test
  void takesInTheEnginesChangesEvenWhereATagWasRenamed() throws IOException {
    Imported project = imported();
    project.set("hit_run", policy -> policy.withCrossfade(0.125));
    Path graph = project.assets().graph().path();
    Path profile = project.assets().animation().path();
    Files.writeString(graph, Files.readString(graph).replace("\"Run\"", "\"Jog\""));
    Files.writeString(profile, Files.readString(profile).replace("Base.Run", "Base.Jog"));
    Files.writeString(scene, SCENE.replace("0.3", "0.35"));
    project.sync();
    assertThat(scene).hasContent(SCENE.replace("0.05", "0.125").replace("0.3", "0.35"));
    assertThat(project.fades())
        .containsEntry("hero.tscn#idle_run", 0.35)
        .containsEntry("hero.tscn#hit_run", 0.125);
    assertThat(project.compiled().schema().tags(0)).contains("Jog").doesNotContain("Run");
  }

  @Test
  void stopsAtAConflictAndNamesIt() throws IOException {
    Imported project = imported();
    project.set("idle_run", policy -> policy.withCrossfade(0.5));
    project.set("hit_run", policy -> policy.withCrossfade(0.125));
    Files.writeString(scene, SCENE.replace("0.3", "0.35"));
    assertThatThrownBy(project::sync)
        .hasMessageContaining("Base: Idle → Run has its crossfade set to 0.5 here, and to 0.35");
    assertThatThrownBy(this::imported).hasMessageContaining("Conflict");
    assertThat(scene).hasContent(SCENE.replace("0.3", "0.35"));
    assertThat(project.fades()).containsEntry("hero.tscn#idle_run", 0.5);
  }

  @Test
  void aFileThatChangesAfterThePreviewIsNotOverwritten() throws IOException {
    Imported project = imported();
    project.set("idle_run", policy -> policy.withCrossfade(0.5));
    EngineSync previewed = new EngineSync(project.archetype());
    Files.writeString(scene, SCENE + "; more\n");
    assertThatThrownBy(previewed::write).hasMessageContaining("changed a moment ago");
  }

  @Test
  void pointingAtTheModelReplacesTheStandInsAndKeepsTheEdits() throws IOException {
    Path moved = Files.move(folder.resolve("game/art/hero.glb"), folder.resolve("hero.glb"));
    Imported project = imported();
    assertThat(project.assets().animation().value().state("Run").orElseThrow().clip())
        .isEqualTo("Run (stand-in)");
    project.set("idle_run", policy -> policy.withCrossfade(0.5));
    EngineImport.run(
        EngineFiles.sourceOf(project.archetype()).and(moved, List.of()), folder.resolve("hero"));
    assertThat(project.compiled().assets().animation().value().state("Run").orElseThrow().clip())
        .isEqualTo("Run");
    assertThat(new EngineSync(project.archetype()).changes())
        .extracting(EngineSync.Change::describe)
        .containsExactly("Base: Idle → Run: crossfade 0.3 s → 0.5 s");
  }

  @ParameterizedTest
  @ValueSource(strings = {"res://../hero.glb", "../../hero.glb", "res://link.glb"})
  void readsNothingOutsideTheProject(String path) throws IOException {
    Path outside = Files.move(folder.resolve("game/art/hero.glb"), folder.resolve("hero.glb"));
    Files.createSymbolicLink(folder.resolve("game/link.glb"), outside);
    Files.writeString(scene, SCENE.replace("res://art/hero.glb", path));
    assertThat(imported().compiled().model().clipNames())
        .allMatch(name -> name.contains("stand-in"));
  }

  @Test
  void tuningProposesOnlyWhatCanGoBack() throws IOException {
    Imported project = imported();
    CompiledArchetype archetype = project.compiled();
    Tuning tuning =
        Tuner.tune(new Rater(archetype), TagChange.all(archetype.schema()).toList(), share -> {});
    assertThat(tuning.transitions()).isEqualTo(6);
    project.save(tuning.applyTo(archetype));
    EngineSync sync = new EngineSync(project.archetype());
    assertThat(sync.warnings()).isEmpty();
    assertThat(sync.changes()).isNotEmpty().hasSameSizeAs(tuning.suggestions());
  }

  @Test
  void filesOfOneNameInTwoFoldersKeepTheirOwnTiming() throws IOException {
    String machine =
        """
        [gd_resource type="AnimationNodeStateMachine" format=3]
        [sub_resource type="AnimationNodeAnimation" id="a"]
        animation = &"Idle"
        [sub_resource type="AnimationNodeStateMachineTransition" id="go"]
        xfade_time = 0.3
        [resource]
        states/A/node = SubResource("a")
        states/B/node = SubResource("a")
        transitions = ["A", "B", SubResource("go")]
        """;
    List<Path> files = new ArrayList<>();
    for (String name : List.of("land", "water")) {
      Path holder = Files.createDirectories(folder.resolve("game/" + name));
      files.add(Files.writeString(holder.resolve("moves.tres"), machine));
    }
    Files.writeString(
        scene,
        SCENE
            .replace("Idle/node = SubResource(\"idle\")", "Idle/node = ExtResource(\"2\")")
            .replace("Run/node = SubResource(\"run\")", "Run/node = ExtResource(\"3\")")
            .replace(
                "id=\"1\"]",
                """
                id="1"]
                [ext_resource type="Resource" path="res://land/moves.tres" id="2"]
                [ext_resource type="Resource" path="res://water/moves.tres" id="3"]"""));
    Imported project = imported();

    project.set("water/moves.tres#go", policy -> policy.withCrossfade(0.5));
    project.sync();

    assertThat(files.get(0)).hasContent(machine);
    assertThat(files.get(1)).hasContent(machine.replace("0.3", "0.5"));
  }

  @Test
  void saysThatOneTimeScaleHidesAnother() throws IOException {
    String tree = "[sub_resource type=\"AnimationNodeBlendTree\" id=\"tree\"]";
    String paced =
        SCENE
            .replace(
                tree,
                "[sub_resource type=\"AnimationNodeTimeScale\" id=\"pace\"]\n"
                    + tree
                    + "\nnodes/Inner/node = SubResource(\"pace\")"
                    + "\nnodes/Outer/node = SubResource(\"pace\")")
            .replace("0, &\"Moves\"", "0, &\"Outer\", &\"Outer\", 0, &\"Moves\"");
    Files.writeString(scene, paced);
    assertThat(imported().report()).doesNotContain("TimeScale below");

    Files.writeString(
        scene, paced.replace("0, &\"Moves\"", "0, &\"Inner\", &\"Inner\", 0, &\"Moves\""));
    assertThat(imported().report()).contains("TimeScale below");
  }

  @Test
  void refusesWhatItCannotRead() throws IOException {
    Map<String, String> causes =
        Map.of(
            SCENE.replace("format=3", "format=2"),
            "Godot 3",
            "RSRC\0\0\0\0",
            "binary",
            SCENE + "x = " + "[".repeat(100_000),
            "nested deeper",
            SCENE.replace(
                "states/Run/node = SubResource(\"run\")",
                "states/Run/node = SubResource(\"machine\")"),
            "holds itself",
            SCENE.replace("xfade_time = 0.3", "<<<<<<< ours\nxfade_time = 0.3"),
            "merge conflict",
            SCENE.replace("0.3", "soon"),
            "xfade_time is not a number");
    for (Map.Entry<String, String> cause : causes.entrySet()) {
      Files.writeString(scene, cause.getKey());
      assertThatThrownBy(this::imported)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining(cause.getValue());
    }
  }

  private Imported imported() {
    return Imported.from(scene, folder.resolve("hero"));
  }
}
