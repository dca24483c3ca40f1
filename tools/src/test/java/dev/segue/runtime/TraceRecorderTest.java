package dev.segue.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.segue.model.problem.Finding;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.io.TraceReader;
import dev.segue.runtime.recording.TraceRun;
import dev.segue.runtime.state.ControllerEvents;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.testing.HoldProject;
import dev.segue.tools.compare.SceneVerifier;
import dev.segue.tools.compare.Verdict;
import dev.segue.tools.replay.Cast;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TraceRecorderTest {
  private static final List<String> TAGS =
      List.of("Stand", "Crouch", "Idle", "Walk", "Run", "Hit", "Stagger");

  @TempDir Path folder;
  private final Random random = new Random(1);
  private final List<List<String>> seen = new ArrayList<>();
  private Consumer<StateTagSet> wish = tags -> {};
  private Archetype archetype;
  private TraceRecorder recorder;
  private EntityRigController controller;
  private Path file;

  @BeforeEach
  void startGame() throws IOException {
    archetype = Archetype.load(HoldProject.write(folder, "\"minHold\": 0.5, \"crossfade\": 0.4"));
    recorder = new TraceRecorder(tags -> wish.accept(tags));
    controller = new EntityRigController(archetype, recorder, true);
    file = folder.resolve("traces/game.trace.jsonl");
  }

  @ParameterizedTest
  @CsvSource({"0, game.trace.jsonl", "333, game.trace.jsonl.gz"})
  void replayingGivesExactlyWhatTheLoopSaw(int framesBefore, String name) {
    file = file.resolveSibling(name);
    playAtRandom(framesBefore);
    seen.clear();
    recorder.label("hero", "1.4");
    recorder.frameNumber(9000);
    CompletableFuture<Path> done = recorder.start(file);
    playAtRandom(2000);
    recorder.close();

    assertThat(done).isCompletedWithValue(file);
    assertThat(replay()).isEqualTo(seen);
    Trace trace = read();
    assertThat(trace.header().archetype()).isEqualTo("../hero.archetype.json");
    assertThat(trace.header().entity()).isEqualTo("hero");
    assertThat(trace.rows().get(1999).frame()).isEqualTo(10_999);
    Verdict verdict = new SceneVerifier(new Cast(archetype.compiled())).verify(file);
    assertThat(verdict.passes()).isTrue();
    assertThat(verdict.comparison().matched()).isGreaterThan(100);
  }

  @Test
  void aRingThatBeginsInAHoldAndAFadeReplaysExactly() {
    recorder.keepLast(2);
    play(300);
    wish = tags -> tags.set("Crouch");
    play(5);
    wish = tags -> tags.set("Walk");
    play(115);
    recorder.note("looks late");
    recorder.saveLast(file).join();

    Trace trace = read();
    assertThat(trace.header().initial().text()).contains("\"hold\"", "\"fade\"");
    assertThat(trace.rows().get(trace.rows().size() - 1).note()).isEqualTo("looks late");
    assertThat(trace.rows().get(trace.rows().size() - 1).t() - trace.rows().get(0).t())
        .isBetween(1_970_000_000L, 2_000_000_000L);
    List<List<String>> replayed = replay();
    assertThat(replayed).isEqualTo(seen.subList(seen.size() - replayed.size(), seen.size()));
    assertThat(replayed.get(0)).hasSize(2).allMatch(event -> event.startsWith("StateUpdate"));
    assertThat(replayed.toString()).contains("StateEnter 0 CrouchWalk");
  }

  @Test
  void aRingSavedAtAnyMomentReplaysExactly() {
    recorder.keepLast(1.3);
    for (int save = 0; save < 40; save++) {
      playAtRandom(37);
      recorder.saveLast(file).join();
      List<List<String>> replayed = replay();
      assertThat(replayed)
          .isNotEmpty()
          .isEqualTo(seen.subList(seen.size() - replayed.size(), seen.size()));
    }
  }

  @Test
  void aFileThatCannotBeWrittenIsReportedAndTheGamePlaysOn() {
    CompletableFuture<Path> done =
        recorder.start(archetype.file().resolve("below-a-file.trace.jsonl"));
    playAtRandom(100);
    assertThatThrownBy(recorder::close).isInstanceOf(UncheckedIOException.class);
    assertThat(done).isCompletedExceptionally();
    assertThat(seen).hasSize(100);
  }

  @Test
  void aRecorderThatIsWrappedSaysSoRatherThanRecordNothing() {
    TraceRecorder inner = new TraceRecorder(tags -> {});
    EntityRigController wrapping = new EntityRigController(archetype, inner::provideTags, false);
    assertThatThrownBy(() -> wrapping.update(0)).hasMessageContaining("cannot find this recorder");
  }

  @Test
  void aSavedGraphIsReloadedWithoutAPopAndABrokenOneIsNot() throws Exception {
    BlockingQueue<Finding> errors = new LinkedBlockingQueue<>();
    try (ArchetypeWatcher watcher = ArchetypeWatcher.watch(archetype, errors::add)) {
      play(10);
      wish = tags -> tags.set("Crouch");
      play(10);
      Files.writeString(folder.resolve("hero.graph.json"), "{ broken");
      assertThat(errors.poll(20, TimeUnit.SECONDS).file()).hasFileName("hero.graph.json");
      assertThat(watcher.rebindIfChanged(controller)).isFalse();

      HoldProject.write(folder, "\"minHold\": 2");
      long deadline = System.nanoTime() + 20 * FrameClock.SECOND;
      while (!watcher.rebindIfChanged(controller) && System.nanoTime() < deadline) {
        LockSupport.parkNanos(10_000_000);
      }
      assertThat(controller.archetype()).isNotSameAs(archetype);
      controller.update(0);
      assertThat(describe(controller.events())).hasSize(2).isEqualTo(seen.get(seen.size() - 1));
    }
  }

  private void playAtRandom(int frames) {
    wish =
        tags -> {
          if (random.nextInt(12) == 0) {
            tags.set(TAGS.get(random.nextInt(TAGS.size())));
          } else if (random.nextInt(6) == 0) {
            tags.clear("Reaction");
          }
        };
    for (int i = 0; i < frames; i++) {
      int hitch = random.nextInt(50);
      frame(hitch == 0 ? 0 : random.nextDouble(hitch == 1 ? 0.4 : 0.03));
    }
  }

  private void play(int frames) {
    for (int i = 0; i < frames; i++) {
      frame(i % 2 == 0 ? 0.0131 : 0.0233);
    }
  }

  private void frame(double seconds) {
    controller.update(seconds);
    seen.add(describe(controller.events()));
  }

  private Trace read() {
    return TraceReader.read(
        file,
        warning -> {
          throw new AssertionError(warning);
        });
  }

  private List<List<String>> replay() {
    TraceRun<?> run = TraceRun.of(archetype.compiled().controller(), read(), file);
    List<List<String>> frames = new ArrayList<>();
    while (run.next()) {
      frames.add(describe(run.events()));
    }
    return frames;
  }

  private static List<String> describe(ControllerEvents events) {
    return IntStream.range(0, events.size())
        .mapToObj(events::get)
        .map(
            e ->
                e.eventType()
                    + " "
                    + e.layerId()
                    + " "
                    + e.state()
                    + " "
                    + e.timeInState()
                    + " "
                    + e.weight())
        .toList();
  }

  @Test
  void secondRecorderOnOnePathFailsAndLeavesTheFirstWhole() {
    recorder.start(file);
    TraceRecorder second = new TraceRecorder(tags -> {});
    EntityRigController other = new EntityRigController(archetype, second, true);
    CompletableFuture<Path> refused = second.start(file);
    second.keepLast(1);
    other.update(0.1);
    CompletableFuture<Path> refusedSave = second.saveLast(file);
    playAtRandom(100);
    recorder.close();
    assertThatThrownBy(refused::join).hasMessageContaining("Another recorder is writing");
    assertThatThrownBy(refusedSave::join).hasMessageContaining("Another recorder is writing");
    assertThat(replay()).isEqualTo(seen);
  }
}
