package dev.segue.editor.assets.library;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetKind;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.load.library.BoneBinding;
import dev.segue.runtime.load.library.BoneMaps;
import dev.segue.runtime.load.library.ClipLibrary;
import dev.segue.runtime.load.library.LoadedAnimSet;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Edits which bone of an animset's source drives each bone of the rig. */
final class BoneMapView extends VBox {
  private static final int MOST_LISTED = 5;

  /** A null source drives nothing. */
  private record Row(int joint, String bone, @Nullable String source) {}

  private final Workbench workbench;
  private final SkeletonPair skeletons = new SkeletonPair(this::selectBone, this::mapSelected);
  private final RecordTable<Row> table;
  private final Label unmapped = Controls.paragraph("", "muted", "small");
  private final Field<@Nullable String> preview;
  private List<Row> rows = List.of();
  private List<String> sourceBones = List.of();
  private @Nullable LoadedAnimSet set;
  private @Nullable String previewed;

  BoneMapView(Workbench workbench) {
    super(6);
    this.workbench = workbench;
    table =
        RecordTable.ofFixedRows("Bones", "bone map", () -> rows, this::write)
            .note("This rig", 140, Row::bone)
            .<@Nullable String>column(
                "Follows",
                180,
                Row::source,
                (row, source) -> new Row(row.joint(), row.bone(), source),
                FieldKind.oneOf(() -> sourceBones, "(unmapped)"))
            .tool(
                Controls.tip(
                    Controls.link("Clear", () -> setMap("Clear bone map", Map.of())),
                    "Binds by name again"))
            .tool(
                Controls.tip(
                    Controls.link("Propose", this::propose), "Matches the bones by their names"));
    preview =
        Fields.<@Nullable String>choice(() -> previewed, this::preview, this::clipNames)
            .orNone("Try a clip…");
    table
        .selectedIndex()
        .addListener(
            unused -> skeletons.select(table.selected().map(Row::joint).orElse(Skeleton.NONE)));
    table.setPrefSize(340, 200);
    table.setMinWidth(260);
    VBox left = new VBox(6, skeletons, preview);
    HBox body = new HBox(12, left, table);
    HBox.setHgrow(left, Priority.ALWAYS);
    HBox.setHgrow(table, Priority.SOMETIMES);
    setVgrow(skeletons, Priority.ALWAYS);
    setVgrow(body, Priority.ALWAYS);
    unmapped.setId("unmapped-bones");
    getChildren().addAll(body, unmapped);
  }

  void show(LoadedAnimSet shown) {
    set = shown;
    BoneBinding binding = shown.clips().binding();
    Skeleton rig = binding.target();
    Skeleton source = binding.source();
    sourceBones = Humanoid.bonesOf(source).stream().map(source::name).distinct().toList();
    rows =
        BoneBinding.bodyOf(rig, binding::isMapped).stream()
            .map(
                joint ->
                    new Row(
                        joint,
                        rig.name(joint),
                        binding.isMapped(joint) ? source.name(binding.sourceOf(joint)) : null))
            .toList();
    table.refresh();
    preview.refresh();
    skeletons.show(new Choices(workbench).model(), shown.clips());
    unmapped.setText(
        listing("Unmapped, and so at rest", binding.unmapped(), rig)
            + "\n"
            + listing("Unused in the source", binding.unused(), source));
  }

  private static String listing(String title, List<Integer> joints, Skeleton skeleton) {
    String names =
        joints.stream().limit(MOST_LISTED).map(skeleton::name).collect(Collectors.joining(", "));
    return title
        + ": "
        + (joints.isEmpty() ? "none" : names)
        + (joints.size() > MOST_LISTED ? " and " + (joints.size() - MOST_LISTED) + " more" : "");
  }

  private List<String> clipNames() {
    ClipLibrary library = workbench.compiler().compilation().library();
    return library.names().stream()
        .filter(name -> library.origin(name).filter(from -> from.equals(set)).isPresent())
        .toList();
  }

  private void preview(@Nullable String clip) {
    previewed = clip;
    workbench.selection().set(clip == null ? List.of() : List.of(new Selected.Clip(clip)));
  }

  private void selectBone(int joint) {
    table.select(rows.stream().map(Row::joint).toList().indexOf(joint));
  }

  private void mapSelected(int sourceJoint) {
    table
        .selected()
        .ifPresentOrElse(
            row -> map(row.bone(), shown().clips().binding().source().name(sourceJoint)),
            () ->
                workbench
                    .notices()
                    .info(
                        "Click a bone of this rig first, and then the bone that it should follow."));
  }

  private void write(String step, Row row) {
    map(row.bone(), Objects.requireNonNullElse(row.source(), ""));
  }

  private void map(String bone, String source) {
    Map<String, String> present =
        workbench.archetype().animation().library().boneMaps().getOrDefault(key(), Map.of());
    setMap("Map " + bone, LibraryEdits.mapBone(present, shown().clips().binding(), bone, source));
  }

  private void propose() {
    BoneBinding binding = shown().clips().binding();
    Map<String, String> proposal = BoneMaps.propose(binding.target(), binding.source());
    if (proposal.isEmpty()) {
      workbench.notices().warn("No names in the two skeletons match, so map the bones by hand.");
    } else {
      setMap("Propose bone map", proposal);
    }
  }

  private void setMap(String step, Map<String, String> map) {
    workbench.edit(
        step,
        AssetKind.ANIMATION,
        profile -> profile.withLibrary(LibraryEdits.withBoneMap(profile.library(), key(), map)));
  }

  private String key() {
    return LoadedAnimSet.boneMapKey(
            workbench.archetype().animation().library(),
            shown().reference(),
            shown().asset().value())
        .orElse(shown().reference());
  }

  private LoadedAnimSet shown() {
    return Objects.requireNonNull(set);
  }
}
