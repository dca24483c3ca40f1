package dev.segue.runtime.state;

import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The dimensions and tags of one state graph, by name and by index. Immutable, and safe to share
 * between threads.
 */
public final class TagSchema {
  /** Stands for "no tag", and for a name that is not found. */
  public static final int NONE = -1;

  private final GraphNames names;
  private final List<String> dimensions;
  private final Map<String, TagRef> knownTags = new ConcurrentHashMap<>();
  private final Map<String, Integer> knownDimensions = new ConcurrentHashMap<>();

  private TagSchema(EntityStateGraphDefinition graph) {
    names = new GraphNames(graph);
    dimensions = names.dimensionNames();
  }

  /** The names of a graph, its aliases included. */
  public static TagSchema of(EntityStateGraphDefinition graph) {
    return new TagSchema(graph);
  }

  /** In order of precedence. */
  public List<String> dimensions() {
    return dimensions;
  }

  /** The bare names of one dimension's tags. */
  public List<String> tags(int dimension) {
    return names.tagNames(dimension);
  }

  /** The index of the dimension that has or once had this name, or {@link #NONE}. */
  public int dimensionIndex(String name) {
    return names.dimensionOrAlias(name);
  }

  /** The index of the tag that has or once had this name, or {@link #NONE}. */
  public int tagIndex(int dimension, String name) {
    return names.tagOrAlias(dimension, name);
  }

  /** Games name tags on every frame, so each spelling is looked up once. */
  TagRef requireTag(String reference) {
    TagRef tag = knownTags.get(reference);
    if (tag == null) {
      tag = names.findOrAlias(reference).orElseThrow(() -> refuse(names.explain(reference)));
      knownTags.put(reference, tag);
    }
    return tag;
  }

  int requireDimension(String name) {
    Integer dimension = knownDimensions.get(name);
    if (dimension == null) {
      dimension = dimensionIndex(name);
      if (dimension == NONE) {
        throw refuse(names.explainDimension(name));
      }
      knownDimensions.put(name, dimension);
    }
    return dimension;
  }

  private static IllegalArgumentException refuse(GraphNames.Refusal refusal) {
    return new IllegalArgumentException(refusal.message() + " " + refusal.remedy());
  }
}
