package dev.segue.editor.assets.clips;

import dev.segue.editor.document.edits.ClipEdits;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Durations;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.TypedField;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Speed, loop, fade and root motion of every clip. Selecting a row previews its clip. */
final class ClipSettingsTable extends VBox {
  private final Workbench workbench;
  private final ClipList clips;
  private final TextField search = Controls.search("Find clip");
  private final RecordTable<ClipSettings> table;
  private List<ClipSettings> rows = List.of();
  private Map<String, Long> uses = Map.of();
  private boolean updating;

  ClipSettingsTable(Workbench workbench) {
    this.workbench = workbench;
    clips = new ClipList(workbench);
    table = RecordTable.ofFixedRows("Clips", "clip", () -> rows, this::write).tool(search);
    table
        .note("Clip", 190, ClipSettings::name)
        .note("Length", 64, clip -> clips.length(clip.name()))
        .note("Entries", 56, clip -> Objects.toString(uses.get(Names.key(clip.name())), "–"))
        .column("Speed", 76, clip -> clip, (old, next) -> next, this::speedField);
    addFlag("Loop", 50, clip -> !Boolean.FALSE.equals(clip.loop()), ClipSettings::withLoop);
    table.column("Fade in", 96, clip -> clip, (old, next) -> next, this::fadeField);
    addFlag(
        "Root motion",
        84,
        clip -> Boolean.TRUE.equals(clip.rootMotion()),
        ClipSettings::withRootMotion);
    addFlag("Trim", 46, clip -> Boolean.TRUE.equals(clip.trim()), ClipSettings::withTrim);
    table.setId("clip-settings");
    setVgrow(table, Priority.ALWAYS);
    getChildren().add(table);
    table
        .selectedIndex()
        .addListener(
            (property, before, now) -> {
              if (!updating) {
                table.selected().ifPresent(clip -> clips.preview(clip.name()));
              }
            });
    Redraw.on(
        this,
        this::refresh,
        workbench.compiler().compilationProperty(),
        workbench.selection().itemsProperty(),
        search.textProperty());
    sceneProperty()
        .addListener(
            (property, before, now) -> {
              if (now == null && table.selectedIndex().get() >= 0) {
                clips.endPreview();
              }
            });
  }

  /** The profile stores a flag only where it differs from the inherited one. */
  private void addFlag(
      String title,
      double width,
      Predicate<ClipSettings> isOn,
      BiFunction<ClipSettings, @Nullable Boolean, ClipSettings> with) {
    table.column(
        title,
        width,
        clip -> isOn.test(applied(clip)),
        (clip, on) ->
            with.apply(
                clip, on == isOn.test(clips.library().inheritedSettings(clip.name())) ? null : on),
        Fields::check);
  }

  private void refresh() {
    AnimationProfileDefinition profile = workbench.archetype().animation();
    // Settings for a clip that is gone are listed too, so that they can be reset.
    Stream<String> orphans =
        profile.clips().stream()
            .map(ClipSettings::name)
            .filter(name -> Names.indexOf(clips.library().names(), name) < 0);
    List<String> names = Stream.concat(orphans, clips.matching(search.getText()).stream()).toList();
    rows = names.stream().map(name -> ClipEdits.settings(profile, name)).toList();
    uses = clips.uses();
    updating = true;
    table.hint(clips.whyEmpty()).refresh();
    table.select(clips.previewed().map(name -> Names.indexOf(names, name)).orElse(-1));
    updating = false;
  }

  private void write(String step, ClipSettings clip) {
    workbench.edit(
        step, AssetKind.ANIMATION, profile -> ClipEdits.update(profile, clip.name(), old -> clip));
    refresh();
  }

  private Field<ClipSettings> speedField(
      Supplier<ClipSettings> read, Consumer<ClipSettings> write) {
    return new TypedField<>(
            read,
            write,
            clip -> {
              double speed = Objects.requireNonNullElse(applied(clip).speed(), 1.0);
              return (Double.isFinite(speed) ? Numbers.exact(speed) : "?") + "×";
            },
            text ->
                read.get()
                    .withSpeed(
                        text.isBlank() ? null : Fields.parseNumber(text.replaceFirst("[x×]$", ""))))
        .inherits(() -> read.get().speed() == null, () -> write.accept(read.get().withSpeed(null)));
  }

  private Field<ClipSettings> fadeField(Supplier<ClipSettings> read, Consumer<ClipSettings> write) {
    return new TypedField<>(
            read,
            write,
            clip ->
                Optional.ofNullable(applied(clip).fadeDuration())
                    .map(Durations::seconds)
                    .orElse(""),
            text ->
                read.get()
                    .withFadeDuration(
                        text.isBlank() ? null : Durations.parse(text, workbench.replay().rate())))
        .prompt("the graph's")
        .inherits(
            () -> read.get().fadeDuration() == null,
            () -> write.accept(read.get().withFadeDuration(null)));
  }

  private ClipSettings applied(ClipSettings clip) {
    return clips.library().settings(clip.name());
  }
}
