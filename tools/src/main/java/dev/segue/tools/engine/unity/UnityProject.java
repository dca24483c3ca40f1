package dev.segue.tools.engine.unity;

import dev.segue.model.text.TextDecoding;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.ProjectFolder;
import dev.segue.tools.engine.unity.UnityFile.Item;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The assets of one Unity project, found by the GUIDs in their .meta files. */
final class UnityProject {
  private static final int MOST_MEGABYTES = 16;
  private static final int MOST_FILES = 1_000_000;
  private static final String META = ".meta";
  private static final Pattern GUID = Pattern.compile("guid: *(\\p{XDigit}{32})");

  /** The last field that Unity writes in every version, by which an object is known to be whole. */
  private static final Map<String, String> LAST_FIELDS =
      Map.of(
          "AnimatorState",
          "m_Motion",
          "AnimatorStateMachine",
          "m_DefaultState",
          "AnimatorStateTransition",
          "m_HasExitTime",
          "BlendTree",
          "m_BlendType",
          "AnimatorController",
          "m_AnimatorLayers");

  private static final Map<String, Ledger.Kind> COUNTED =
      Map.of(
          "AnimatorState",
          Ledger.Kind.STATE,
          "AnimatorStateMachine",
          Ledger.Kind.MACHINE,
          "AnimatorStateTransition",
          Ledger.Kind.TRANSITION,
          "BlendTree",
          Ledger.Kind.BLEND);

  private final ProjectFolder folder;
  private final List<Path> searched;
  private final Ledger ledger;
  private final Map<Path, UnityFile> files = new HashMap<>();
  private final Map<String, Path> metas = new HashMap<>();

  /**
   * The project holds the Assets folder that a file lies in. Without one it is the file's own
   * folder.
   */
  UnityProject(Path file, Map<Path, byte[]> pending, Ledger ledger) {
    Optional<Path> root =
        ProjectFolder.above(
                file,
                each ->
                    Files.isDirectory(each.resolve("ProjectSettings"))
                        && Files.isDirectory(each.resolve("Assets")))
            .or(
                () ->
                    ProjectFolder.above(file, each -> each.endsWith("Assets"))
                        .map(Path::getParent));
    folder = new ProjectFolder(root.orElse(file.resolveSibling("")), file, pending);
    searched =
        root.map(found -> List.of(found.resolve("Assets"), found.resolve("Packages")))
            .orElse(List.of(folder.root()));
    this.ledger = ledger;
  }

  ProjectFolder folder() {
    return folder;
  }

  /**
   * Finds the GUIDs. It may take seconds, so it waits until the controller is known to be readable.
   */
  void index() {
    for (Path top : searched.stream().filter(Files::isDirectory).toList()) {
      try (Stream<Path> all = Files.walk(top)) {
        for (Path meta :
            all.limit(MOST_FILES)
                .filter(
                    file ->
                        file.toString().endsWith(META)
                            && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .sorted()
                .toList()) {
          try (InputStream in = Files.newInputStream(meta)) {
            Matcher guid = GUID.matcher(TextDecoding.decode(in.readNBytes(200)));
            if (guid.find()) {
              metas.putIfAbsent(guid.group(1), meta);
            }
          }
        }
      } catch (IOException | UncheckedIOException e) {
        ledger.lose(
            folder.nameOf(top),
            "Not all of this folder could be searched for clips: " + e.getMessage());
      }
    }
  }

  UnityFile read(Path path) {
    return files.computeIfAbsent(
        path,
        unused -> {
          UnityFile file = UnityFile.parse(folder.read(path, MOST_MEGABYTES), folder);
          for (Item item : file.items().values()) {
            if (LAST_FIELDS.containsKey(item.type())
                && !item.get(LAST_FIELDS.get(item.type())).isPresent()) {
              throw item.fields()
                  .refusal(
                      "The file is cut short: this "
                          + item.type()
                          + " has no "
                          + LAST_FIELDS.get(item.type())
                          + ".");
            }
            Ledger.Kind kind = COUNTED.get(item.type());
            if (kind != null) {
              ledger.declare(
                  kind,
                  item.id(),
                  (item.name() + " " + item.id().substring(item.id().lastIndexOf('#'))).strip());
            }
          }
          return file;
        });
  }

  /** The object that a reference names within its own file. */
  Item local(UnityValue reference) {
    Item item = read(reference.file().path()).items().get(reference.get("fileID").text());
    if (item == null) {
      throw reference.refusal(
          "The file is cut short or damaged: it has no object "
              + reference.get("fileID").text()
              + ".");
    }
    return item;
  }

  /** The objects that a list names. */
  List<Item> locals(UnityValue list) {
    return list.items().stream().filter(reference -> !reference.isNull()).map(this::local).toList();
  }

  /** The object that a reference names in a text asset of the project, this or another. */
  Optional<Item> item(UnityValue reference) {
    if (reference.isNull()) {
      return Optional.empty();
    }
    return reference.get("guid").isPresent()
        ? asset(reference)
            .filter(
                path ->
                    path.toString()
                        .matches("(?is).*\\.(controller|overrideController|mask|asset|blendtree)"))
            .map(path -> read(path).items().get(reference.get("fileID").text()))
        : Optional.of(local(reference));
  }

  /** Where the asset that a reference names should be. Only its .meta may be there. */
  Optional<Path> placeOf(UnityValue reference) {
    return Optional.ofNullable(metas.get(reference.get("guid").text()))
        .map(Path::toString)
        .map(meta -> Path.of(meta.substring(0, meta.length() - META.length())));
  }

  Optional<Path> asset(UnityValue reference) {
    return placeOf(reference).flatMap(place -> folder.find(folder.root(), place.toString()));
  }

  List<UnityValue> metaOf(Path asset) {
    return UnityFile.documents(folder.read(Path.of(asset + META), MOST_MEGABYTES));
  }
}
