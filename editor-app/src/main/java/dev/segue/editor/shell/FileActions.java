package dev.segue.editor.shell;

import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Workbench;
import dev.segue.tools.engine.Engine;
import dev.segue.tools.sample.SampleProject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;

/** The File menu. */
final class FileActions {
  static final String OPEN_GROUP = "Open";
  static final String LAST_GROUP = "Close";
  static final String NEW_EMPTY = "New empty archetype…";
  static final String NEW_SAMPLE = "New from the sample…";
  static final String OPEN = "Open…";
  static final String OPEN_SAMPLE = "Open the sample";

  private final Workbench workbench;
  private final Node owner;
  private final ProjectOpener opener;
  private final ProjectSaver saver;
  private final RecentFiles recent;

  FileActions(
      Workbench workbench,
      Node owner,
      ProjectOpener opener,
      ProjectSaver saver,
      RecentFiles recent) {
    this.workbench = workbench;
    this.owner = owner;
    this.opener = opener;
    this.saver = saver;
    this.recent = recent;
  }

  void install(Runnable quit) {
    ActionGroup creating = workbench.actions(MenuName.FILE, "New");
    creating.add(NEW_EMPTY, this::newEmpty).keys("Shortcut+N");
    creating.add(NEW_SAMPLE, this::newFromSample);
    new ImportActions(workbench, owner, opener).install(creating);
    ActionGroup opening = workbench.actions(MenuName.FILE, OPEN_GROUP);
    opening.add(OPEN, this::open).keys("Shortcut+O");
    opening.add(OPEN_SAMPLE, opener::openSample);
    ActionGroup saving = workbench.actions(MenuName.FILE, "Save");
    saving.addWhileOpen("Save", saver::save).keys("Shortcut+S");
    saving.addWhileOpen("Export for an engine…", saver.exports()::ask);
    new EngineActions(workbench, owner, opener, saver).install();
    ActionGroup closing = workbench.actions(MenuName.FILE, LAST_GROUP);
    closing.addWhileOpen("Close project", opener::closeProject).keys("Shortcut+W");
    closing.add("Quit", quit).keys("Shortcut+Q");
  }

  private void open() {
    Dialogs.openFile(
            owner,
            "Open an archetype, a trace, or a Godot or Unity state machine",
            lastFolder().orElse(null),
            Stream.concat(
                    Stream.of("*.archetype.json", "*.jsonl", "*.csv", "*.gz", "*.bug.zip"),
                    Engine.patterns().stream())
                .toArray(String[]::new))
        .ifPresent(workbench.navigation()::open);
  }

  private void newEmpty() {
    NewProjectForm form = new NewProjectForm(true);
    if (Dialogs.confirm(owner, "New empty archetype", form, "Create")) {
      opener.create(
          "Making " + form.name(),
          progress -> EmptyProject.write(form.folder(), form.name(), form.model()));
    }
  }

  private void newFromSample() {
    NewProjectForm form = new NewProjectForm(false);
    if (Dialogs.confirm(owner, "New from the sample", form, "Create")) {
      opener.create("Copying the sample", progress -> SampleProject.write(form.folder()));
    }
  }

  private Optional<Path> lastFolder() {
    return recent.files().stream().findFirst().map(Path::getParent);
  }
}
