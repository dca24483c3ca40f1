package dev.segue.editor.shell;

import dev.segue.editor.assets.library.LibraryPanel;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetKind;
import dev.segue.tools.convert.ModelFormat;
import dev.segue.tools.engine.EngineFiles;
import dev.segue.tools.engine.EngineImport;
import dev.segue.tools.engine.EngineLink;
import dev.segue.tools.importing.ArtistFiles;
import dev.segue.tools.importing.ModelImport;
import dev.segue.tools.importing.Wiring;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;

/** Making an archetype from a model, and importing it again. */
final class ImportActions {
  static final String NEW_FROM_MODEL = "New from a model…";
  private static final String AS_ARCHETYPE = "New archetype";
  private static final String AS_CLIPS = "Add its clips";

  private final Workbench workbench;
  private final Node owner;
  private final ProjectOpener opener;

  ImportActions(Workbench workbench, Node owner, ProjectOpener opener) {
    this.workbench = workbench;
    this.owner = owner;
    this.opener = opener;
  }

  void install(ActionGroup creating) {
    creating.add(NEW_FROM_MODEL, this::chooseModel).keys("Shortcut+I");
    creating.addWhileOpen(
        "Import the model again",
        this::importAgain,
        () -> ModelImport.wasImported(workbench.archetype().path()));
    Navigation navigation = workbench.navigation();
    navigation.handle(ModelFormat::isModel, this::dropped);
    navigation.handle(ArtistFiles::isFolderOfModels, this::newFrom);
    navigation.handle(
        file ->
            workbench.archetype().isOpen()
                && AssetKind.of(file).equals(Optional.of(AssetKind.ANIM_SET)),
        file -> LibraryPanel.add(workbench, file));
  }

  private void chooseModel() {
    Dialogs.openFile(owner, "Choose a model", null, ModelFormat.patterns())
        .ifPresent(this::newFrom);
  }

  private void dropped(Path model) {
    if (!workbench.archetype().isOpen()) {
      newFrom(model);
      return;
    }
    Dialogs.choose(
            owner,
            String.valueOf(model.getFileName()),
            "Make a new archetype from this model, or add its clips to the library of the one that is open?",
            AS_ARCHETYPE,
            AS_CLIPS)
        .ifPresent(
            answer -> {
              if (answer.equals(AS_CLIPS)) {
                LibraryPanel.add(workbench, model);
              } else {
                newFrom(model);
              }
            });
  }

  private void newFrom(Path model) {
    NewProjectForm form = new NewProjectForm(false);
    form.proposeName(ModelFormat.stemOf(model));
    if (Dialogs.confirm(owner, "New from " + model.getFileName(), form, "Import")) {
      Path folder = form.folder();
      workbench
          .tasks()
          .run(
              "Reading " + model.getFileName(),
              progress -> ModelImport.offers(ArtistFiles.of(model), folder),
              offers -> Platform.runLater(() -> choose(model, folder, offers)));
    }
  }

  private void choose(Path model, Path folder, List<Wiring> offers) {
    WiringList list = new WiringList(offers);
    if (offers.size() < 2
        || Dialogs.confirm(owner, "What to build from " + model.getFileName(), list, "Build")) {
      List<String> without = list.unticked();
      opener.importWith(
          "Importing " + model.getFileName(),
          progress -> ModelImport.run(ArtistFiles.of(model), folder, without));
    }
  }

  private void importAgain() {
    Path archetype = workbench.archetype().path();
    opener.importWith(
        "Importing the model",
        progress ->
            EngineLink.existsFor(archetype)
                ? EngineImport.run(EngineFiles.sourceOf(archetype), archetype.resolveSibling(""))
                : ModelImport.run(
                    ModelImport.sourceOf(archetype), archetype.resolveSibling(""), null));
  }
}
