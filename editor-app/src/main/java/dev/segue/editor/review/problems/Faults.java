package dev.segue.editor.review.problems;

import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.Finding;
import dev.segue.model.trace.Trace;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the place in the editor that a finding is about. */
public final class Faults {
  private static final Pattern IN_GRAPH =
      Pattern.compile("/dimensions/(\\d+)(?:/(tags|overrides)/(\\d+))?.*");
  private static final Pattern IN_LAYER = Pattern.compile("/layers/(\\d+)(?:/entries/(\\d+))?.*");
  private static final Pattern IN_CLIPS = Pattern.compile("/clips/(\\d+).*");
  private static final Pattern IN_STATES = Pattern.compile("/states/(\\d+).*");

  private Faults() {}

  /** Shows the page, and selects the item or moves the playhead, where it can be mended. */
  public static void reveal(Finding finding, Workbench workbench) {
    ArchetypeAssets assets = workbench.archetype().assets();
    Path file = finding.file();
    Optional<Asset<?>> asset =
        assets.files().stream().filter(held -> held.path().equals(file)).findFirst();
    if (workbench.document().workspace().findings(file).stream().anyMatch(Finding::isError)) {
      workbench
          .notices()
          .warn(file + " cannot be read. Mend it in a text editor, and it reloads here by itself.");
    } else if (asset.isPresent()) {
      workbench.navigation().show(pageOf(asset.get().kind(), finding.pointer()));
      itemOf(asset.get().kind(), finding.pointer(), assets).ifPresent(workbench.selection()::set);
    } else if (file.equals(workbench.traces().source().file())) {
      seekToLine(finding.line(), workbench);
    } else {
      workbench
          .navigation()
          .show(AssetKind.of(file).isPresent() ? Navigation.LIBRARY : Navigation.VISUAL);
    }
  }

  private static String pageOf(AssetKind<?> kind, String pointer) {
    if (pointer.matches("/(states|values|inputs)(/.*)?")) {
      return Navigation.STATES;
    }
    if (kind.equals(AssetKind.ANIMATION)) {
      if (pointer.matches("/clips/\\d+/(markers|enterSound).*")) {
        return Navigation.SOUND;
      }
      return pointer.startsWith("/library") ? Navigation.LIBRARY : Navigation.CLIP_TABLE;
    }
    return Map.of(
            AssetKind.GRAPH,
            Navigation.GRAPH,
            AssetKind.VISUAL,
            Navigation.VISUAL,
            AssetKind.SOUND,
            Navigation.SOUND,
            AssetKind.RIG_POLICY,
            Navigation.RIG_POLICY)
        .getOrDefault(kind, Navigation.ARCHETYPE);
  }

  private static Optional<Selected> itemOf(
      AssetKind<?> kind, String pointer, ArchetypeAssets assets) {
    Matcher graph = IN_GRAPH.matcher(pointer);
    if (kind.equals(AssetKind.GRAPH) && graph.matches()) {
      int dimension = Integer.parseInt(graph.group(1));
      if (graph.group(2) == null) {
        return Optional.of(new Selected.Dimension(dimension));
      }
      int index = Integer.parseInt(graph.group(3));
      return Optional.of(
          graph.group(2).equals("tags")
              ? new Selected.Tag(dimension, index)
              : new Selected.Edge(dimension, index));
    }
    Matcher layer = IN_LAYER.matcher(pointer);
    if (kind.equals(AssetKind.ANIMATION) && layer.matches()) {
      int index = Integer.parseInt(layer.group(1));
      return Optional.of(
          layer.group(2) == null
              ? new Selected.Layer(index)
              : new Selected.Entry(index, Integer.parseInt(layer.group(2))));
    }
    Matcher state = IN_STATES.matcher(pointer);
    if (kind.equals(AssetKind.ANIMATION) && state.matches()) {
      return StateEdits.names(assets.animation().value()).stream()
          .skip(Integer.parseInt(state.group(1)))
          .findFirst()
          .map(Selected.State::new);
    }
    Matcher clip = IN_CLIPS.matcher(pointer);
    if (kind.equals(AssetKind.ANIMATION) && clip.matches()) {
      return assets.animation().value().clips().stream()
          .skip(Integer.parseInt(clip.group(1)))
          .findFirst()
          .map(settings -> new Selected.Clip(settings.name()));
    }
    return Optional.empty();
  }

  private static void seekToLine(int line, Workbench workbench) {
    Trace trace = workbench.traces().trace();
    for (int row = 0; row < trace.rows().size(); row++) {
      if (trace.rows().get(row).line() >= line) {
        workbench
            .transport()
            .pauseAt(
                trace.header().isRecorded()
                    ? row
                    : (int) trace.header().clock().frameAt(trace.rows().get(row).t()));
        return;
      }
    }
  }
}
