package dev.segue.tools.engine.unity;

import dev.segue.model.problem.BadInputException;
import dev.segue.tools.convert.ModelFormat;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.SourceClip;
import dev.segue.tools.engine.unity.UnityFile.Item;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the clip that a reference names: a range of a take in a model, or an .anim file. */
final class UnityClips {
  /** Stands in for the rate of a model that is missing. */
  private static final double USUAL_RATE = 30;

  private static final Pattern STOP_TIME = Pattern.compile("m_StopTime: (\\d+(?:\\.\\d+)?)");

  private final UnityProject project;
  private final Ledger ledger;
  private final Map<String, SourceClip> found = new HashMap<>();
  private final Map<String, UnityValue> replacements = new HashMap<>();

  UnityClips(UnityProject project, Ledger ledger) {
    this.project = project;
    this.ledger = ledger;
  }

  /** Takes the clips of an override controller, unless one that overrides it has been taken. */
  void override(Item controller) {
    for (UnityValue pair : controller.get("m_Clips").items()) {
      if (!pair.get("m_OverrideClip").isNull()) {
        replacements.putIfAbsent(keyOf(pair.get("m_OriginalClip")), pair.get("m_OverrideClip"));
      }
    }
  }

  /** A clip of which nothing is known takes the name of what plays it. */
  SourceClip named(UnityValue original, String player) {
    UnityValue reference = replacements.getOrDefault(keyOf(original), original);
    return found.computeIfAbsent(
        keyOf(reference),
        unused -> {
          try {
            return reference.get("guid").isPresent()
                ? project
                    .placeOf(reference)
                    .map(place -> inAsset(reference, place))
                    .orElseGet(() -> SourceClip.missing(player, player, ""))
                : embedded(project.local(reference));
          } catch (BadInputException e) {
            ledger.lose(
                player, "What its clip's file says of it cannot be read: " + e.getMessage());
            return SourceClip.missing(player, player, "");
          }
        });
  }

  private static String keyOf(UnityValue reference) {
    return reference.get("guid").text() + "#" + reference.get("fileID").text();
  }

  private static SourceClip embedded(Item clip) {
    UnityValue settings = clip.get("m_AnimationClipSettings");
    return timed(
        clip.name(),
        "",
        settings.get("m_StopTime").number(SourceClip.UNKNOWN_LENGTH),
        settings.get("m_LoopTime").flag());
  }

  /** Unity's own curves are not read, but their length is. */
  private static SourceClip timed(String name, String fileName, double length, boolean loop) {
    return new SourceClip(name, name, null, fileName, List.of(), List.of(), length, loop);
  }

  private SourceClip inAsset(UnityValue reference, Path place) {
    String stem = ModelFormat.stemOf(place);
    String fileName = project.folder().nameOf(place);
    Optional<Path> file = project.asset(reference);
    if (fileName.endsWith(".anim")) {
      // Its curves may be tens of megabytes, so it is searched and not parsed.
      String text = file.map(path -> project.folder().read(path, 64).text()).orElse("");
      Matcher stop = STOP_TIME.matcher(text);
      return stop.find()
          ? timed(stem, fileName, Double.parseDouble(stop.group(1)), text.contains("m_LoopTime: 1"))
          : SourceClip.missing(stem, stem, fileName);
    }
    UnityValue importer =
        project.metaOf(place).stream()
            .findFirst()
            .orElse(new UnityValue(reference.file(), null))
            .get("ModelImporter");
    String id = reference.get("fileID").text();
    String listed =
        importer.get("internalIDToNameTable").items().stream()
            .filter(row -> row.get("first").get("74").text().equals(id))
            .map(row -> row.get("second").text())
            .findFirst()
            .orElse(importer.get("fileIDToRecycleName").get(id).text());
    List<UnityValue> ranges = importer.get("animations").get("clipAnimations").items();
    UnityValue range =
        ranges.stream()
            .filter(
                each ->
                    each.get("internalID").text().equals(id)
                        || each.get("name").text().equals(listed))
            .findFirst()
            .orElse(ranges.size() == 1 ? ranges.get(0) : importer.get(""));
    String take = range.isPresent() ? range.get("takeName").text() : listed;
    String own = range.isPresent() ? range.get("name").text() : listed;
    String name = own.matches("|mixamo\\.com|Take 001") ? ModelFormat.clipNameOf(place) : own;
    if (range.get("mirror").flag()) {
      ledger.nearly(name, "Unity mirrors this clip. Here it plays as it is.");
    }
    List<Double> frames =
        range.isPresent()
            ? List.of(range.get("firstFrame").number(0), range.get("lastFrame").number(0))
            : List.of();
    return new SourceClip(
        name,
        take,
        file.filter(project.folder()::isReadableModel).orElse(null),
        fileName,
        frames,
        List.of(),
        frames.isEmpty() ? SourceClip.UNKNOWN_LENGTH : (frames.get(1) - frames.get(0)) / USUAL_RATE,
        range.get("loopTime").flag());
  }
}
