package dev.segue.editor.assets.library;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationLibrary;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.load.library.ClipLibrary;
import dev.segue.runtime.load.library.LoadedAnimSet;
import dev.segue.runtime.pose.Model;
import dev.segue.tools.convert.ModelFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The animsets of the open archetype, and the bone map and clips of the chosen one. */
public final class LibraryPanel extends VBox {
  private final Workbench workbench;
  private final RecordTable<String> animSets;
  private final Form options = new Form();
  private final BoneMapView boneMap;
  private final AnimSetClips clips;
  private final ToggleButton showsBones = Controls.chip("Bone map");
  private final ToggleButton showsClips = Controls.chip("Clips");
  private final Label problem = Controls.paragraph("", "warning");
  private final VBox details;
  private final VBox content;
  private final Node empty;
  private int shownCount;

  public LibraryPanel(Workbench workbench) {
    this.workbench = workbench;
    boneMap = new BoneMapView(workbench);
    clips = new AnimSetClips(workbench);
    animSets =
        new RecordTable<String>(
                "Animsets", "animset", () -> library().animSets(), this::setAnimSets)
            .column("Path or id", 300, reference -> reference, (old, typed) -> typed, Fields::text)
            .note("Clips", 110, reference -> loaded(reference).map(this::clipCount).orElse(""))
            .note(
                "Binding",
                200,
                reference -> loaded(reference).map(LibraryPanel::binding).orElse("not loaded"))
            .tool(Controls.link("Add…", this::choose));
    animSets.setMinHeight(USE_PREF_SIZE);
    options.row(
        "Retarget all",
        "Also retargets the animsets that have no bone map, for rigs with the same bone names and other proportions.",
        Fields.check(
            () -> library().retarget(),
            on -> edit("Change retargeting", library -> library.withRetarget(on))));

    ToggleGroup views = new ToggleGroup();
    views.getToggles().addAll(showsBones, showsClips);
    showsBones.setSelected(true);
    views
        .selectedToggleProperty()
        .addListener((property, before, now) -> views.selectToggle(now == null ? before : now));
    StackPane view = new StackPane(boneMap, clips);
    details =
        new VBox(
            8,
            Controls.styled(
                new HBox(6, showsBones, showsClips, Controls.spacer(), options), "library-row"),
            view);
    content = Controls.styled(new VBox(animSets, problem, details), "page");
    empty =
        Controls.hint(
            Feather.BOOK,
            "Play clips from other models on this rig. Add an animset, or any glTF, FBX or BVH file with clips, and Segue matches its bones to yours.",
            Controls.button("Add an animset or a model…", this::choose));
    ScrollPane scroller = Controls.scrolling(new StackPane(content, empty));
    scroller.setFitToHeight(true);
    List.<Node>of(view, details, scroller).forEach(node -> setVgrow(node, Priority.ALWAYS));
    getChildren().add(scroller);
    setId("library");
    Theme.addStylesheet(this, "library.css");
    Redraw.on(
        this,
        this::refresh,
        workbench.archetype().assetsProperty(),
        workbench.compiler().compilationProperty(),
        animSets.selectedIndex(),
        views.selectedToggleProperty());
  }

  /** Adds an animset, or makes one for a model, in the background. */
  public static void add(Workbench workbench, Path file) {
    Path archetype = workbench.archetype().path();
    Workspace workspace = workbench.document().workspace();
    workbench
        .tasks()
        .latest()
        .run(
            "Reading " + file.getFileName(),
            progress -> AnimSetImport.read(file, workspace, archetype.resolveSibling("")),
            incoming -> {
              Model rig = new Choices(workbench).model();
              if (workbench.edit(
                  "Add animset", now -> incoming.addTo(now, archetype, rig.skeleton()))) {
                workbench.navigation().show(Navigation.LIBRARY);
              }
            });
  }

  private void choose() {
    // The button may be about to vanish, and its focus would then wander into the tables.
    requestFocus();
    String[] patterns =
        Stream.concat(
                Stream.of("*" + AssetKind.ANIM_SET.suffix()), Stream.of(ModelFormat.patterns()))
            .toArray(String[]::new);
    Dialogs.openFile(
            this,
            "Choose an animset, or a model with clips",
            workbench.archetype().path().getParent(),
            patterns)
        .ifPresent(file -> add(workbench, file));
  }

  private void refresh() {
    List<String> references = library().animSets();
    int listed = shownCount;
    shownCount = references.size();
    animSets.refresh();
    options.refresh();
    if (shownCount > listed && listed > 0) {
      animSets.select(shownCount - 1);
    } else if (animSets.selectedIndex().get() < 0) {
      animSets.select(0);
    }
    Optional<LoadedAnimSet> chosen = animSets.selected().flatMap(this::loaded);
    chosen.ifPresent(showsBones.isSelected() ? boneMap::show : clips::show);
    problem.setText(
        compiled().findings().stream()
            .limit(2)
            .map(finding -> finding.message() + " " + finding.remedy())
            .collect(Collectors.joining("\n")));
    Controls.show(problem, !problem.getText().isEmpty());
    Controls.show(empty, references.isEmpty());
    Controls.show(content, !references.isEmpty());
    Controls.show(details, chosen.isPresent());
    Controls.show(boneMap, showsBones.isSelected());
    Controls.show(clips, showsClips.isSelected());
  }

  private void setAnimSets(String step, List<String> references) {
    edit(step, library -> LibraryEdits.withAnimSets(library, references));
  }

  private void edit(String step, UnaryOperator<AnimationLibrary> change) {
    workbench.edit(
        step, AssetKind.ANIMATION, profile -> profile.withLibrary(change.apply(profile.library())));
  }

  private AnimationLibrary library() {
    return workbench.archetype().animation().library();
  }

  private ClipLibrary compiled() {
    return workbench.compiler().compilation().library();
  }

  private Optional<LoadedAnimSet> loaded(String reference) {
    return compiled().animSets().stream()
        .filter(set -> set.reference().equals(reference))
        .findFirst();
  }

  private String clipCount(LoadedAnimSet set) {
    List<String> names = set.clips().source().clipNames();
    long playable =
        names.stream().filter(name -> compiled().origin(name).equals(Optional.of(set))).count();
    return playable == names.size() ? String.valueOf(playable) : playable + " of " + names.size();
  }

  private static String binding(LoadedAnimSet set) {
    return (set.clips().retargets() ? "retargeted, " : "by name, ")
        + Numbers.count(set.clips().boundBones(), "bone");
  }
}
