package dev.segue.editor.assets.sound;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.document.edits.ClipEdits;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Audition;
import dev.segue.editor.workbench.ClipMarkers;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ClipMarker;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import dev.segue.runtime.pose.Clip;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** One clip's markers, on its own timeline and as a table. The preview plays the clip alone. */
final class MarkerSection extends ListSection<ClipMarker> {
  private final Workbench workbench;
  private final Markers markers;
  private final Audition audition;
  private final Form top = new Form(2);
  private final MarkerStrip strip;
  private final Button play;
  private final Label note = help("");
  private final Label outcome = Controls.paragraph("", "accent", "small");
  private String clip = "";

  MarkerSection(Workbench workbench) {
    super("Markers", "marker", "/clips", ClipMarker.DEFAULT);
    this.workbench = workbench;
    markers = new Markers(workbench);
    audition = workbench.audition();
    Choices choices = new Choices(workbench);
    FootstepSearch search = new FootstepSearch(workbench, markers);
    outcome.setId("footsteps-found");
    Controls.show(outcome, false);
    top.row(
            "Clip",
            Fields.choice(() -> clip, this::choose, () -> markers.library().names())
                .id("marker-clip"))
        .row(
            "Sound on entry",
            "Plays when the clip's state enters.",
            Fields.choice(
                    () -> ClipEdits.settings(workbench.archetype().animation(), clip).enterSound(),
                    this::setEnterSound,
                    choices::sounds)
                .orNone("none")
                .id("enter-sound"));
    strip =
        new MarkerStrip(
            workbench, this::seek, table()::select, time -> table().append(fresh(time)));
    play =
        Controls.iconButton(Feather.PLAY, "Play this clip alone, or pause it", this::playOrPause);
    play.setId("play-clip");
    HBox line = Controls.styled(new HBox(6, play, strip), "marker-line");
    HBox.setHgrow(strip, Priority.ALWAYS);
    FieldKind<Double> seconds = FieldKind.duration(workbench.replay()::rate);
    table()
        .column("Name", 160, ClipMarker::name, ClipMarker::withName, Fields::text)
        .column("At", 120, ClipMarker::time, ClipMarker::withTime, seconds)
        .column("Lasts", 120, ClipMarker::duration, ClipMarker::withDuration, seconds)
        .<@Nullable String>column(
            "Sound",
            140,
            ClipMarker::sound,
            ClipMarker::withSound,
            FieldKind.oneOf(choices::sounds, "none"))
        .adds(() -> fresh(isAuditioned() ? audition.time().getValue().doubleValue() : 0))
        .tool(
            Controls.tip(
                Controls.link("in all clips", () -> report(search.inAll())),
                "Detect footsteps in each clip that walks on the ground and has none yet, and give silent ones their sound"))
        .tool(
            Controls.tip(
                Controls.link("Detect footsteps", () -> report(search.inOne(clip))),
                "Replace this clip's footsteps with the moments at which its feet come down"))
        .hint(
            "A marker is a moment of the clip, such as a footstep, that plays a sound and that the game hears.");
    getChildren().addAll(0, List.of(top, line, note, outcome));
    Redraw.on(this, this::refresh, workbench.selection().itemsProperty());
    Redraw.on(this, this::showPlayhead, audition.time(), audition.playing(), audition.clip());
    onHidden(audition::end);
    onHidden(() -> Controls.show(outcome, false));
  }

  @Override
  protected List<ClipMarker> items() {
    return markers.of(clip);
  }

  @Override
  protected void setItems(String step, List<ClipMarker> list) {
    if (!clip.isEmpty()) {
      workbench.edit(step, new ClipMarkers(workbench).editOf(clip, list));
    }
  }

  @Override
  protected void refresh() {
    List<String> names = markers.library().names();
    String wanted = new Choices(workbench).selectedClip().orElse(clip);
    int index = Names.indexOf(names, wanted);
    clip =
        index >= 0
            ? names.get(index)
            : Stream.concat(
                    names.stream().filter(name -> !markers.of(name).isEmpty()), names.stream())
                .findFirst()
                .orElse("");
    setDisable(clip.isEmpty());
    top.refresh();
    note.setText(
        clip.isEmpty()
            ? "There are no clips. Choose a model under Visual, or add an animset under Library."
            : "Click to scrub, double-click to add a marker, and drag one to move it. Shift-drag makes it a window."
                + new ClipMarkers(workbench)
                    .animSetOf(clip)
                    .map(
                        file ->
                            " These are in " + file.getFileName() + ", for every rig that uses it.")
                    .orElse(""));
    super.refresh();
    showPlayhead();
  }

  @Override
  protected void showDetails(Optional<ClipMarker> marker) {
    strip.show(clip, table().selectedIndex().get());
  }

  private void showPlayhead() {
    ((FontIcon) play.getGraphic())
        .setIconCode(isAuditioned() && audition.playing().get() ? Feather.PAUSE : Feather.PLAY);
    strip.setPlayhead(isAuditioned() ? audition.time().getValue().doubleValue() : Double.NaN);
  }

  private boolean isAuditioned() {
    Clip playing = audition.clip().get();
    return playing != null && playing.name().equals(clip);
  }

  private void choose(String name) {
    clip = name;
    workbench.selection().set(new Selected.Clip(name));
  }

  private void playOrPause() {
    if (isAuditioned()) {
      audition.playing().set(!audition.playing().get());
    } else {
      choose(clip);
    }
  }

  private void seek(double seconds) {
    if (!isAuditioned()) {
      choose(clip);
    }
    audition.seek(seconds);
  }

  private static ClipMarker fresh(double seconds) {
    return ClipMarker.builder().name("Marker").time(Math.floor(seconds * 1000) / 1000).build();
  }

  private void setEnterSound(@Nullable String sound) {
    workbench.edit(
        "Change sound on entry",
        AssetKind.ANIMATION,
        profile -> ClipEdits.update(profile, clip, settings -> settings.withEnterSound(sound)));
  }

  private void report(String text) {
    outcome.setText(text);
    Controls.show(outcome, true);
  }
}
