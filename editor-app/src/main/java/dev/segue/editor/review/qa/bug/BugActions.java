package dev.segue.editor.review.qa.bug;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.OpenTrace;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.trace.io.TraceFiles;
import java.nio.file.Path;
import javafx.scene.Node;

/** Exporting the present moment as a bug file, and opening one. */
public final class BugActions {
  private final Workbench workbench;

  public BugActions(Workbench workbench) {
    this.workbench = workbench;
  }

  /** Adds the menu item, and takes over the opening of bug files. */
  public void install(Node owner) {
    workbench.navigation().handle(UnpackedBug::isBugFile, this::open);
    Runnable ask =
        () -> {
          workbench.transport().playing().set(false);
          Dialogs.saveFile(
                  owner,
                  "Export bug",
                  workbench.traces().exportPath(BugExport.SUFFIX),
                  "*" + BugExport.SUFFIX)
              .ifPresent(this::export);
        };
    workbench
        .actions(MenuName.TRACE, "Export")
        .addWhileOpen("Export bug…", ask)
        .keys("Shortcut+Shift+B");
  }

  /** The name gets its ending if it lacks it, since that is how a bug file is known. */
  public void export(Path chosen) {
    Path zip =
        UnpackedBug.isBugFile(chosen)
            ? chosen
            : workbench
                .document()
                .workspace()
                .unusedPath(
                    chosen.resolveSibling(
                        String.valueOf(chosen.getFileName()).replaceFirst("(?i)\\.zip$", "")),
                    BugExport.SUFFIX);
    OpenTrace.Source source = workbench.traces().source();
    Workspace workspace = workbench.document().workspace();
    Path file = source.file();
    boolean asOnDisk = file != null && !workspace.isUnsaved(file);
    Path trace =
        file != null
            ? file
            : workspace.unusedPath(
                workbench.traces().exportPath(TraceFiles.SUFFIX), TraceFiles.SUFFIX);
    ArchetypeAssets assets = workbench.archetype().assets();
    int frame = workbench.transport().frame();
    workbench
        .tasks()
        .run(
            "Exporting " + zip.getFileName(),
            progress -> {
              BugExport.write(zip, assets, trace, asOnDisk ? null : source.trace(), frame);
              return zip;
            },
            written -> workbench.notices().info("Wrote " + written + "."));
  }

  private void open(Path zip) {
    workbench
        .tasks()
        .run(
            "Unpacking " + zip.getFileName(),
            progress -> UnpackedBug.of(zip),
            bug -> workbench.navigation().open(bug.archetype(), () -> show(bug)));
  }

  private void show(UnpackedBug bug) {
    workbench.transport().playing().set(false);
    Runnable atPlayhead =
        () -> {
          workbench.transport().seek(bug.frame());
          workbench.notices().info("The bug's files are in " + bug.folder() + ".");
        };
    workbench.traces().open(bug.trace(), () -> workbench.replay().whenReady(atPlayhead));
  }
}
