package dev.segue.tools.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.FormatNumber;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.Compilation;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.testing.TestFiles;
import dev.segue.tools.convert.ModelConverter;
import dev.segue.tools.coverage.MadeUp;
import dev.segue.tools.replay.Playback;
import dev.segue.tools.replay.Timeline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Inputs of the kinds that users of other tools have reported. */
class ArtistsFilesTest {
  @TempDir Path dir;

  @Test
  void bvhMayHaveSpacesInNamesAndTwoJointsOfOneName() {
    assertNear(
        at(ModelConverter.read(report("bvh-names-with-spaces/spaces.bvh")), 0.5, "Bip01 L Hand"),
        1,
        1.9,
        0);
    Model twins = ModelConverter.read(report("bvh-duplicate-joint-names/dup.bvh"));
    assertNear(at(twins, 0.5, "Arm"), 1, 1.5, 0);
    assertNear(at(twins, 0.5, "Arm/Arm"), 1, 1.9, 0);
  }

  @Test
  void bvhMayHaveKeywordsInAnyCaseAndScaleChannels() throws IOException {
    Path file =
        Files.writeString(
            dir.resolve("grow.bvh"),
            """
        hierarchy
        Root Hips { offset 0 0 0 Channels 3 XSCALE yscale Zscale
          end site { offset 0 1 0 } }
        Motion
        FRAMES: 2
        frame time: 1
        1 1 1
        1 3 1
        """);

    assertNear(at(ModelConverter.read(file), 0.5, "EndSite_Hips"), 0, 2, 0);
  }

  @Test
  void aCaptureWhoseZeroPoseIsNoBodyRetargetsOntoItsOwnJoints() throws IOException {
    try (Stream<Path> files = Files.list(report("retarget-bvh-rest-along-x"))) {
      for (Path file : files.toList()) {
        Files.copy(file, dir.resolve(file.getFileName()));
      }
    }
    Files.write(dir.resolve("Move.glb"), ModelConverter.convert(dir.resolve("Move.bvh")).glb());

    assertNear(played(dir, 0.5, "Head"), 0, 1.613, 0.082);
    assertNear(played(dir, 0.5, "LeftFoot"), 0.1, 0.163, 0.222);
  }

  @Test
  void aLayerWhoseClipHasNoRootTrackLeavesTheTravel() {
    assertNear(played(report("arm-only-layer-stops-travel"), 2.5, "Hand"), 0, 1.707, 1.793);
  }

  @Test
  void aCaptureTravelsFromWhereTheCharacterStands() {
    assertNear(played(report("mocap-starts-off-origin"), 1.2, "Hips"), 0, 1, 0.1);
    assertNear(played(report("mocap-starts-off-origin"), 2.2, "Hips"), 0, 1, 1.1);
  }

  @Test
  void travelMayBeKeyedOnTheArmature() {
    Path archetype =
        ModelImport.run(report("root-motion-on-armature-object/rig.gltf"), dir).archetype();
    Path trace = report("root-motion-on-armature-object/empty.trace.jsonl");

    assertThat(played(archetype, trace, 2.5, "Hips").z).isCloseTo(5, within(0.002f));
  }

  @Test
  void aFolderOfOneMeshAndOneClipInEachOtherFileMakesOneCharacter() throws IOException {
    String text =
        Files.readString(TestFiles.shared("data/fbx/maya_mixed_inherit_mode_7700_ascii.fbx"))
            .replace("Take 001", "mixamo.com");
    Path folder = Files.createDirectories(dir.resolve("download"));
    Files.writeString(folder.resolve("Hero.fbx"), text.replace("Model::", "Model::mixamorig:"));
    for (String clip : List.of("Idle", "Walking")) {
      Files.writeString(
          folder.resolve(clip + ".fbx"),
          text.replace("Model::", "Model::mixamorig1:").replace("Geometry: ", "Unused: "));
    }

    CompiledArchetype hero =
        ArchetypeCompiler.compile(ModelImport.run(folder, dir.resolve("hero")).archetype())
            .orThrow();

    assertThat(hero.model().clipNames()).containsExactly("Hero", "Idle", "Walking");
    assertThat(hero.model().clips().get(2).tracks())
        .hasSameSizeAs(hero.model().clips().get(0).tracks());
    assertThat(hero.schema().tags(0)).contains("Idle", "Walk");
  }

  @Test
  void aFolderOfModelsMayBeNamedThroughALink() throws IOException {
    Path art = Files.createDirectories(dir.resolve("art"));
    Files.copy(report("bvh-names-with-spaces/spaces.bvh"), art.resolve("Wave.bvh"));
    Path link = Files.createSymbolicLink(dir.resolve("link"), art);

    assertThat(ArtistFiles.filesIn(link, dir.resolve("hero")))
        .containsExactly(link.resolve("Wave.bvh"));
  }

  @Test
  void aLoopThatStartsLateIsWarnedOfUntilItIsTrimmed() {
    Skeleton skeleton = MadeUp.timedClips(Map.of()).skeleton();
    Model model =
        Model.of(
            skeleton,
            List.of(
                new Clip(
                    "Bob",
                    skeleton,
                    List.of(
                        Track.linear(
                            0,
                            Channel.TRANSLATION,
                            new float[] {0.25f, 1.25f},
                            0,
                            0,
                            0,
                            0,
                            1,
                            0)))));
    ArchetypeAssets late = MadeUp.compile(model, MadeUp.graph(""), MadeUp.profile("Bob:")).assets();
    AnimationProfileDefinition trimmed =
        late.animation()
            .value()
            .withClips(List.of(ClipSettings.builder().name("Bob").trim(true).build()));

    Compilation mended = ArchetypeCompiler.compile(late.withAnimation(trimmed), file -> model);

    assertThat(ArchetypeCompiler.compile(late, file -> model).findings().toString())
        .contains("first key at 0.25 s");
    assertThat(mended.findings().toString()).doesNotContain("first key");
    assertThat(mended.orThrow().clips().get(0).length()).isEqualTo(1);
    assertThat(FormatNumber.of(trimmed)).isEqualTo(2);
  }

  private static Path report(String path) {
    return TestFiles.inCheckout("tools/src/test/resources/reports").resolve(path);
  }

  private static void assertNear(Vector3f actual, double x, double y, double z) {
    assertThat(actual.distance((float) x, (float) y, (float) z))
        .as("%s", actual)
        .isLessThan(0.002f);
  }

  private static Vector3f at(Model model, double time, String joint) {
    Pose pose = model.skeleton().restPose();
    model.clips().get(0).sample(time, pose);
    return positionIn(pose, joint);
  }

  private static Vector3f played(Path folder, double time, String joint) {
    return played(folder.resolve("c.archetype.json"), folder.resolve("c.trace.jsonl"), time, joint);
  }

  private static Vector3f played(Path file, Path trace, double time, String joint) {
    CompiledArchetype archetype = ArchetypeCompiler.compile(file).orThrow();
    Playback playback =
        new Playback(
            archetype,
            Timeline.of(archetype.controller(), TraceReader.read(trace, warning -> {}), trace));
    playback.seek((int) Math.round(60 * time));
    Pose pose = archetype.skeleton().restPose();
    playback.rig().pose(pose);
    return positionIn(pose, joint).mulPosition(playback.rig().placement(new Matrix4f()));
  }

  private static Vector3f positionIn(Pose pose, String joint) {
    ModelPose placed = new ModelPose(pose.skeleton());
    placed.update(pose);
    return placed.position(pose.skeleton().indexOf(joint), new Vector3f());
  }
}
