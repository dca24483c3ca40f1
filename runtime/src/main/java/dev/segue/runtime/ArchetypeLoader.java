package dev.segue.runtime;

import dev.segue.model.ClipSettings;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetSource;
import dev.segue.model.text.Names;
import dev.segue.runtime.recording.ArchetypeFiles;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.Compilation;
import dev.segue.runtime.rig.ModelCache;
import dev.segue.runtime.rig.ModelSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Loads archetypes that share their models: each is read once, and again only when it changes. Safe
 * to share between threads.
 */
public final class ArchetypeLoader {
  private final AssetSource source;
  private final ModelSource models;

  /** A loader that has read nothing yet. */
  public ArchetypeLoader() {
    source = AssetSource.DISK;
    models = new ModelCache();
  }

  /** A loader that reads every file through the game's streams, and never from the disk. */
  public ArchetypeLoader(AssetStreams streams) {
    StreamedFiles files = new StreamedFiles(streams);
    source = files;
    models = files;
  }

  /** As {@link Archetype#load} does. */
  public Archetype load(Path file) {
    return compile(ArchetypeAssets.load(file, source), List.of(), List.of());
  }

  /**
   * {@code overrides} has the settings that are to be {@code applied}, and those that the assets
   * hold already.
   */
  Archetype compile(
      ArchetypeAssets assets, List<ClipSettings> applied, List<ClipSettings> overrides) {
    List<ClipSettings> clips = new ArrayList<>(assets.animation().value().clips());
    for (ClipSettings settings : applied) {
      int own = Names.indexOf(clips.stream().map(ClipSettings::name).toList(), settings.name());
      clips.add(own < 0 ? settings : settings.orElse(clips.remove(own)));
    }
    Compilation compilation =
        ArchetypeCompiler.compile(
            applied.isEmpty()
                ? assets
                : assets.withAnimation(assets.animation().value().withClips(clips)),
            models);
    return new Archetype(compilation.orThrow(), compilation.warnings(), this, overrides);
  }

  /** Text that changes when any of an archetype's files does. It opens none of them. */
  List<String> stampsOf(ArchetypeAssets assets) {
    return ModelCache.stampsOf(
        ArchetypeFiles.of(assets).stream().flatMap(file -> models.filesOf(file).stream()).toList());
  }
}
