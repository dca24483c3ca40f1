package dev.segue.runtime.load.gltf;

import dev.segue.model.problem.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The files that a glTF model needs beside itself. */
public final class ModelFiles {
  private ModelFiles() {}

  /** Its buffers and images that are files of their own. Those that are missing are left out. */
  public static List<Path> of(Path model) {
    LocalFiles files = new LocalFiles(model);
    Element root = Container.open(model, files.readModel()).root();
    return Stream.of("buffers", "images")
        .flatMap(list -> root.get(list).items().stream())
        .flatMap(item -> find(files, item.get("uri")).stream())
        .toList();
  }

  private static Optional<Path> find(LocalFiles files, Element uri) {
    String text = uri.text("");
    try {
      return text.isEmpty() || text.regionMatches(true, 0, "data:", 0, 5)
          ? Optional.empty()
          : Optional.of(files.find(uri, text.replace('\\', '/'))).filter(Files::isRegularFile);
    } catch (BadInputException reportedWhenLoaded) {
      return Optional.empty();
    }
  }
}
