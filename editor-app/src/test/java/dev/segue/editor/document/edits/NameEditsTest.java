package dev.segue.editor.document.edits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.segue.editor.document.TinyProject;
import dev.segue.editor.document.Workspace;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.InputDefinition;
import dev.segue.model.KeyBinding;
import dev.segue.model.LayerDefinition;
import dev.segue.model.PlayInput;
import dev.segue.model.PolicyOverride;
import dev.segue.model.Trigger;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceRow;
import dev.segue.tools.layout.NodeLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NameEditsTest {
  private static final TagRef CROUCH = new TagRef(1, 1);

  private Path folder;
  private Path hero;
  private Workspace start;

  @BeforeEach
  void makeProject(@TempDir Path temporary) {
    folder = temporary;
    hero = folder.resolve("hero.archetype.json");
    var graph = OverrideEdits.add(Graphs.hero(), 1, "Stand", "crouch");
    graph =
        OverrideEdits.add(
            graph, 2, PolicyOverride.builder().to("Run").when(List.of("Crouch")).build());
    graph =
        NodeLayout.place(
            graph,
            "Posture",
            Map.of("Crouch", new NodeLayout.Position(1, 2), "none", new NodeLayout.Position(3, 4)));
    start = Workspace.empty(folder).with(AssetKind.GRAPH, folder.resolve("hero.graph.json"), graph);
    start = withArchetype(start, "hero", "hero", "hero");
    start = recorded(withArchetype(start, "guard", "hero", "guard"));
  }

  /** With an unsaved trace that asks for every tag by its present name. */
  private Workspace recorded(Workspace workspace) {
    List<TraceRow> rows =
        graph(workspace).dimensions().stream()
            .flatMap(
                dimension ->
                    dimension.tags().stream()
                        .map(tag -> TraceRow.of(0, Map.of(dimension.name(), tag))))
            .toList();
    return workspace.withTrace(folder.resolve("all.trace.jsonl"), Trace.DEFAULT.withRows(rows));
  }

  private Workspace withArchetype(
      Workspace workspace, String name, String graph, String animation) {
    LayerDefinition layer =
        LayerDefinition.builder()
            .name("Base")
            .dimensions(List.of("Posture", "Locomotion"))
            .entries(
                List.of(
                    Graphs.entry("Idle"),
                    Graphs.entry("Duck", "Crouch"),
                    Graphs.entry("Sneak", "Posture.Crouch", "Walk")))
            .build();
    return workspace
        .with(
            AssetKind.ANIMATION,
            folder.resolve(animation + ".anim.json"),
            AnimationProfileDefinition.DEFAULT.withLayers(List.of(layer)))
        .with(
            AssetKind.ARCHETYPE,
            folder.resolve(name + ".archetype.json"),
            EntityArchetypeDefinition.builder()
                .stateGraph(graph + ".graph.json")
                .animationProfile(animation + ".anim.json")
                .defaultLocomotionTag("Idle")
                .build());
  }

  private EntityStateGraphDefinition graph(Workspace workspace) {
    return workspace.assets(hero).graph().value();
  }

  private List<List<String>> entryTags(Workspace workspace, String name) {
    return workspace
        .read(AssetKind.ANIMATION, folder.resolve(name + ".anim.json"))
        .value()
        .layers()
        .get(0)
        .entries()
        .stream()
        .map(EntryDefinition::tags)
        .toList();
  }

  @Test
  void renamingATagReachesEveryAssetThatUsesTheGraph() {
    Workspace renamed = NameEdits.renameTag(start, hero, CROUCH, "Low");
    assertThat(entryTags(renamed, "hero"))
        .isEqualTo(entryTags(renamed, "guard"))
        .containsExactly(List.of(), List.of("Low"), List.of("Posture.Low", "Walk"));
    assertThat(graph(renamed).dimensions().get(1).overrides().get(0).to()).isEqualTo("Low");
    assertThat(graph(renamed).dimensions().get(2).overrides().get(0).when()).containsExactly("Low");
    assertThat(graph(renamed).layout()).containsOnlyKeys("Posture.Low", "Posture.none");
    assertThat(graph(renamed).aliases()).isEqualTo(Map.of("Posture.Crouch", "Posture.Low"));
  }

  @Test
  void bareReferencesNeverBecomeAmbiguous() {
    assertThat(entryTags(NameEdits.renameTag(start, hero, CROUCH, "Walk"), "guard"))
        .containsExactly(
            List.of(), List.of("Posture.Walk"), List.of("Posture.Walk", "Locomotion.Walk"));
    Workspace added = NameEdits.addTag(start, hero, 0, "idle");
    assertThat(added.assets(hero).archetype().value().defaultLocomotionTag())
        .isEqualTo("Locomotion.Idle");
    assertThat(entryTags(added, "hero")).isEqualTo(entryTags(start, "hero"));
  }

  @Test
  void renamingADimensionUpdatesLayersAndKeepsItsTrigger() {
    Workspace renamed =
        NameEdits.renameDimension(
            NameEdits.renameDimension(start, hero, 1, "Stance"), hero, 0, "Flinch");
    assertThat(renamed.assets(hero).animation().value().layers().get(0).dimensions())
        .containsExactly("Stance", "Locomotion");
    assertThat(entryTags(renamed, "hero"))
        .containsExactly(List.of(), List.of("Crouch"), List.of("Stance.Crouch", "Walk"));
    assertThat(graph(renamed).layout()).containsOnlyKeys("Stance.Crouch", "Stance.none");
    assertThat(graph(renamed).dimensions().get(0).policy().trigger()).isEqualTo(Trigger.OnEvent);
  }

  @Test
  void aRenameGoesOnToAnotherGraphOnlyThroughASharedAsset() {
    Workspace project = start;
    for (String name : List.of("twin", "stranger")) {
      project = project.with(AssetKind.GRAPH, folder.resolve(name + ".graph.json"), Graphs.hero());
      project = withArchetype(project, name, name, name.equals("twin") ? "hero" : name);
    }
    Workspace renamed = NameEdits.renameTag(project, hero, CROUCH, "Low");
    assertThat(
            renamed
                .read(AssetKind.GRAPH, folder.resolve("twin.graph.json"))
                .value()
                .dimensions()
                .get(1)
                .tags())
        .containsExactly("Stand", "Low");
    assertThat(renamed.read(AssetKind.GRAPH, folder.resolve("stranger.graph.json")).value())
        .isEqualTo(Graphs.hero());
    assertThat(entryTags(renamed, "stranger")).isEqualTo(entryTags(start, "hero"));
  }

  @Property(seed = "1", tries = 60)
  void everyOldNameStillFindsWhatLastHadIt(@ForAll long seed) {
    makeProject(Path.of("project-in-memory").toAbsolutePath());
    Random random = new Random(seed);
    Map<String, Integer> dimensions =
        new HashMap<>(Map.of("Reaction", 0, "Posture", 1, "Locomotion", 2));
    Map<String, Integer> tags = new HashMap<>(Map.of("Stand", 0, "Crouch", 1));
    Workspace workspace = start;
    for (int step = 0; step < 12; step++) {
      GraphNames names = new GraphNames(graph(workspace));
      int index = random.nextInt(2);
      workspace = recorded(workspace);
      String tag = List.of("Stand", "Crouch", "Low", "Walk", "Stance").get(random.nextInt(5));
      String dimension = List.of("Posture", "Stance", "Reaction", "Body").get(random.nextInt(4));
      if (random.nextBoolean() && names.tag(1, tag) < 0) {
        workspace = NameEdits.renameTag(workspace, hero, new TagRef(1, index), tag);
        tags.put(tag, index);
      } else if (names.dimension(dimension) < 0) {
        workspace = NameEdits.renameDimension(workspace, hero, index, dimension);
        dimensions.put(dimension, index);
      }
    }
    GraphNames names = new GraphNames(graph(workspace));
    dimensions.forEach(
        (name, index) -> assertThat(names.dimensionOrAlias(name)).as(name).isEqualTo(index));
    tags.forEach((name, index) -> assertThat(names.tagOrAlias(1, name)).as(name).isEqualTo(index));
    assertThat(entryTags(workspace, "guard").get(2))
        .map(tag -> names.find(tag).orElseThrow())
        .containsExactly(CROUCH, new TagRef(2, 1));
    assertThat(names.find(entryTags(workspace, "hero").get(1).get(0))).contains(CROUCH);
  }

  @Test
  void deletingListsWhatGoesWithItAndLeavesNoAlias() {
    Workspace renamed = NameEdits.renameTag(start, hero, CROUCH, "Low");
    GraphParts low = GraphParts.ofNode(1, "Low");
    assertThat(NameEdits.usesOf(renamed, hero, low))
        .map(use -> use.file().getFileName() + ": " + use.what())
        .hasSize(6)
        .contains(
            "guard.anim.json: the entry Low → Duck in Base",
            "hero.graph.json: the override Any → Run when Low");
    Workspace deleted = NameEdits.delete(renamed, hero, low);
    assertThat(entryTags(deleted, "guard")).containsExactly(List.of());
    assertThat(graph(deleted).aliases()).isEmpty();
    assertThat(graph(deleted).layout()).containsOnlyKeys("Posture.none");
  }

  @Test
  void deletingADimensionLeavesTheOverridesOfLaterOnes() {
    Workspace deleted =
        NameEdits.delete(start, hero, GraphParts.ofDimension(0).plus(GraphParts.ofNode(2, "Run")));
    assertThat(graph(deleted).dimensions())
        .map(dimension -> dimension.overrides().size())
        .containsExactly(1, 0);
  }

  @Test
  void badNamesAreRefused() {
    for (String name : List.of(" stand ", "None", "*", "", "A.B", "A\tB")) {
      assertThatThrownBy(() -> NameEdits.renameTag(start, hero, CROUCH, name))
          .as(name)
          .isInstanceOf(RefusedEditException.class);
    }
  }

  @Test
  void pastedTagsGetFreeNamesAndKeepTheOverridesBetweenThem() {
    String text =
        Fragment.of(
                graph(start), GraphParts.ofNode(1, "Stand").plus(GraphParts.ofNode(1, "Crouch")))
            .text();
    var pasted =
        Fragment.parse(text).orElseThrow().pasteInto(graph(start), -1).graph().dimensions().get(1);
    assertThat(pasted.tags()).containsExactly("Stand", "Crouch", "Stand2", "Crouch2");
    assertThat(pasted.overrides())
        .map(OverrideEdits::describe)
        .containsExactly("Stand → crouch", "Stand2 → Crouch2");
    assertThat(Fragment.parse("Stand\tCrouch")).isEmpty();
  }

  @Test
  void duplicatingADimensionKeepsReferencesOnTheOriginal() {
    Fragment posture = Fragment.of(graph(start), GraphParts.ofDimension(1));
    Workspace grown = NameEdits.grow(start, hero, graph -> posture.pasteInto(graph, -1).graph());
    assertThat(graph(grown).dimensions().get(3).name()).isEqualTo("Posture2");
    assertThat(entryTags(grown, "hero").get(1)).containsExactly("Posture.Crouch");
  }

  @Test
  void aCopyOfADimensionHasItsSettings() {
    var graph =
        DimensionEdits.update(
            Graphs.hero(),
            1,
            posture ->
                posture
                    .withBudget(0.4)
                    .withFromFollower(true)
                    .withCancelledBy(List.of("Reaction.Hit")));
    Fragment posture = Fragment.of(graph, GraphParts.ofDimension(1));
    assertThat(posture.pasteInto(graph, -1).graph().dimensions().get(3))
        .isEqualTo(graph.dimensions().get(1).withName("Posture2"));
    assertThat(posture.pasteInto(Graphs.graph(), -1).graph().dimensions().get(0).cancelledBy())
        .isEmpty();
  }

  @Test
  void aPastedPressBringsItsInput() {
    var graph =
        PressEdits.setPress(graph(start), 1, 0, "duck")
            .withInputs(List.of(InputDefinition.DEFAULT.withName("duck").withBuffer(0.5)));
    Fragment posture =
        Fragment.parse(Fragment.of(graph, GraphParts.ofDimension(1)).text()).orElseThrow();
    assertThat(posture.pasteInto(Graphs.graph(), -1).graph().inputs()).isEqualTo(graph.inputs());
    assertThat(posture.pasteInto(graph, -1).graph().inputs()).isEqualTo(graph.inputs());
  }

  @Test
  void onlyANameThatWasSavedLeavesAnAlias() throws IOException {
    TinyProject tiny = TinyProject.writtenTo(folder);
    Workspace workspace = NameEdits.addTag(tiny.open().workspace(), hero, 0, "Porne");
    workspace = NameEdits.renameTag(workspace, hero, new TagRef(0, 2), "Prone");
    assertThat(graph(workspace).aliases()).isEmpty();

    workspace = NameEdits.renameDimension(workspace, hero, 0, "Pose");
    workspace = NameEdits.renameDimension(workspace, hero, 0, "Stance");
    workspace = NameEdits.renameTag(workspace, hero, new TagRef(0, 1), "Lwo");
    workspace = NameEdits.renameTag(workspace, hero, new TagRef(0, 1), "Low");
    assertThat(graph(workspace).aliases())
        .isEqualTo(Map.of("Posture", "Stance", "Stance.Crouch", "Stance.Low"));
  }

  @Test
  void dimensionsKeepTheirColoursThroughMovesDeletionsAndAdditions() {
    Workspace moved =
        start.editAssetOf(hero, AssetKind.GRAPH, graph -> DimensionEdits.move(graph, 2, 0));
    assertThat(Hues.of(graph(moved))).containsExactly(2, 0, 1);
    assertThat(DimensionEdits.move(graph(moved), 0, 2)).isEqualTo(graph(start));

    Workspace deleted = NameEdits.delete(moved, hero, GraphParts.ofDimension(1));
    assertThat(Hues.of(DimensionEdits.add(graph(deleted), "Action"))).containsExactly(2, 1, 0);
  }

  @Test
  void keyLinesGoWithTheirTagsUnlessTheyAlsoMove() {
    KeyBinding crouch = KeyBinding.DEFAULT.withKey("C").withTag("Crouch");
    KeyBinding creep = crouch.withInput(PlayInput.Crouch).withSpeed(0.9);
    Workspace keyed =
        start.editAssetOf(
            hero, AssetKind.RIG_POLICY, policy -> policy.withKeyMap(List.of(crouch, creep)));

    assertThat(
            NameEdits.delete(keyed, hero, GraphParts.ofDimension(1))
                .assets(hero)
                .rigPolicy()
                .value()
                .keyMap())
        .containsExactly(creep.withTag(null));
  }
}
