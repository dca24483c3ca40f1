package dev.segue.editor.graph;

import dev.segue.editor.document.edits.EntryEdits;
import dev.segue.editor.graph.diagram.FollowerShape;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.tools.engine.source.SourceTiming;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Says under each tag's name what it plays: its clip, or how many it has. It also knows what
 * follows.
 */
final class Captions {
  private final GraphNames names;
  private final AnimationProfileDefinition profile;

  private final Map<TagRef, EntryDefinition> plainest = new HashMap<>();
  private final Map<TagRef, Set<String>> clips = new HashMap<>();

  Captions(EntityStateGraphDefinition graph, AnimationProfileDefinition profile) {
    names = new GraphNames(graph);
    this.profile = profile;
    for (int id = 0; id < profile.layers().size(); id++) {
      LayerDefinition layer = profile.layers().get(id);
      for (EntryDefinition entry : layer.entries()) {
        for (TagRef tag : EntryEdits.tagsOf(entry, names)) {
          Set<String> played = clips.computeIfAbsent(tag, unused -> new LinkedHashSet<>());
          plainest.merge(
              tag,
              entry,
              (first, later) -> later.tags().size() < first.tags().size() ? later : first);
          if (entry.plays() != null) {
            played.add(
                (id == 0 || Names.same(layer.name(), names.dimensionNames().get(tag.dimension()))
                        ? ""
                        : layer.label(id) + ": ")
                    + shownFor(entry));
          }
        }
      }
    }
  }

  /** A state that is named after its tag says more by its clips. */
  private String shownFor(EntryDefinition entry) {
    String plays = String.valueOf(entry.plays());
    return profile
        .state(plays)
        .filter(
            state ->
                entry.tags().stream().anyMatch(tag -> tag.endsWith("." + plays))
                    && !state.clips().isEmpty())
        .map(
            state ->
                state.clip() != null
                    ? state.clip()
                    : Numbers.count(state.clips().size(), "clip")
                        + (state.clips().stream()
                                .anyMatch(clip -> clip.contains(SourceTiming.STAND_IN))
                            ? SourceTiming.STAND_IN
                            : ""))
        .orElse(plays);
  }

  String of(String dimension, String tag) {
    int index = names.dimension(dimension);
    Set<String> played = clips.get(new TagRef(index, names.tag(index, tag)));
    if (played == null) {
      return "no clip of its own";
    }
    return switch (played.size()) {
      case 0 -> "silence";
      case 1 -> played.iterator().next();
      default -> played.size() + " clips";
    };
  }

  List<FollowerShape.Link> followersIn(DimensionDefinition dimension) {
    int index = names.dimension(dimension.name());
    Map<String, String> tagOfState = new LinkedHashMap<>();
    for (String tag : profile.states().isEmpty() ? List.<String>of() : dimension.tags()) {
      EntryDefinition entry = plainest.get(new TagRef(index, names.tag(index, tag)));
      if (entry != null && entry.state() != null) {
        tagOfState.putIfAbsent(Names.key(entry.state()), tag);
      }
    }
    List<FollowerShape.Link> links = new ArrayList<>();
    tagOfState.forEach(
        (first, tag) -> {
          Set<String> seen = new HashSet<>();
          StateDefinition state = profile.state(first).orElse(StateDefinition.DEFAULT);
          for (FollowerDefinition then = state.then();
              then != null && seen.add(state.name());
              then = state.then()) {
            String next = then.state();
            boolean repeats = next != null && Names.same(next, state.name());
            String to = next == null || repeats ? null : tagOfState.get(Names.key(next));
            String what =
                next == null
                    ? "gives way"
                    : repeats ? "again" : to == null ? "then " + next : "then";
            links.add(
                new FollowerShape.Link(
                    state.name(),
                    seen.size() == 1 ? tag : null,
                    to,
                    what + " at " + Math.round(100 * then.exitTime()) + " %"));
            state =
                next == null || to != null
                    ? StateDefinition.DEFAULT
                    : profile.state(next).orElse(StateDefinition.DEFAULT);
          }
        });
    return links;
  }
}
