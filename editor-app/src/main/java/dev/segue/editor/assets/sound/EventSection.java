package dev.segue.editor.assets.sound;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.assets.sound.audio.Waveform;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.SoundCategory;
import dev.segue.model.SoundEventDefinition;
import dev.segue.model.SoundProfileDefinition;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Numbers;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.kordamp.ikonli.feather.Feather;

/** The table of sounds, and the files of the selected one. */
final class EventSection extends ListSection<SoundEventDefinition> {
  private final Workbench workbench;
  private final Sounds sounds;
  private final RecordTable<String> files;
  private final Form seed = new Form();
  private final Tasks.Latest reading;
  private List<String> described = List.of();
  private Map<String, String> descriptions = Map.of();

  EventSection(Workbench workbench, Sounds sounds) {
    super("Sounds", "sound", "/(events|seed)", SoundEventDefinition.DEFAULT);
    this.workbench = workbench;
    this.sounds = sounds;
    reading = workbench.tasks().latest();
    table()
        .column("Id", 120, SoundEventDefinition::id, SoundEventDefinition::withId, Fields::text)
        .column(
            "Category",
            110,
            SoundEventDefinition::category,
            SoundEventDefinition::withCategory,
            FieldKind.oneOf(SoundCategory.class))
        .column(
            "Volume",
            70,
            SoundEventDefinition::volume,
            SoundEventDefinition::withVolume,
            Fields::percent)
        .column(
            "less by up to",
            84,
            SoundEventDefinition::volumeJitter,
            SoundEventDefinition::withVolumeJitter,
            Fields::percent)
        .column(
            "Pitch",
            56,
            SoundEventDefinition::pitch,
            SoundEventDefinition::withPitch,
            FieldKind.number(0.125, 8))
        .column(
            "give or take",
            84,
            SoundEventDefinition::pitchJitter,
            SoundEventDefinition::withPitchJitter,
            Fields::percent)
        .note("Files", 46, event -> String.valueOf(event.variations().size()))
        .adds(() -> SoundEventDefinition.DEFAULT.withId(Choices.unused("Sound", idsOf(items()))))
        .tool(Controls.iconButton(Feather.PLAY, "Play the selected sound", this::tryOut))
        .hint("Drop WAV or Ogg files on the window, and then fire them from a clip's markers.");
    files =
        new RecordTable<String>(
                "Its variations",
                "variation",
                () -> selected().variations(),
                (step, list) -> change(event -> event.withVariations(list)))
            .column("File", 380, file -> file, (old, typed) -> typed, Fields::text)
            .note("Length", 190, file -> descriptions.getOrDefault(file, ""))
            .tool(Controls.link("Add…", this::chooseFile))
            .hint("Each play draws one of its files, and never the same twice in a row.");
    files.setId("variations-table");
    seed.row(
        "Seed",
        "The same seed draws the same variations, volumes and pitches.",
        Fields.integer(
                () -> profile().seed(),
                value ->
                    workbench.edit(
                        "Change seed", AssetKind.SOUND, profile -> profile.withSeed(value)))
            .id("sound-seed"));
    seed.setMaxWidth(140);
    getChildren().addAll(files, seed);
  }

  @Override
  protected List<SoundEventDefinition> items() {
    return profile().events();
  }

  @Override
  protected void setItems(String step, List<SoundEventDefinition> events) {
    Optional<Rename> rename = Rename.between(idsOf(items()), idsOf(events), "sound");
    workbench.edit(
        step,
        workspace -> {
          Workspace edited =
              workbench
                  .editOf(AssetKind.SOUND, profile -> profile.withEvents(events))
                  .apply(workspace);
          return rename
              .map(change -> new Markers(workbench).renameSound(change, edited))
              .orElse(edited);
        });
  }

  @Override
  protected void showDetails(Optional<SoundEventDefinition> event) {
    files.refresh();
    seed.refresh();
    Controls.show(files, event.isPresent());
    List<String> shown = selected().variations();
    if (!shown.equals(described)) {
      described = shown;
      Asset<?> asset = workbench.archetype().assets().sound();
      reading.run(
          "",
          progress ->
              shown.stream()
                  .distinct()
                  .collect(Collectors.toMap(file -> file, file -> describe(asset, file))),
          result -> {
            descriptions = result;
            files.refresh();
          });
    }
  }

  private static String describe(Asset<?> asset, String file) {
    try {
      Waveform wave = Waveform.read(asset.resolve(file));
      return String.format(
          Locale.ROOT,
          "%.2f s at %s kHz",
          wave.seconds(),
          Numbers.rounded(wave.rate() / 1000.0, 2));
    } catch (BadInputException e) {
      return "cannot be played";
    }
  }

  private void tryOut() {

    if (sounds.hasNoDevice()) {
      workbench.notices().info("There is no audio device to play it on.");
    }
    sounds.tryOut(selected().id());
  }

  private void chooseFile() {
    String id = selected().id();
    Dialogs.openFile(
            this,
            "Choose a sound",
            workbench.archetype().path().getParent(),
            SoundImport.PATTERNS.toArray(String[]::new))
        .ifPresent(file -> SoundImport.add(workbench, file, id));
  }

  private SoundProfileDefinition profile() {
    return workbench.archetype().assets().sound().value();
  }

  private static List<String> idsOf(List<SoundEventDefinition> events) {
    return events.stream().map(SoundEventDefinition::id).toList();
  }
}
