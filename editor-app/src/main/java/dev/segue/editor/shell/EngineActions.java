package dev.segue.editor.shell;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.text.Numbers;
import dev.segue.model.text.TextDecoding;
import dev.segue.tools.convert.ModelFormat;
import dev.segue.tools.engine.Engine;
import dev.segue.tools.engine.EngineFiles;
import dev.segue.tools.engine.EngineImport;
import dev.segue.tools.engine.EngineLink;
import dev.segue.tools.engine.EngineSync;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Opening a Godot or Unity state machine, and writing its timing back. */
final class EngineActions {
  static final String WRITE_BACK = "Write timing back to the engine…";
  static final String FIND_CLIPS = "Find the model and clips…";
  static final String REPORT = "Show the import report";

  private final Workbench workbench;
  private final Node owner;
  private final ProjectOpener opener;
  private final ProjectSaver saver;
  private final Tasks.Latest syncing;

  EngineActions(Workbench workbench, Node owner, ProjectOpener opener, ProjectSaver saver) {
    this.workbench = workbench;
    this.owner = owner;
    this.opener = opener;
    this.saver = saver;
    syncing = workbench.tasks().latest();
  }

  void install() {
    workbench.navigation().handle(file -> Engine.of(file).isPresent(), this::newFrom);
    ActionGroup engine = workbench.actions(MenuName.FILE, "Engine");
    BooleanSupplier linked = () -> EngineLink.existsFor(workbench.archetype().path());
    engine.addWhileOpen(WRITE_BACK, this::preview, linked).keys("Shortcut+Shift+S");
    engine.addWhileOpen(FIND_CLIPS, this::findClips, linked);
    engine.addWhileOpen(REPORT, this::showReport, linked);
  }

  private void newFrom(Path file) {
    NewProjectForm form = new NewProjectForm(true);
    form.proposeName(ModelFormat.stemOf(file));
    if (Dialogs.confirm(owner, "New from " + file.getFileName(), form, "Import")) {
      EngineFiles files = new EngineFiles(file, form.model().orElse(null), List.of());
      Path folder = form.folder();
      opener.importWith(
          "Importing " + file.getFileName(), progress -> EngineImport.run(files, folder));
    }
  }

  private void findClips() {
    Path archetype = workbench.archetype().path();
    Path folder = archetype.resolveSibling("");
    String model = "The model";
    String clips = "A folder of clips";
    String answer =
        Dialogs.choose(
                owner,
                "Find the model and clips",
                "Clips are matched by their names, or by those of their files. Your timing is kept.",
                model,
                "A file of clips",
                clips)
            .orElse(null);
    if (answer == null) {
      return;
    }
    Optional<Path> chosen =
        answer.equals(clips)
            ? Dialogs.folder(owner, answer, folder)
            : Dialogs.openFile(owner, answer, folder, ModelFormat.patterns());
    chosen.ifPresent(
        found ->
            opener.importWith(
                "Importing " + found.getFileName(),
                progress -> {
                  EngineFiles last = EngineFiles.sourceOf(archetype);
                  return EngineImport.run(
                      answer.equals(model)
                          ? last.and(found, List.of())
                          : last.and(null, List.of(found)),
                      folder);
                }));
  }

  private void showReport() {
    Path report = workbench.archetype().path().resolveSibling(EngineImport.REPORT);
    syncing.run(
        "",
        progress -> TextDecoding.decode(AssetFiles.bytes(report)),
        text -> Dialogs.tell(owner, "Import report", listing(text, 26)));
  }

  private void preview() {
    // Commits a field that is still being typed in.
    owner.requestFocus();
    if (workbench.document().workspace().unsaved().isEmpty() || saver.save()) {
      Path archetype = workbench.archetype().path();
      syncing.run(
          "Comparing with the engine's file",
          progress -> new EngineSync(archetype),
          sync -> Platform.runLater(() -> ask(sync)));
    }
  }

  private void ask(EngineSync sync) {
    String name = String.valueOf(sync.file().getFileName());
    List<String> lines =
        Stream.concat(
                sync.changes().stream().map(EngineSync.Change::describe),
                sync.warnings().stream().map(warning -> "Not written: " + warning))
            .toList();
    if (sync.changes().isEmpty() && !sync.isBehind()) {
      workbench
          .notices()
          .info(
              "There is nothing to write to "
                  + name
                  + ". "
                  + String.join(" ", sync.warnings().stream().limit(3).toList()));
      return;
    }
    VBox content =
        new VBox(
            8,
            Controls.paragraph(
                Numbers.count(sync.changes().size(), "number")
                    + " will change, and nothing else in the file."
                    + (sync.isBehind()
                        ? " The engine's file has changes of its own, which are taken in."
                        : "")),
            listing(String.join("\n", lines), Math.min(14, lines.size() + 1)));
    content.setId("write-back");
    if (Dialogs.confirm(owner, "Write timing back to " + name, content, "Write")) {
      syncing.run(
          "Writing " + name,
          progress -> sync.write(),
          written ->
              workbench
                  .notices()
                  .info(
                      written.isEmpty()
                          ? "Took in the changes of " + name + "."
                          : "Wrote " + ProjectSaver.names(written) + "."));
    }
  }

  private static TextArea listing(String text, int rows) {
    TextArea area = new TextArea(text);
    area.setEditable(false);
    area.setWrapText(true);
    area.setPrefRowCount(rows);
    area.setPrefWidth(720);
    area.setStyle("-fx-font-family: monospace;");
    area.setAccessibleText("Details");
    return area;
  }
}
