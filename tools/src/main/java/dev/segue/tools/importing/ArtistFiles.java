package dev.segue.tools.importing;

import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.runtime.load.library.BoneMaps;
import dev.segue.runtime.load.library.BoundSource;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.tools.convert.ModelConverter;
import dev.segue.tools.convert.ModelFormat;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * What an import reads: a model, and files that hold more clips for it.
 *
 * @param model a file, or a folder whose largest mesh is the model and whose other files are clips
 * @param clips files, or folders of them
 */
public record ArtistFiles(Path model, List<Path> clips) {
  private static final int DEEPEST = 4;
  private static final int MOST_FILES = 2_000;

  public static ArtistFiles of(Path model) {
    return new ArtistFiles(model, List.of());
  }

  /** Whether a folder has models directly in it, and is no project. */
  public static boolean isFolderOfModels(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      List<Path> files = children.toList();
      return files.stream().anyMatch(ModelFormat::isModel)
          && files.stream().noneMatch(file -> AssetKind.of(file).isPresent());
    } catch (IOException notAFolder) {
      return false;
    }
  }

  /** With clips, they are bound to the model and stored in its copy. */
  IncomingModel read(Path project) {
    if (clips.isEmpty() && !Files.isDirectory(model)) {
      return IncomingModel.read(model, project);
    }
    Map<Path, Model> sources = new LinkedHashMap<>();
    List<Path> candidates = filesIn(model, project);
    Stream.concat(
            candidates.stream(), clips.stream().flatMap(place -> filesIn(place, project).stream()))
        .forEach(file -> sources.computeIfAbsent(file, ModelConverter::read));
    Path body =
        Collections.max(
            candidates,
            Comparator.comparingInt(
                file -> vertexCount(Objects.requireNonNull(sources.get(file)))));
    Model rig = Objects.requireNonNull(sources.remove(body));
    List<Finding> warnings = new ArrayList<>(rig.warnings());
    Map<String, Clip> added = new LinkedHashMap<>();
    UniqueNames names = new UniqueNames(rig.clipNames());
    sources.forEach((file, source) -> addClips(file, source, rig, names, added, warnings));
    return IncomingModel.withClips(body, added, warnings, project);
  }

  private static void addClips(
      Path file,
      Model source,
      Model rig,
      UniqueNames names,
      Map<String, Clip> added,
      List<Finding> warnings) {
    BoundSource bound = bound(rig, source);
    List<Clip> usable =
        source.clips().stream().filter(clip -> !bound.deadClips().contains(clip.name())).toList();
    warnings.addAll(source.warnings());
    if (usable.isEmpty()) {
      warnings.add(
          Finding.warning(
              file,
              0,
              "This file is left out, because "
                  + (source.clips().isEmpty()
                      ? "it has no clips."
                      : "its clips bind no bone of the model."),
              "Export it with its animation, on the model's skeleton."));
    }
    for (Clip clip : usable) {
      String wanted = usable.size() == 1 ? ModelFormat.clipNameOf(file) : clip.name();
      added.put(names.take(wanted), bound.bind(clip));
    }
  }

  public static int vertexCount(Model model) {
    return model.meshes().stream().mapToInt(mesh -> mesh.geometry().vertexCount()).sum();
  }

  /** A model's clips on a rig, retargeted if the two differ. */
  public static BoundSource bound(Model rig, Model source) {
    return BoundSource.of(
        rig,
        source,
        BoneMaps.shareARig(rig.skeleton(), source.skeleton())
            ? Map.of()
            : BoneMaps.propose(rig.skeleton(), source.skeleton()),
        false);
  }

  /** The file itself, or the models in a folder, without a project's own copies. */
  public static List<Path> filesIn(Path place, Path project) {
    Path top = place.toAbsolutePath().normalize();
    if (!Files.isDirectory(place)) {
      return List.of(top);
    }
    Path copies = project.toAbsolutePath().normalize().resolve("models");
    // A walk does not go through a link, not even the one that it starts at.
    try (Stream<Path> all = Files.walk(top.toRealPath(), DEEPEST)) {
      Path real = top.toRealPath();
      List<Path> found =
          all.map(file -> top.resolve(real.relativize(file)))
              .filter(
                  file ->
                      ModelFormat.isModel(file)
                          && Files.isRegularFile(file)
                          && !file.startsWith(copies)
                          && !String.valueOf(file.getFileName()).startsWith("."))
              .limit(MOST_FILES + 1)
              .sorted()
              .toList();
      if (found.isEmpty() || found.size() > MOST_FILES) {
        throw new BadInputException(
            place,
            0,
            found.isEmpty()
                ? "This folder has no glTF, FBX or BVH files."
                : "This folder has more models than the limit of 2,000.",
            "Name the folder that holds the character's files.");
      }
      return found;
    } catch (IOException e) {
      throw BadInputException.unreadable(place, e);
    } catch (UncheckedIOException e) {
      throw BadInputException.unreadable(place, Objects.requireNonNull(e.getCause()));
    }
  }
}
