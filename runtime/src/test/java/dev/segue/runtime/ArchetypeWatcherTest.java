package dev.segue.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.problem.Finding;
import dev.segue.model.trace.FrameClock;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.rig.ModelCache;
import dev.segue.testing.HoldProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchetypeWatcherTest {
  private static final String DATA = "data:[^,\"]*,([^\"]*)";

  @TempDir Path folder;
  private Path file;

  @BeforeEach
  void writeTheProject() throws IOException {
    file = HoldProject.write(folder, "\"minHold\": 0.5");
  }

  @Test
  void anEditedBufferBesideTheModelIsSeen() throws IOException {
    Path model = folder.resolve("rig.gltf");
    String text = Files.readString(model);
    Matcher data = Pattern.compile(DATA).matcher(text);
    assertThat(data.find()).isTrue();
    Path buffer = Files.write(folder.resolve("rig.bin"), Base64.getDecoder().decode(data.group(1)));
    Files.writeString(model, data.replaceFirst("rig.bin"));
    ModelCache cache = new ModelCache();
    Model first = cache.load(model);
    assertThat(cache.load(model)).isSameAs(first);

    Files.setLastModifiedTime(buffer, FileTime.fromMillis(0));
    assertThat(cache.load(model)).isNotSameAs(first);

    Archetype watched = Archetype.load(file);
    List<String> stamps = watched.stamps();
    Files.setLastModifiedTime(buffer, FileTime.fromMillis(5000));
    assertThat(watched.stamps()).isNotEqualTo(stamps);
  }

  @Test
  void aNewAnimSetIsFoundAfterTheGamesCallbackHasThrown() throws Exception {
    Archetype first = Archetype.load(file);
    BlockingQueue<Finding> heard = new LinkedBlockingQueue<>();
    try (ArchetypeWatcher watcher =
        ArchetypeWatcher.watch(
            first,
            finding -> {
              heard.add(finding);
              throw new IllegalStateException(
                  "The game's own fault, which this test throws on purpose");
            })) {
      Path profile = folder.resolve("hero.anim.json");
      Files.writeString(
          profile,
          Files.readString(profile)
              .replaceFirst("\\{", "{\"library\": {\"animSets\": [\"moves\"]},"));
      while (!heard.poll(20, TimeUnit.SECONDS).toString().contains("moves")) {
        // The file may first be read while it is half written.
      }

      Files.writeString(
          folder.resolve("new.animset.json"), "{\"id\": \"moves\", \"source\": \"rig.gltf\"}");
      long deadline = System.nanoTime() + 20 * FrameClock.SECOND;
      while (watcher.latest().equals(first) && System.nanoTime() < deadline) {
        LockSupport.parkNanos(10_000_000);
      }
      assertThat(watcher.latest()).isNotSameAs(first);
    }
  }
}
