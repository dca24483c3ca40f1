package dev.segue.editor.shell;

import dev.segue.editor.document.Recovery;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.Finding;
import dev.segue.tools.importing.ModelImport;
import dev.segue.tools.sample.SampleProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.value.ObservableBooleanValue;

/** Opens files in the background. What is open stays open until the next is ready. */
final class ProjectOpener {
  private static final long SHORT_TRACE_BYTES = 256 << 10;

  private final Workbench workbench;
  private final ProjectSaver saver;
  private final RecoveryKeeper recovery;
  private final RecentFiles recent;
  private final Path sampleFolder;
  private final Tasks.Latest loading;
  private final BooleanBinding opening;

  private record Loaded(
      Path archetype,
      Workspace workspace,
      Optional<Recovery.Found> unsaved,
      Optional<Path> trace) {}

  ProjectOpener(
      Workbench workbench,
      ProjectSaver saver,
      RecoveryKeeper recovery,
      RecentFiles recent,
      Path sampleFolder) {
    this.workbench = workbench;
    this.saver = saver;
    this.recovery = recovery;
    this.recent = recent;
    this.sampleFolder = sampleFolder;
    loading = workbench.tasks().latest();
    opening = Bindings.createBooleanBinding(loading::isRunning, workbench.tasks().running());
    workbench.navigation().setOpener((file, then) -> open(List.of(file), then));
  }

  ObservableBooleanValue isOpening() {
    return opening;
  }

  void openAtStart(List<Path> files) {
    if (files.isEmpty()) {
      recent.files().stream()
          .findFirst()
          .ifPresentOrElse(last -> open(List.of(last), () -> {}), this::openSample);
    } else if (files.stream()
        .allMatch(file -> ArchetypeFinder.isTrace(file) || AssetKind.of(file).isPresent())) {
      open(files, () -> {});
    } else {
      // Other kinds of file have handlers, which come with the rest of the window.
      Platform.runLater(() -> open(files, () -> {}));
    }
  }

  void openSample() {
    Path archetype = sampleFolder.resolve("character.archetype.json");
    create(
        "Opening the sample",
        progress -> Files.exists(archetype) ? archetype : SampleProject.write(sampleFolder));
  }

  /** Opens the archetype that some work writes. */
  void create(String title, Tasks.Work<Path> archetype) {
    load(title, archetype, Optional.empty(), () -> {});
  }

  /** The same for an import, whose notes are then shown. */
  void importWith(String title, Tasks.Work<ModelImport> work) {
    List<String> notes = new CopyOnWriteArrayList<>();
    load(
        title,
        progress -> {
          ModelImport result = work.run(progress);
          notes.addAll(result.notes());
          return result.archetype();
        },
        Optional.empty(),
        () -> workbench.notices().info(String.join(" ", notes)));
  }

  /** Opens an archetype, a trace, or both. A trace alone plays on the archetype that is open. */
  void open(List<Path> named, Runnable then) {
    List<Path> files = named.stream().map(file -> file.toAbsolutePath().normalize()).toList();
    if (files.isEmpty()) {
      return;
    }
    Optional<Path> trace = files.stream().filter(ArchetypeFinder::isTrace).findFirst();
    Path main =
        files.stream()
            .filter(file -> !ArchetypeFinder.isTrace(file))
            .findFirst()
            .orElse(files.get(0));
    Optional<Consumer<Path>> handler = workbench.navigation().handlerOf(main);
    if (handler.isPresent()) {
      handler.get().accept(main);
    } else if (ArchetypeFinder.isTrace(main) && workbench.archetype().isOpen()) {
      play(main, then);
    } else {
      Optional<Path> last = recent.files().stream().findFirst();
      load(
          "Opening " + main.getFileName(),
          progress -> ArchetypeFinder.archetypeFor(main, last),
          trace,
          then);
    }
  }

  void closeProject() {
    if (saver.mayDropEdits()) {
      recovery.discard();
      workbench.close();
    }
  }

  private void load(String title, Tasks.Work<Path> finder, Optional<Path> trace, Runnable then) {
    if (!saver.mayDropEdits()) {
      return;
    }
    Optional<String> answered = workbench.document().undoName();
    List<Path> droppable = workbench.document().workspace().unsaved();
    loading.run(
        title,
        progress -> {
          Path archetype = finder.run(progress);
          Workspace opened = Workspace.around(archetype);
          Optional<Path> first = trace.or(() -> opened.traces().stream().findFirst());
          // A short trace comes with the assets, so that the first frame shown is already its own.
          Workspace workspace =
              first
                  .filter(file -> file.toFile().length() < SHORT_TRACE_BYTES)
                  .map(opened::withTraceRead)
                  .orElse(opened);
          progress.report(0.3);
          Optional<Recovery.Found> unsaved = recovery.find(workspace);
          workbench
              .compiler()
              .warmUp(unsaved.map(Recovery.Found::workspace).orElse(workspace), archetype);
          return new Loaded(archetype, workspace, unsaved, first);
        },
        loaded -> {
          boolean editedMeanwhile =
              !answered.equals(workbench.document().undoName())
                  || !droppable.equals(workbench.document().workspace().unsaved());
          if (!editedMeanwhile || saver.mayDropEdits()) {
            show(loaded, then);
          }
        });
    opening.invalidate();
  }

  private void show(Loaded loaded, Runnable then) {
    recovery.discard();
    workbench.open(loaded.archetype(), loaded.workspace());
    recent.add(loaded.archetype());
    loaded.unsaved().ifPresent(recovery::restore);
    workbench.findings().getValue().stream()
        .filter(Finding::isError)
        .findFirst()
        .ifPresent(
            error -> {
              workbench.notices().error(error);
              workbench.navigation().show(Navigation.PROBLEMS);
            });
    loaded
        .trace()
        .or(() -> workbench.document().workspace().traces().stream().findFirst())
        .ifPresentOrElse(file -> play(file, then), then);
  }

  private void play(Path trace, Runnable then) {
    workbench
        .traces()
        .open(
            trace,
            () ->
                workbench
                    .replay()
                    .whenReady(
                        () -> {
                          workbench.transport().playing().set(true);
                          then.run();
                        }));
  }
}
