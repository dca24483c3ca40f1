package dev.segue.bench;

import dev.segue.editor.shell.EditorWindow;
import dev.segue.editor.workbench.UserFolders;
import dev.segue.editor.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.stage.Stage;

/** The whole editor at 1440×900, paused once it has nothing left to do. */
record OpenEditor(Stage stage, Workbench workbench) {
  static OpenEditor on(Subject subject, Path archetype) {
    Ui.start();
    OpenEditor editor =
        Ui.ask(
            () -> {
              Stage stage = new Stage();
              EditorWindow window =
                  new EditorWindow(stage, UserFolders.in(subject.folder().resolve("home")));
              window.show(List.of(archetype));
              stage.setX(0);
              stage.setY(0);
              stage.setWidth(1440);
              stage.setHeight(900);
              return new OpenEditor(stage, window.workbench());
            });
    Ui.eachFrameUntil(() -> editor.workbench.transport().playing().get());
    editor.play(false);
    editor.waitUntilIdle();
    return editor;
  }

  void play(boolean playing) {
    Ui.run(() -> workbench.transport().playing().set(playing));
  }

  /** One task often starts the next, so a few quiet frames in a row are asked for. */
  void waitUntilIdle() {
    int[] quiet = {0};
    Ui.eachFrameUntil(
        () -> {
          quiet[0] = workbench.tasks().running().isEmpty() ? quiet[0] + 1 : 0;
          return quiet[0] > 30;
        });
  }

  Node find(String selector) {
    return stage.getScene().lookup(selector);
  }
}
