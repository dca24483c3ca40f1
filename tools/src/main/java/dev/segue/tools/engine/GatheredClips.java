package dev.segue.tools.engine;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.load.gltf.GltfReader;
import dev.segue.runtime.load.library.BoundSource;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.tools.convert.ModelConverter;
import dev.segue.tools.convert.ModelFormat;
import dev.segue.tools.convert.glb.GlbBuilder;
import dev.segue.tools.convert.glb.GlbParts;
import dev.segue.tools.engine.source.EngineGraph;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.SourceClip;
import dev.segue.tools.engine.source.SourceTiming;
import dev.segue.tools.importing.ArtistFiles;
import dev.segue.tools.importing.IncomingModel;
import dev.segue.tools.importing.UniqueNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Brings every clip that an engine's states play onto one model. What is not found gets a stand-in.
 */
final class GatheredClips {
  /** A clip of the project's model, with the speed that its settings give it. */
  record Gathered(String name, double length, double speed) {}

  private record Key(SourceClip clip, double speed) {}

  private final Ledger ledger;
  private final Map<Path, Optional<Model>> models = new HashMap<>();
  private final Map<Path, BoundSource> bindings = new HashMap<>();
  private final List<Path> named = new ArrayList<>();
  private final @Nullable Path body;
  private final Model rig;
  private final UniqueNames names;
  private final Map<Key, Gathered> gathered = new LinkedHashMap<>();
  private final Map<String, Clip> added = new LinkedHashMap<>();

  /** {@code model} and {@code clips} are what the designer has pointed at. */
  GatheredClips(EngineGraph source, @Nullable Path model, List<Path> clips, Path project) {
    ledger = source.ledger();
    Stream.concat(Stream.ofNullable(model), clips.stream())
        .flatMap(place -> ArtistFiles.filesIn(place, project).stream())
        .forEach(
            file -> {
              models.put(file, Optional.of(ModelConverter.read(file)));
              named.add(file);
            });
    Stream<Path> others =
        Stream.concat(
            named.stream(),
            source.layers().stream()
                .flatMap(layer -> layer.states().stream())
                .flatMap(state -> state.plays().points().stream())
                .flatMap(point -> Stream.ofNullable(point.clip().file())));
    body =
        fullest(
                model != null
                    ? ArtistFiles.filesIn(model, project).stream()
                    : Stream.ofNullable(source.model()))
            .or(() -> fullest(others))
            .orElse(null);
    rig = body == null ? bareRig() : read(body).orElseThrow();
    names = new UniqueNames(rig.clipNames());
    if (body == null) {
      ledger.lose("The model", "It was not found, so the preview is empty.");
    }
  }

  Skeleton skeleton() {
    return rig.skeleton();
  }

  Gathered of(SourceClip clip, double speed) {
    return gathered.computeIfAbsent(
        new Key(clip, speed),
        unused -> {
          Optional<Clip> found = find(clip);
          if (speed == 1 && found.filter(rig.clips()::contains).isPresent()) {
            return new Gathered(found.get().name(), found.get().length(), 1);
          }
          Clip made = found.orElseGet(() -> ClipCuts.standIn(rig.skeleton(), clip.length()));
          String name =
              names.take(
                  clip.name()
                      + (speed == 1 ? "" : " ×" + Numbers.rounded(speed, 3))
                      + (found.isPresent() ? "" : SourceTiming.STAND_IN));
          if (found.isEmpty()) {
            ledger.lose(
                clip.name()
                    + ", "
                    + Numbers.rounded(made.length(), 2)
                    + " s"
                    + (clip.fileName().isEmpty() ? "" : ", from " + clip.fileName()),
                "These clips are missing, or in a form that Segue cannot read. Each has a stand-in of this length, which stands still.");
          }
          added.put(name, made);
          return new Gathered(name, made.length(), speed);
        });
  }

  Collection<Gathered> all() {
    return gathered.values();
  }

