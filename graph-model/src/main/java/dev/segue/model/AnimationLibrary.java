package dev.segue.model;

import java.util.List;
import java.util.Map;

/**
 * Clips that a rig plays besides its own.
 *
 * @param animSets each a path or an id; an earlier one wins a clash
 * @param retarget whether to retarget clips that have no bone map too
 * @param boneMaps for each animset, target bone to source bone
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record AnimationLibrary(
    List<String> animSets,
    boolean retarget,
    Map<String, Map<String, String>> boneMaps,
    Map<String, RawJson> unknownFields)
    implements AnimationLibraryBuilder.With {

  /** Every field at its default. */
  public static final AnimationLibrary DEFAULT =
      new AnimationLibrary(List.of(), false, Map.of(), Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public AnimationLibrary {
    animSets = List.copyOf(animSets);
    boneMaps = OrderedMaps.deepCopyOf(boneMaps);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static AnimationLibraryBuilder builder() {
    return DEFAULT.with();
  }
}
