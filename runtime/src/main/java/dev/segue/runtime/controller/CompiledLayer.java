package dev.segue.runtime.controller;

import dev.segue.model.EntryDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * A layer by indices, shared by every character.
 *
 * @param dimensions those that it sees, in the graph's order; not to be changed
 * @param states its distinct clips, by state id
 */
public record CompiledLayer(
    int id,
    String name,
    int[] dimensions,
    List<ClipSpec> states,
    List<CompiledEntry> entries,
    AnimationProfileResolver resolver) {

  static CompiledLayer compile(
      int id, LayerDefinition layer, GraphNames names, TagSchema schema, List<ClipSpec> clips) {
    List<String> clipNames = clips.stream().map(ClipSpec::name).toList();
    List<ClipSpec> states = new ArrayList<>();
    Map<Integer, Integer> stateOfClip = new HashMap<>();
    List<CompiledEntry> entries = new ArrayList<>();
    for (EntryDefinition entry : layer.entries()) {
      int stateId = CompiledEntry.NO_STATE;
      if (entry.clip() != null) {
        int clip = Names.indexOf(clipNames, entry.clip());
        if (stateOfClip.putIfAbsent(clip, states.size()) == null) {
          states.add(clips.get(clip));
        }
        stateId = stateOfClip.getOrDefault(clip, stateId);
      }
      List<TagRef> tags =
          entry.tags().stream()
              .map(tag -> names.find(tag).orElseThrow())
              .distinct()
              .sorted(Comparator.comparingInt(TagRef::dimension))
              .toList();
      entries.add(new CompiledEntry(entries.size(), stateId, entry.priority(), tags));
    }
    int[] seen =
        IntStream.range(0, schema.dimensions().size())
            .filter(d -> layer.sees(schema.dimensions().get(d)))
            .toArray();
    return new CompiledLayer(
        id,
        layer.label(id),
        seen,
        List.copyOf(states),
        List.copyOf(entries),
        new AnimationProfileResolver(entries, schema));
  }

  /** The state that an entry plays; {@link CompiledEntry#NO_STATE} for a miss or for no match. */
  public int stateOf(int entry) {
    return entry == AnimationProfileResolver.NO_MATCH
        ? CompiledEntry.NO_STATE
        : entries.get(entry).stateId();
  }

  /** The state that plays the named clip, or {@link CompiledEntry#NO_STATE}. */
  public int stateNamed(String clip) {
    return Names.indexOf(states.stream().map(ClipSpec::name).toList(), clip);
  }

  /** A one-shot plays again when the change is in a dimension that its entry names. */
  public boolean restarts(int entry, int dimension) {
    return !states.get(stateOf(entry)).loop()
        && entries.get(entry).tagIn(dimension) != TagSchema.NONE;
  }

  public boolean sees(int dimension) {
    return Arrays.binarySearch(dimensions, dimension) >= 0;
  }
}
