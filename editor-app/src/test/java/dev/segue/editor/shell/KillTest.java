package dev.segue.editor.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.editor.document.Recovery;
import dev.segue.editor.document.TinyProject;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.workbench.UserFolders;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

/** Kills a real editor that has unsaved work, and starts another. */
class KillTest extends WindowTestBase {
  private TinyProject tiny;

  /** The editor that is killed. */
  public static final class Victim {
    public static void main(String[] arguments) {
      TinyProject project = new TinyProject(Path.of(arguments[0]));
      Editor.prepareGraphics();
      Platform.startup(
          () -> {
            EditorWindow window =
                new EditorWindow(new Stage(), UserFolders.in(Path.of(arguments[1])));
            window.show(List.of(project.trace()));
            Workbench workbench = window.workbench();
            workbench
                .traces()
                .fileProperty()
                .addListener(
                    (property, before, now) ->
                        Platform.runLater(
                            () -> {
                              workbench.transport().playing().set(false);
                              workbench.edit(
                                  "Edit",
                                  workspace ->
                                      project
                                          .setHold(1.25)
                                          .apply(workspace)
                                          .withTrace(
                                              project.folder().resolve("new.trace.jsonl"),
                                              Trace.DEFAULT));
                            }));
          });
    }
  }

  @Override
  protected List<Path> createProject(Path folder) throws IOException {
    tiny = TinyProject.writtenTo(folder);
    return List.of(tiny.archetype());
  }

  @Test
  void unsavedWorkComesBack() throws Exception {
    closeWindow();
    Map<Path, String> original = tiny.snapshot();
    Path copies = userFolders.state().resolve("recovery");
    Process victim =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Victim.class.getName(),
                project.toString(),
                userFolders.state().toString())
            .redirectErrorStream(true)
            .redirectOutput(userFolders.state().resolve("victim.log").toFile())
            .start();
    try {
      waitUntil(
          "there is a copy",
          () ->
              Files.exists(copies)
                  && copies.toFile().list((folder, name) -> name.endsWith(".unsaved")).length > 0);
      assertThat(new Recovery(copies).find(tiny.open().workspace()))
          .as("the work of a live editor")
          .isEmpty();
    } finally {
      victim.destroyForcibly().waitFor();
    }

    openWindow(List.of());
    Workspace restored = ask(() -> workbench.document().workspace());
    assertThat(tiny.hold(restored)).isEqualTo(1.25);
    assertThat(restored.unsaved())
        .containsExactly(tiny.graph(), project.resolve("new.trace.jsonl"));
    assertThat(ask(() -> workbench.notices().latest().get().text()))
        .contains("is back")
        .doesNotContain("changed on disk");
    assertThat(tiny.snapshot()).isEqualTo(original);
    assertThat(new Recovery(copies).find(tiny.open().workspace())).as("a second offer").isEmpty();
    onUi(() -> workbench.document().undo());
    assertThat(ask(() -> workbench.document().workspace().unsaved())).isEmpty();
  }
}
