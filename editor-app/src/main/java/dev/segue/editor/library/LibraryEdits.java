package dev.segue.editor.library;

import dev.segue.model.AnimationLibrary;
import dev.segue.model.text.Names;
import dev.segue.runtime.library.BoneBinding;
import dev.segue.runtime.library.BoneMaps;
import dev.segue.runtime.pose.Skeleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Edits to an animation profile's library. An animset is given by its place in the list. */
final class LibraryEdits {
  private LibraryEdits() {}

  /** Adds an animset last, with a proposed bone map unless its source shares the rig's skeleton. */
  static AnimationLibrary add(
      AnimationLibrary library, String reference, Skeleton rig, Skeleton source) {
    if (Names.indexOf(library.animSets(), reference) >= 0) {
      throw new IllegalArgumentException(Names.quote(reference) + " is in the library already.");
    }
    AnimationLibrary added =
        library.withAnimSets(
            Stream.concat(library.animSets().stream(), Stream.of(reference)).toList());
    return BoneMaps.shareARig(rig, source)
        ? added
        : withBoneMap(added, reference, BoneMaps.propose(rig, source));
  }

  static AnimationLibrary remove(AnimationLibrary library, int index, String mapKey) {
    List<String> sets = new ArrayList<>(library.animSets());
    sets.remove(index);
    AnimationLibrary removed = library.withAnimSets(sets);
    return Names.indexOf(sets, mapKey) >= 0 ? removed : withBoneMap(removed, mapKey, Map.of());
  }

  static AnimationLibrary swap(AnimationLibrary library, int index, int other) {
    List<String> sets = new ArrayList<>(library.animSets());
    Collections.swap(sets, index, other);
    return library.withAnimSets(sets);
  }

  /** An empty map is left out of the file. */
  static AnimationLibrary withBoneMap(
      AnimationLibrary library, String key, Map<String, String> map) {
    Map<String, Map<String, String>> maps = new LinkedHashMap<>(library.boneMaps());
    if (map.isEmpty()) {
      maps.remove(key);
    } else {
      maps.put(key, map);
    }
    return library.withBoneMaps(maps);
  }

  /** A map in which one bone follows a source's bone, or with an empty name none. */
  static Map<String, String> mapBone(
      Map<String, String> map, BoneBinding binding, String bone, String source) {
    Map<String, String> changed = new LinkedHashMap<>(map);
    changed
        .keySet()
        .removeIf(
            key ->
                !key.equals(bone)
                    && Names.same(key, bone)
                    && binding.target().indexOf(key) == binding.target().indexOf(bone));
    // Left out, a bone would follow the source's bone of its own name.
    if (source.isEmpty() && binding.source().indexOf(bone) == Skeleton.NONE) {
      changed.remove(bone);
    } else {
      changed.put(bone, source);
    }
    return changed;
  }
}
