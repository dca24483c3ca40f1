package dev.segue.runtime.load.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.ClipSettings;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.json.JsonWriter;
import dev.segue.runtime.load.gltf.GltfReader;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.Compilation;
import dev.segue.runtime.rig.ModelCache;
import dev.segue.runtime.rig.ModelSource;
import dev.segue.testing.TestFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipLibraryTest {
  @TempDir Path root;

  private final Map<String, Model> models =
      Map.of(
          "rig.glb", model("", "Idle"),
          "first.glb", model("", "idle", "Walk"),
          "second.glb", model("", "Walk", "Run"),
          "foreign.glb", model("other_", "Dance"));

  @BeforeEach
  void writeAnimSets() throws IOException {
    Files.createDirectory(root.resolve(".git"));
    write(
        "packs/first.animset.json",
        "{'id': 'basics', 'source': 'first.glb', 'clips': [{'name': 'walk', 'speed': 2, 'loop': false, 'fadeDuration': 0.4}, {'name': 'idle', 'speed': 3}]}");
    write(
        "packs/second.animset.json",
        "{'id': 'extras', 'source': 'second.glb', 'clips': [{'name': 'Walk', 'speed': 5}]}");
    write("packs/foreign.animset.json", "{'id': 'foreign', 'source': 'foreign.glb'}");
  }

  @Test
  void ownClipsWinAndThenAnimSetsInOrder() throws IOException {
    ClipLibrary library =
        compile("'library': {'animSets': ['../packs/first.animset.json', 'EXTRAS']}").library();

    assertThat(library.findings()).isEmpty();
    assertThat(library.names()).containsExactly("Idle", "Walk", "Run");
    assertThat(
            library.names().stream()
                .map(name -> library.origin(name).map(LoadedAnimSet::index).orElse(-1)))
        .containsExactly(-1, 0, 1);
    assertThat(library.settings("Idle").speed()).isNull();
  }

  @Test
  void aClipBringsItsSettingsAndTheProfileWinsFieldByField() throws IOException {
    ClipSettings walk =
        compile("'clips': [{'name': 'WALK', 'speed': 0.5}], 'library': {'animSets': ['basics']}")
            .library()
            .settings("Walk");

    assertThat(List.of(walk.speed(), walk.loop(), walk.fadeDuration()))
        .containsExactly(0.5, false, 0.4);
  }

  @Test
  void aClipThatBindsOnlyTheRootIsAnError() throws IOException {
    Compilation result = compile("'library': {'animSets': ['foreign']}");

    assertThat(result.archetype()).isNull();
    assertThat(result.findings())
        .singleElement()
        .asString()
        .contains("error", "\"foreign\" bind no bone", "bone map");
  }

  @Test
  void aBoneMapRetargetsOnceForAllCompiles() throws IOException {
    String profile =
        "'library': {'animSets': ['../packs/foreign.animset.json'], 'boneMaps': {'foreign': {'hips': 'other_hips', 'thigh_l': 'other_thigh_l'}}}";
    Compilation result = compile(profile);
    Clip dance = result.library().clip("Dance").orElseThrow();

    assertThat(result.findings())
        .singleElement()
        .asString()
        .contains("warning", "Only 2 of 15 bones");
    assertThat(Bodies.direction(dance, 1, "thigh_l", "shin_l").z).isGreaterThan(0.39f);
    assertThat(compile(profile).library().clip("Dance")).containsSame(dance);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      textBlock =
          """
      'animSets': ['basic']; Did you mean "basics"?
      'animSets': ['../packs/frist.animset.json']; Did you mean "first.animset.json"?
      'animSets': ['basics', '../packs/first.animset.json']; listed twice
      'animSets': ['basics'], 'boneMaps': {'basix': {}}; belongs to no animset
      'animSets': ['basics'], 'boneMaps': {'basics': {'hed': 'head'}}; Did you mean "head"?
      'animSets': ['basics'], 'boneMaps': {'basics': {'head': 'hed'}}; source has no bone "hed"
      'animSets': ['foreign'], 'boneMaps': {'foreign': {'other_head': 'head'}}; Swap the two
      """)
  void saysWhatIsWrong(String library, String message) throws IOException {
    assertThat(compile("'library': {" + library + "}").findings())
        .first()
        .asString()
        .contains("hero.anim.json:1:", message);
  }

  @Test
  void checksTheSettingsInAnAnimSet() throws IOException {
    write(
        "packs/second.animset.json",
        "{'id': 'extras', 'source': 'second.glb', 'clips': [{'name': 'Run', 'fadeDuration': -1}]}");

    assertThat(compile("'library': {'animSets': ['extras']}").findings())
        .singleElement()
        .asString()
        .contains("second.animset.json:1: error");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {"moves; {'id': 'basics', 'source':", "basics; ``"})
  void aBrokenAnimSetIsReportedAndNoFartherOneTakesItsPlace(String name, String text)
      throws IOException {
    write("hero/" + name + ".animset.json", text);

    assertThat(compile("'library': {'animSets': ['basics']}").findings())
        .singleElement()
        .asString()
        .contains(name + ".animset.json:1: error");
  }

  @Test
  void anIdThatTwoAnimSetsHaveIsAnError() throws IOException {
    write("more/copy.animset.json", "{'id': 'Basics', 'source': 'first.glb'}");

    assertThat(compile("'library': {'animSets': ['basics']}").findings())
        .singleElement()
        .asString()
        .contains("copy.animset.json and", "first.animset.json");
  }

  @Test
  void minnyquinnPlaysTheMannequinsClipsByNameFromOneLoad() throws IOException {
    Path source =
        TestFiles.shared("data/characters/quaternius-ual/AnimationLibrary_Godot_Standard.gltf");
    Path minny = TestFiles.shared("data/characters/catprisbrey/minnyquinn.glb");
    write(
        "packs/ual.animset.json",
        "{'id': 'ual', 'source': " + JsonWriter.quote(source.toString()) + "}");
    List<Path> read = new ArrayList<>();
    ModelCache cache =
        new ModelCache(
            (file, beforeReading) -> {
              read.add(file);
              return GltfReader.readTelling(file, beforeReading);
            });
    String profile =
        "'layers': [{'entries': [{'clip': 'Walk_Loop', 'tags': []}]}], 'library': {'animSets': ['ual']}";

    compile(source.toString(), profile, cache).orThrow();
    Compilation result = compile(minny.toString(), profile, cache);

    assertThat(result.findings()).isEmpty();
    assertThat(read).containsExactly(source, minny);
    Clip played = result.orThrow().clips().get(result.library().names().indexOf("Walk_Loop"));
    Clip original = cache.load(source).clip("Walk_Loop").orElseThrow();
    for (String joint : List.of("DEF-foot.L", "DEF-hand.R", "DEF-head")) {
      assertThat(Bodies.at(played, 0.4, joint).distance(Bodies.at(original, 0.4, joint)))
          .isLessThan(0.001f);
    }
  }

  private Compilation compile(String profileFields) throws IOException {
    return compile("rig.glb", profileFields, file -> models.get(file.getFileName().toString()));
  }

  private Compilation compile(String model, String profileFields, ModelSource source)
      throws IOException {
    write("hero/hero.anim.json", "{" + profileFields + "}");
    write("hero/hero.visual.json", "{'model': " + JsonWriter.quote(model) + "}");
    write(
        "hero/hero.archetype.json",
        "{'kind': 'Ambient', 'animationProfile': 'hero.anim.json', 'visualProfile': 'hero.visual.json'}");
    return ArchetypeCompiler.compile(
        ArchetypeAssets.load(root.resolve("hero/hero.archetype.json")), source);
  }

  private void write(String name, String json) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), json.replace('\'', '"'));
  }

  private static Model model(String prefix, String... clips) {
    Skeleton skeleton = Bodies.plain(prefix);
    return Model.of(skeleton, Stream.of(clips).map(name -> Bodies.squat(name, skeleton)).toList());
  }
}