  /** The model with the clips that have been asked for. */
  IncomingModel incoming(Path project) {
    if (body != null) {
      return added.isEmpty()
          ? IncomingModel.read(body, project)
          : IncomingModel.withClips(body, added, rig.warnings(), project);
    }
    GlbBuilder glb = new GlbBuilder();
    GlbParts.addSkeleton(glb, rig.skeleton().restPose());
    added.forEach((name, clip) -> GlbParts.addClip(glb, name, clip.tracks(), joint -> joint));
    String copy = "models/stand-ins.glb";
    Path file = project.resolve(copy);
    byte[] bytes = glb.toBytes();
    return new IncomingModel(
        GltfReader.read(file, bytes), ModelFormat.GLTF, file, Map.of(copy, bytes));
  }

  /**
   * First where the engine finds it, and then by its name or its file's among the designer's files.
   */
  private Optional<Clip> find(SourceClip clip) {
    return inOwnFile(clip)
        .map(take -> ClipCuts.range(take, clip.frames()))
        .or(() -> ClipCuts.fromKeys(clip, rig.skeleton()))
        .or(() -> byName(clip));
  }

  private Optional<Clip> inOwnFile(SourceClip clip) {
    String stem =
        ModelFormat.stemOf(
            Path.of(clip.fileName().replaceFirst(".*/", "").replaceAll("[^\\p{L}\\p{N}. _-]", "")));
    Stream<Path> namesakes = named.stream().filter(file -> isNamed(ModelFormat.stemOf(file), stem));
    boolean anyTake = !clip.frames().isEmpty() || clip.take().isEmpty();
    return Stream.concat(Stream.ofNullable(clip.file()), namesakes)
        .flatMap(file -> take(file, clip.take(), anyTake || !file.equals(body)).stream())
        .findFirst();
  }

  private Optional<Clip> byName(SourceClip clip) {
    String name = clip.frames().isEmpty() ? clip.take() : clip.name();
    return Stream.concat(named.stream(), Stream.ofNullable(body))
        .flatMap(
            file -> take(file, name, isNamed(ModelFormat.clipNameOf(file), clip.name())).stream())
        .findFirst();
  }

  private Optional<Clip> take(Path file, String name, boolean orTheOnly) {
    Model model = read(file).orElse(Model.EMPTY);
    List<Clip> clips = model.clips();
    Optional<Clip> found =
        model
            .clip(name)
            .or(() -> clips.stream().filter(clip -> isTake(clip.name(), name)).findFirst())
            .or(
                () ->
                    orTheOnly && clips.size() == 1 ? Optional.of(clips.get(0)) : Optional.empty());
    if (found.isEmpty() || file.equals(body)) {
      return found;
    }
    BoundSource bound = bindings.computeIfAbsent(file, unused -> ArtistFiles.bound(rig, model));
    return found.filter(clip -> !bound.deadClips().contains(clip.name())).map(bound::bind);
  }

  private static boolean isTake(String name, String wanted) {
    return isNamed(name, wanted)
        || isNamed(name.replaceFirst(".*\\|", ""), wanted.replaceFirst(".*\\|", ""));
  }

  private static boolean isNamed(String name, String wanted) {
    return !wanted.isEmpty() && SourceClip.looseKey(name).equals(SourceClip.looseKey(wanted));
  }

  private Optional<Path> fullest(Stream<Path> files) {
    return files
        .distinct()
        .filter(file -> read(file).filter(model -> model.skeleton().jointCount() > 0).isPresent())
        .max(Comparator.comparingInt(file -> ArtistFiles.vertexCount(read(file).orElseThrow())));
  }

  private Optional<Model> read(Path file) {
    return models.computeIfAbsent(
        file,
        unused -> {
          try {
            return Optional.of(ModelConverter.read(file));
          } catch (BadInputException e) {
            ledger.lose(
                String.valueOf(file.getFileName()),
                "This model cannot be read: " + e.findings().get(0).message());
            return Optional.empty();
          }
        });
  }

  private static Model bareRig() {
    Skeleton.Builder skeleton = Skeleton.builder();
    skeleton.add("Stand-in", Skeleton.NONE, 0, 0, 0);
    return Model.of(skeleton.build(), List.of());
  }
}
