package dev.segue.runtime.state;

import dev.segue.model.asset.TagRef;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * At most one tag for each dimension of a graph. Mutable, so that a frame can fill it without
 * allocating.
 *
 * <p>Names keep working when the graph is edited and reloaded, and cost one hash look-up. Indices
 * hold for one {@link #schema()}.
 */
public final class StateTagSet {
  private final TagSchema schema;
  private final short[] tags;

  /** An empty set. */
  public StateTagSet(TagSchema schema) {
    this.schema = schema;
    tags = new short[schema.dimensions().size()];
    Arrays.fill(tags, (short) TagSchema.NONE);
  }

  /** The names behind the indices. */
  public TagSchema schema() {
    return schema;
  }

  /**
   * Sets a tag, written {@code Posture.Crouch} or {@code Crouch}, in place of any other in its
   * dimension.
   *
   * @throws IllegalArgumentException if the graph has no such tag
   */
  public void set(String tag) {
    TagRef found = schema.requireTag(tag);
    tags[found.dimension()] = (short) found.tag();
  }

  /** Sets a dimension's tag by index; {@link TagSchema#NONE} removes it. */
  public void set(int dimension, int tag) {
    if (tag != TagSchema.NONE) {
      Objects.checkIndex(tag, schema.tags(dimension).size());
    }
    tags[dimension] = (short) tag;
  }

  /**
   * Leaves the named dimension with no tag.
   *
   * @throws IllegalArgumentException if the graph has no such dimension
   */
  public void clear(String dimension) {
    tags[schema.requireDimension(dimension)] = TagSchema.NONE;
  }

  /** Removes every tag. */
  public void clear() {
    Arrays.fill(tags, (short) TagSchema.NONE);
  }

  /**
   * Whether the named tag is set.
   *
   * @throws IllegalArgumentException if the graph has no such tag
   */
  public boolean has(String tag) {
    TagRef found = schema.requireTag(tag);
    return tags[found.dimension()] == found.tag();
  }

  /** The index of a dimension's tag, or {@link TagSchema#NONE}. */
  public int get(int dimension) {
    return tags[dimension];
  }

  /**
   * Takes another set's tags. From another schema they carry over by name, and those that this one
   * lacks are dropped.
   */
  public void copyFrom(StateTagSet other) {
    if (other.schema == schema) {
      System.arraycopy(other.tags, 0, tags, 0, tags.length);
      return;
    }
    clear();
    for (int theirs = 0; theirs < other.tags.length; theirs++) {
      int ours = schema.dimensionIndex(other.schema.dimensions().get(theirs));
      if (ours != TagSchema.NONE && other.tags[theirs] != TagSchema.NONE) {
        set(ours, schema.tagIndex(ours, other.schema.tags(theirs).get(other.tags[theirs])));
      }
    }
  }

  /** A new set with the same tags. */
  public StateTagSet copy() {
    StateTagSet copy = new StateTagSet(schema);
    copy.copyFrom(this);
    return copy;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof StateTagSet set) || set.schema != schema) {
      return false;
    }
    // For so few, a loop is quicker than Arrays.equals, and every frame asks.
    int differences = 0;
    for (int dimension = 0; dimension < tags.length; dimension++) {
      differences |= tags[dimension] ^ set.tags[dimension];
    }
    return differences == 0;
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(tags);
  }

  /** Like {@code {Posture.Crouch, Locomotion.Walk}}. */
  @Override
  public String toString() {
    return IntStream.range(0, tags.length)
        .filter(d -> tags[d] != TagSchema.NONE)
        .mapToObj(d -> schema.dimensions().get(d) + "." + schema.tags(d).get(tags[d]))
        .collect(Collectors.joining(", ", "{", "}"));
  }
}
