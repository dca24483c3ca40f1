package dev.segue.tools.engine;

import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Numbers;
import dev.segue.tools.engine.source.SourceText;
import dev.segue.tools.engine.source.Spot;
import dev.segue.tools.importing.ModelImport;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The numbers that would go back into an engine's files. Making one changes nothing. */
public final class EngineSync {
  /** One number, in our units, as the engine has it and as it will. */
  public record Change(String transition, PolicyField<Double> field, double before, double after) {
    public String describe() {
      return transition + ": " + field.noun() + " " + text(before) + " → " + text(after);
    }

    public String text(double value) {
      return field.unit() == PolicyField.Unit.SHARE
          ? Numbers.rounded(100 * value, 2) + " %"
          : Numbers.rounded(value, 4) + " s";
    }
  }

  private final Path archetype;
  private final EngineFiles files;
  private final Translation fresh;
  private final TimingEdits edits;

  /** Throws a {@link BadInputException} that names each conflict. */
  public EngineSync(Path archetype) {
    this.archetype = archetype.toAbsolutePath().normalize();
    files = EngineFiles.sourceOf(archetype);
    fresh = new Translation(files, dir(), Map.of());
    edits = new TimingEdits(this.archetype, fresh);
  }

  public Path file() {
    return files.file();
  }

  public List<Change> changes() {
    return edits.changes();
  }

  /** The edits that cannot go back. */
  public List<String> warnings() {
    return edits.warnings();
  }

  /** Whether the engine's file has changes that the project lacks. */
  public boolean isBehind() {
    ArchetypeAssets last = ModelImport.asLastProposed(ArchetypeAssets.load(archetype));
    return !last.graph().value().equals(fresh.assets().graph().value())
        || !last.animation().value().equals(fresh.assets().animation().value());
  }

  /**
   * Writes the numbers, and takes in the engine's own changes. Returns the engine's files that were
   * replaced.
   */
  public List<Path> write() {
    Map<Path, byte[]> replaced = new LinkedHashMap<>();
    Map<SourceText, List<Spot.Edit>> byFile =
        edits.splices().stream()
            .collect(
                Collectors.groupingBy(
                    edit -> edit.spot().file(), LinkedHashMap::new, Collectors.toList()));
    byFile.forEach((file, splices) -> replaced.put(file.path(), file.with(splices)));
    // Reading the new text first shows that it is sound.
    Translation written = replaced.isEmpty() ? fresh : new Translation(files, dir(), replaced);
    for (SourceText file : byFile.keySet()) {
      if (!file.isCurrent()) {
        throw new BadInputException(
            file.path(),
            0,
            "This file changed a moment ago, so nothing was written.",
            "Write the timing back again.");
      }
    }
    EngineImport.store(files, dir(), written, Map.of(), replaced);
    return List.copyOf(replaced.keySet());
  }

  private Path dir() {
    return archetype.resolveSibling("");
  }
}
