package dev.segue.editor.shell;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.ModelSource;
import dev.segue.tools.export.EngineExport;
import dev.segue.tools.export.Exporter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** File ▸ Export, and the export that repeats on each save. Each project remembers its own. */
final class EngineExporting {
  private final Workbench workbench;
  private final Node owner;
  private final Tasks.Latest running;

  EngineExporting(Workbench workbench, Node owner) {
    this.workbench = workbench;
    this.owner = owner;
    running = workbench.tasks().latest();
  }

  void afterSave() {
    if (flag("onSave", false).get()) {
      export();
    }
  }

  void ask() {
    TextField file = new TextField(file().get());
    file.setPrefColumnCount(34);
    file.setAccessibleText("Export file");
    Button browse =
        Controls.button(
            "Choose…",
            () ->
                Dialogs.saveFile(
                        file,
                        "Export for an engine",
                        resolve(file().get()),
                        "*" + EngineExport.ENDING)
                    .ifPresent(chosen -> file.setText(chosen.toString())));
    CheckBox model = new CheckBox("Also write the model beside it, with every clip");
    model.setSelected(flag("model", true).get());
    CheckBox onSave = new CheckBox("Export again on each save");
    onSave.setSelected(flag("onSave", false).get());
    VBox form =
        new VBox(
            10,
            new Label(
                "One file for the Godot, three.js and C# ports. A running game can reload it."),
            new HBox(8, file, browse),
            model,
            onSave);
    if (Dialogs.confirm(owner, "Export for an engine", form, "Export")) {
      file().set(file.getText().strip());
      flag("model", true).set(model.isSelected());
      flag("onSave", false).set(onSave.isSelected());
      export();
    }
  }

  private void export() {
    ArchetypeAssets assets = workbench.archetype().assets();
    ModelSource models = workbench.compiler().models();
    String name = file().get();
    boolean withModel = flag("model", true).get();
    Path file;
    try {
      file = resolve(name);
    } catch (InvalidPathException e) {
      workbench.notices().error("Nothing was exported: " + e.getMessage());
      return;
    }
    Path model =
        withModel
            ? file.resolveSibling(
                String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "") + ".glb")
            : null;
    running.run(
        "Exporting",
        progress ->
            Exporter.write(ArchetypeCompiler.compile(assets, models).orThrow(), file, model),
        export ->
            workbench
                .notices()
                .info(
                    "Exported "
                        + file.getFileName()
                        + "."
                        + (export.leftToEngine().isEmpty()
                            ? ""
                            : " Left to your engine: "
                                + String.join(", ", export.leftToEngine())
                                + ".")));
  }

  private Path resolve(String name) {
    return workbench.archetype().path().resolveSibling(name);
  }

  private StringProperty file() {
    String stem =
        String.valueOf(workbench.archetype().path().getFileName())
            .replaceFirst("(?i)\\.archetype\\.json$", "");
    return workbench.settings().text(key("file"), stem + EngineExport.ENDING);
  }

  private BooleanProperty flag(String name, boolean initial) {
    return workbench.settings().flag(key(name), initial);
  }

  private String key(String name) {
    return "export." + name + "." + workbench.archetype().path();
  }
}
