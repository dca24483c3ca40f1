package dev.segue.runtime.rig;

import dev.segue.model.problem.BadInputException;
import dev.segue.runtime.load.gltf.GltfReader;
import dev.segue.runtime.pose.Model;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads each model once, however many archetypes use it, and again only when its file or one beside
 * it changes. Safe to share between threads.
 */
public final class ModelCache implements ModelSource {
  private record Cached(List<Path> files, List<String> stamps, SoftReference<Model> model) {}

  private final BiFunction<Path, Consumer<Path>, Model> reader;
  private final Map<Path, Cached> models = new ConcurrentHashMap<>();

  public ModelCache() {
    this(GltfReader::readTelling);
  }

  /** The reader names each file before it reads it. */
  public ModelCache(BiFunction<Path, Consumer<Path>, Model> reader) {
    this.reader = reader;
  }

  @Override
  public Model load(Path file) {
    Path key;
    try {
      key = file.toRealPath();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
    Model model = cached(key);
    if (model != null) {
      return model;
    }
    synchronized (this) {
      model = cached(key);
      if (model == null) {
        // Each is stamped first, so that a save during the reading is noticed next time.
        Map<Path, String> stamps = new LinkedHashMap<>();
        model =
            reader.apply(
                file, read -> stamps.computeIfAbsent(read.toAbsolutePath(), ModelCache::stampOf));
        models.put(
            key,
            new Cached(
                List.copyOf(stamps.keySet()),
                List.copyOf(stamps.values()),
                new SoftReference<>(model)));
      }
      return model;
    }
  }

  @Override
  public List<Path> filesOf(Path file) {
    try {
      Cached cached = models.get(file.toRealPath());
      return cached == null ? List.of(file) : cached.files();
    } catch (IOException missing) {
      return List.of(file);
    }
  }

  private @Nullable Model cached(Path key) {
    Cached cached = models.get(key);
    return cached != null && cached.stamps().equals(stampsOf(cached.files()))
        ? cached.model().get()
        : null;
  }

  /** Text that changes when any of the files does. */
  public static List<String> stampsOf(List<Path> files) {
    return files.stream().map(ModelCache::stampOf).toList();
  }

  private static String stampOf(Path file) {
    try {
      BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
      return file + " " + attributes.lastModifiedTime() + " " + attributes.size();
    } catch (IOException missing) {
      return file.toString();
    }
  }
}
