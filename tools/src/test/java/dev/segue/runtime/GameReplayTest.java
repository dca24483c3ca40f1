package dev.segue.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.character.CharacterRig;
import dev.segue.runtime.character.RootMotionEvent;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.recording.TraceCut;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.runtime.snapshot.Copier;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.ValueHandle;
import dev.segue.runtime.stepper.RigStage;
import dev.segue.runtime.stepper.Stepper;
import dev.segue.tools.replay.Playback;
import dev.segue.tools.replay.Timeline;
import dev.segue.tools.sample.SampleProject;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GameReplayTest {
  @TempDir static Path dir;
  private static Archetype sample;
  private static Archetype reloaded;

  private record Seen(List<String> events, List<Vector3f> joints) {}

  @BeforeAll
  static void load() throws IOException {
    Path file = SampleGame.write(dir.resolve("sample"));
    sample = Archetype.load(file);
    reloaded = Archetype.load(file);
  }

  static LongStream seeds() {
    return LongStream.range(0, 25);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRecordingFromAnyFrameReplaysAsTheGamePlayed(long seed) {
    SampleGame game = new SampleGame(seed);
    Path whole = dir.resolve(seed + ".trace.jsonl");
    Path last = dir.resolve(seed + "-last.trace.jsonl");
    List<Seen> seen = new ArrayList<>();
    try (TraceRecorder recorder = new TraceRecorder(game)) {
      EntityRigController controller = new EntityRigController(sample, recorder, true);
      controller.setSeed(seed);
      recorder.keepLast(2.5);
      for (int frame = seed % 5 == 0 ? 0 : game.random.nextInt(300); frame > 0; frame--) {
        game.frame(controller);
      }
      recorder.start(whole);
      for (int frame = 0; frame < 400; frame++) {
        if (game.random.nextInt(25) == 0) {
          controller.rebind(controller.archetype() == sample ? reloaded : sample);
        }
        game.frame(controller);
        seen.add(new Seen(SampleGame.events(controller.events()), SampleGame.joints(controller)));
      }
      recorder.saveLast(last);
    }
    Trace trace = TraceReader.read(whole, warning -> {});
    assertThat(trace.frameCount()).isEqualTo(seen.size());
    assertEndsAs(trace, seen);
    assertEndsAs(TraceReader.read(last, warning -> {}), seen);
    assertEndsAs(
        TraceCut.cut(sample.compiled(), trace, whole, game.random.nextInt(390), 399), seen);
  }

  @Test
  void whatAGameKeepsLastsThroughARebind() throws IOException {
    Path file = SampleGame.write(dir.resolve("edited"));
    SampleGame.replace(
        file.resolveSibling("character.visual.json"), "\"radius\": 0.3", "\"radius\": 0.21");
    EntityRigController controller =
        new EntityRigController(sample, tags -> tags.set("Move"), true);
    RigPose pose = controller.pose();
    CharacterRig character = controller.character();
    RootMotionEvent travel = controller.rootMotion();
    ControllerEvents events = controller.events();
    ValueHandle speed = controller.value("speed");
    controller.update(0);
    controller.rebind(Archetype.load(file));
    Vector3f before = pose.modelPosition(5, new Vector3f());
    speed.set(3.8);
    for (int frame = 0; frame < 120; frame++) {
      controller.update(1 / 60.0);
    }
    assertThat(character.radius()).isEqualTo(0.21);
    assertThat(character.position().z()).isGreaterThan(5);
    assertThat(travel.z() * 60).isCloseTo(3.8, within(0.05));
    assertThat(events.get(0).share(2)).isGreaterThan(0.99);
    assertThat(pose.modelPosition(5, new Vector3f())).isNotEqualTo(before);
  }

  @Test
  void aRigThatIsPutBackPosesAsItDidThen() {
    SampleGame game = new SampleGame(3);
    EntityRigController controller = new EntityRigController(sample, game, true);
    RigInstance other = new RigInstance(sample.compiled(), true);
    Pose expected = new Pose(sample.compiled().skeleton());
    Pose actual = new Pose(sample.compiled().skeleton());
    for (int frame = 0; frame < 100; frame++) {
      game.frame(controller);
      Copier.copy(controller.rig(), other);
      controller.rig().pose(expected);
      other.pose(actual);
      assertThat(actual.sameAs(expected)).as("frame %d", frame).isTrue();
    }
  }

  @Test
  void anOldVersionIsLetGoOf() throws IOException {
    SampleGame game = new SampleGame(1);
    EntityRigController controller =
        new EntityRigController(Archetype.load(sample.file()), game, true);
    WeakReference<Object> skeleton =
        new WeakReference<>(controller.archetype().compiled().skeleton());
    for (int frame = 0; frame < 300; frame++) {
      game.frame(controller);
      SampleGame.joints(controller);
    }
    controller.rebind(sample);
    for (int tries = 0; tries < 20 && skeleton.get() != null; tries++) {
      System.gc();
    }
    assertThat(skeleton.get()).isNull();
    assertThat(controller.archetype()).isSameAs(sample);
  }

  @Test
  void everyStageCarriesEachFieldThatIsNotTransient() throws ReflectiveOperationException {
    SampleGame game = new SampleGame(7);
    EntityRigController controller = new EntityRigController(sample, game, true);
    controller.setMarkerListener((marker, clip, layer, weight) -> {});
    Set<Class<?>> compared = new HashSet<>();
    for (int frame = 0; frame < 600; frame++) {
      game.frame(controller);
      RigInstance copy = new RigInstance(sample.compiled(), true);
      Copier.copy(controller.rig(), copy);
      new StateComparison(compared).assertSame("rig", controller.rig(), copy);
    }
    assertThat(compared.stream().filter(RigStage.class::isAssignableFrom))
        .as("a stage for each slot is on in the sample")
        .hasSize(Stepper.Slot.values().length);
  }

  @Test
  void aFootstepFiresOnceAStepWhileTheLeadingClipKeepsChanging() throws IOException {
    Path file = SampleProject.write(dir.resolve("steps"));
    SampleGame.replace(
        file.resolveSibling("character.anim.json"),
        "\"at\": [3.8]",
        "\"at\": [3.8], \"offset\": 0.08");
    SampleGame.replace(
        file.resolveSibling("character.graph.json"), "\"halfLife\": 0.15", "\"halfLife\": 0");
    EntityRigController controller =
        new EntityRigController(Archetype.load(file), tags -> tags.set("Move"), true);
    List<Double> strides = new ArrayList<>();
    Set<String> clips = new HashSet<>();
    controller.setMarkerListener(
        (marker, clip, layer, weight) -> {
          StateCopy copy = controller.rig().machine().layer(0).mixer().target();
          assertThat(clip).isEqualTo(copy.leadClip().name());
          clips.add(clip);
          strides.add(copy.progress());
        });
    Random random = new Random(3);
    for (int frame = 0; frame < 6000; frame++) {
      controller.value("speed").set(1.5 + 2 * random.nextDouble());
      controller.update(1 / 60.0);
    }
    assertThat(clips).containsExactlyInAnyOrder("Walk", "Run");
    assertThat(strides).hasSizeGreaterThan(200);
    for (int i = 1; i < strides.size(); i++) {
      assertThat(strides.get(i) - strides.get(i - 1)).isBetween(0.38, 0.62);
    }
  }

  private static void assertEndsAs(Trace trace, List<Seen> game) {
    Playback playback =
        new Playback(sample.compiled(), Timeline.of(sample.compiled().controller(), trace, dir));
    Pose pose = new Pose(sample.compiled().skeleton());
    ModelPose model = new ModelPose(pose.skeleton());
    for (int frame = 0; frame < trace.frameCount(); frame++) {
      Seen seen = game.get(game.size() - trace.frameCount() + frame);
      playback.seek(frame);
      assertThat(SampleGame.events(playback.rig().machine().events()))
          .as("frame %d", frame)
          .isEqualTo(seen.events());
      playback.rig().pose(pose);
      model.update(pose);
      Matrix4f place = playback.rig().placement(new Matrix4f());
      double farthest =
          IntStream.range(0, seen.joints().size())
              .mapToDouble(
                  joint ->
                      model
                          .position(joint, new Vector3f())
                          .mulPosition(place)
                          .distance(seen.joints().get(joint)))
              .max()
              .orElseThrow();
      assertThat(farthest).as("metres off on frame %d", frame).isLessThan(1e-4);
    }
  }
}
