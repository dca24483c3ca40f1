package dev.segue.editor.assets.library;

import dev.segue.editor.document.edits.ClipEdits;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.asset.AssetKind;
import dev.segue.runtime.load.library.LoadedAnimSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The clips of an animset, with the settings that they bring to every rig that plays them. */
final class AnimSetClips extends VBox {
  private final Workbench workbench;
  private final RecordTable<ClipSettings> table;
  private List<ClipSettings> rows = List.of();
  private @Nullable LoadedAnimSet set;

  AnimSetClips(Workbench workbench) {
    super(6);
    this.workbench = workbench;
    table =
        RecordTable.ofFixedRows("Settings in the animset", "clip", () -> rows, this::write)
            .note("Clip", 200, ClipSettings::name)
            .column(
                "Speed",
                70,
                clip -> Objects.requireNonNullElse(clip.speed(), 1.0),
                (clip, speed) -> clip.withSpeed(speed == 1 ? null : speed),
                Fields::number)
            .column(
                "Loop",
                55,
                clip -> !Boolean.FALSE.equals(clip.loop()),
                (clip, loop) -> clip.withLoop(loop ? null : false),
                Fields::check)
            .column(
                "Fade (s)",
                70,
                clip -> Objects.requireNonNullElse(clip.fadeDuration(), 0.0),
                (clip, fade) -> clip.withFadeDuration(fade == 0 ? null : fade),
                FieldKind.number(0, 86_400))
            .column(
                "Root motion",
                90,
                clip -> Boolean.TRUE.equals(clip.rootMotion()),
                (clip, on) -> clip.withRootMotion(on ? true : null),
                Fields::check)
            .note("On this rig", 150, clip -> status(clip.name()))
            .hint("The source has no clips.");
    table.setPrefHeight(200);
    table.selectedIndex().addListener(unused -> previewSelected());
    setVgrow(table, Priority.ALWAYS);
    getChildren()
        .addAll(
            table,
            Controls.paragraph(
                "Every archetype that uses this animset gets these. A setting in the clip table wins over them.",
                "muted",
                "small"));
  }

  void show(LoadedAnimSet shown) {
    set = shown;
    AnimationProfileDefinition settings =
        AnimationProfileDefinition.DEFAULT.withClips(shown.asset().value().clips());
    rows =
        shown.clips().source().clipNames().stream()
            .map(name -> ClipEdits.settings(settings, name).withName(name))
            .toList();
    table.refresh();
  }

  private String status(String clip) {
    LoadedAnimSet shown = Objects.requireNonNull(set);
    Optional<LoadedAnimSet> origin = workbench.compiler().compilation().library().origin(clip);
    if (!origin.equals(Optional.of(shown))) {
      return origin.isEmpty() ? "the rig's own wins" : "an earlier one wins";
    }
    return shown.clips().deadClips().contains(clip) ? "binds no bone" : "";
  }

  private void previewSelected() {
    table
        .selected()
        .filter(clip -> status(clip.name()).isEmpty())
        .ifPresent(clip -> workbench.selection().set(new Selected.Clip(clip.name())));
  }

  private void write(String step, ClipSettings clip) {
    Path file = Objects.requireNonNull(set).asset().path();
    workbench.edit(
        step,
        workspace ->
            workspace.edit(
                AssetKind.ANIM_SET,
                file,
                value -> ClipEdits.update(value, clip.name(), old -> clip)));
  }
}
