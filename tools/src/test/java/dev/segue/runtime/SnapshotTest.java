package dev.segue.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.segue.model.ClipSettings;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.trace.TraceScene;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.state.EntityStateProvider;
import dev.segue.runtime.state.LayerStatus;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.compare.Verdict;
import dev.segue.tools.replay.Cast;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotTest {
  @TempDir static Path dir;
  private static Archetype sample;

  @BeforeAll
  static void load() throws IOException {
    sample = Archetype.load(SampleGame.write(dir.resolve("sample")));
  }

  static LongStream seeds() {
    return LongStream.range(0, 20);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRestoredCharacterPlaysOnAsTheOneThatWasSaved(long seed) {
    SampleGame straightGame = new SampleGame(seed);
    SampleGame hoppingGame = new SampleGame(seed);
    EntityRigController straight = new EntityRigController(sample, straightGame, true);
    Random random = new Random(seed);
    // One game hops between two characters, each of which has an older state to forget.
    List<EntityRigController> pair =
        Stream.generate(() -> new EntityRigController(sample, hoppingGame, true)).limit(2).toList();
    straight.setSeed(seed);
    pair.get(0).setSeed(seed);
    RigSnapshot snapshot = new RigSnapshot();
    int live = 0;
    for (int frame = 0; frame < 500; frame++) {
      if (frame == 0 || random.nextInt(12) == 0) {
        pair.get(live).save(snapshot);
        live = 1 - live;
        pair.get(live)
            .restore(
                random.nextBoolean()
                    ? snapshot
                    : RigSnapshot.fromBytes(sample, snapshot.toBytes()));
      }
      straightGame.frame(straight);
      hoppingGame.frame(pair.get(live));

      assertThat(SampleGame.events(pair.get(live).events()))
          .as("frame %d", frame)
          .isEqualTo(SampleGame.events(straight.events()));
      assertThat(SampleGame.joints(pair.get(live)))
          .as("frame %d", frame)
          .isEqualTo(SampleGame.joints(straight));
    }
  }

  @Test
  void aCharacterThatIsResetPlaysAsANewOne() {
    SampleGame game = new SampleGame(4);
    boolean[] pooled = {false};
    EntityStateProvider walker = tags -> tags.set("Walk");
    EntityRigController used =
        new EntityRigController(
            sample, tags -> (pooled[0] ? walker : game).provideTags(tags), true);
    EntityRigController fresh = new EntityRigController(sample, walker, true);
    IntStream.range(0, 200).forEach(frame -> game.frame(used));

    used.reset();
    pooled[0] = true;

    for (int frame = 0; frame < 100; frame++) {
      List.of(used, fresh).forEach(each -> each.update(0.02));
      assertThat(SampleGame.events(used.events())).isEqualTo(SampleGame.events(fresh.events()));
      assertThat(SampleGame.joints(used)).isEqualTo(SampleGame.joints(fresh));
    }
  }

  @Test
  void savingAndRestoringAllocateNothing() {
    SampleGame game = new SampleGame(2);
    EntityRigController hero = new EntityRigController(sample, game, true);
    IntStream.range(0, 100).forEach(frame -> game.frame(hero));
    RigSnapshot snapshot = hero.save(new RigSnapshot());
    hero.restore(snapshot);
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();

    long before = threads.getCurrentThreadAllocatedBytes();
    for (int round = 0; round < 2_000; round++) {
      hero.restore(hero.save(snapshot));
    }

    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2_000);
  }

  @Test
  void bytesThatAreDamagedOrOfOtherAssetsAreRefused() {
    EntityRigController hero = new EntityRigController(sample, tags -> {}, false);
    hero.update(0);
    RigSnapshot snapshot = hero.save(new RigSnapshot());
    byte[] bytes = snapshot.toBytes();
    byte[] flipped = bytes.clone();
    flipped[40] ^= 1;
    Archetype other = sample.withClip(ClipSettings.builder().name("Walk").speed(2.0).build());

    assertThatThrownBy(() -> RigSnapshot.fromBytes(sample, flipped))
        .hasMessageContaining("damaged");
    assertThatThrownBy(() -> RigSnapshot.fromBytes(sample, Arrays.copyOf(bytes, 50)))
        .hasMessageContaining("cut short");
    assertThatThrownBy(() -> RigSnapshot.fromBytes(sample, new byte[3]))
        .hasMessageContaining("not a Segue snapshot");
    assertThatThrownBy(() -> RigSnapshot.fromBytes(other, bytes))
        .hasMessageContaining("other assets");
    assertThatThrownBy(() -> new EntityRigController(other, tags -> {}, false).restore(snapshot))
        .hasMessageContaining("other assets");
  }

  @Test
  void aLayerSaysWhatPlaysAndWhatWaits() {
    List<String> asked = new ArrayList<>(List.of("Stand", "Idle"));
    EntityRigController hero =
        new EntityRigController(sample, tags -> asked.forEach(tags::set), false);
    LayerStatus base = hero.layer(0);
    hero.update(0);
    asked.add("Crouch");
    hero.update(0.1);
    asked.add("Walk");
    hero.update(0.15);

    assertThat(base.state()).isEqualTo("CrouchIdle");
    assertThat(base.weight()).isCloseTo(0.5, within(1e-6));
    assertThat(base.acceptedTags().toString()).contains("Crouch", "Idle");
    assertThat(List.of(base.waitsFor(), base.waitingDimension()))
        .containsExactly(LayerStatus.Wait.Hold, "Locomotion");
    assertThat(base.secondsToWait()).isCloseTo(0.35, within(1e-6));
  }

  @Test
  void anArchetypeLoadsFromAJar() throws IOException {
    Path jar = dir.resolve("game.jar");
    try (FileSystem zip = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
      for (Path file : TraceFiles.filesBelow(dir.resolve("sample"))) {
        Path inside = zip.getPath("assets").resolve(dir.relativize(file).toString());
        Files.createDirectories(inside.getParent());
        Files.copy(file, inside);
      }
    }

    try (URLClassLoader classes = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
      ArchetypeLoader loader = new ArchetypeLoader(AssetStreams.classPath(classes));
      Archetype packed = loader.load(Path.of("assets/sample/character.archetype.json"));

      assertThat(packed.warnings()).isEmpty();
      assertThat(packed.fingerprint()).isEqualTo(sample.fingerprint());
      assertThatThrownBy(() -> loader.load(sample.file()))
          .as("the disk is not read")
          .isInstanceOf(BadInputException.class);
    }
  }

  @Test
  void aSceneFromSeveralThreadsVerifies() {
    Path file = dir.resolve("scene.trace.jsonl");
    try (SceneRecorder scene = new SceneRecorder(file, "1")) {
      IntStream.range(0, 6)
          .parallel()
          .forEach(
              index -> {
                SampleGame game = new SampleGame(index);
                TraceRecorder recorder = new TraceRecorder(game);
                EntityRigController guard = new EntityRigController(sample, recorder, true);
                RigSnapshot saved = new RigSnapshot();
                for (int frame = 0; frame < 400; frame++) {
                  switch (frame) {
                    case 50, 300 -> scene.add("guard" + index, recorder);
                    case 100 -> guard.save(saved);
                    case 150 -> guard.restore(saved);
                    case 250 -> {
                      scene.remove(recorder);
                      guard.reset();
                    }
                    default -> game.frame(guard);
                  }
                }
              });
    }

    Verdict verdict = new SceneVerifier(new Cast(sample.compiled())).verify(file);

    assertThat(verdict.comparison().differences()).isEmpty();
    assertThat(verdict.comparison().matched()).isGreaterThan(100);
    assertThat(TraceScene.of(TraceReader.read(file, warning -> {})).names())
        .hasSize(18)
        .contains("guard2", "guard2#2", "guard2#3");
  }
}
