package dev.segue.editor.shell;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.Form;
import dev.segue.editor.workbench.OpenTrace;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.tools.convert.ModelFormat;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Asks for a new project's name, place and model. */
final class NewProjectForm extends VBox {
  private final TextField name = new TextField("character");
  private final TextField parent = new TextField(System.getProperty("user.home"));
  private final TextField model = new TextField();

  NewProjectForm(boolean withModel) {
    super(10);
    name.setId("new-name");
    parent.setId("new-folder");
    model.setId("new-model");
    model.setPromptText("glTF, FBX or BVH; you can also choose it later");
    parent.setPrefColumnCount(28);
    Form form =
        new Form()
            .row("Name", name)
            .row(
                "In the folder",
                browsing(
                    parent,
                    () ->
                        Dialogs.folder(
                            this, "Choose a folder", new File(parent.getText()).toPath())));
    if (withModel) {
      form.row(
          "Model",
          browsing(
              model, () -> Dialogs.openFile(this, "Choose a model", null, ModelFormat.patterns())));
    }
    Label result = Controls.label("", "muted", "small");
    result
        .textProperty()
        .bind(
            Bindings.createStringBinding(
                () -> "The files go in " + new File(parent.getText().strip(), name()),
                name.textProperty(),
                parent.textProperty()));
    setPrefWidth(500);
    getChildren().addAll(form, result);
    Platform.runLater(name::requestFocus);
  }

  void proposeName(String proposal) {
    name.setText(proposal);
  }

  String name() {
    return name.getText().isBlank() ? "character" : OpenTrace.fileName(name.getText());
  }

  Path folder() {
    return pathIn(parent).resolve(name());
  }

  Optional<Path> model() {
    return model.getText().isBlank() ? Optional.empty() : Optional.of(pathIn(model));
  }

  private static Path pathIn(TextField field) {
    String text =
        field
            .getText()
            .strip()
            .replaceFirst("^~(?=/|$)", Matcher.quoteReplacement(System.getProperty("user.home")));
    try {
      return Path.of(text).toAbsolutePath().normalize();
    } catch (InvalidPathException e) {
      throw new BadInputException(
          Path.of("."), 0, Names.quote(text) + " is not a path.", "Browse for it instead.");
    }
  }

  private static Node browsing(TextField field, Supplier<Optional<Path>> chooser) {
    HBox.setHgrow(field, Priority.ALWAYS);
    return new HBox(
        6,
        field,
        Controls.button(
            "Browse…", () -> chooser.get().ifPresent(path -> field.setText(path.toString()))));
  }
}
