package dev.segue.editor.document.edits;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A change to the names in one graph, and what it makes of each reference to them. A reference that
 * was already broken is left as it is.
 */
final class NameChange {
  private final GraphNames before;
  private final GraphNames after;
  private final List<Integer> grownHues;
  private final EntityStateGraphDefinition edited;
  private final Map<Integer, Optional<String>> dimensions;
  private final Map<TagRef, Optional<String>> tags;
  private Predicate<String> needsAlias = name -> true;

  /**
   * The maps give the new name of each dimension and tag that changes, or nothing if it goes.
   *
   * @param grown the old graph, perhaps with dimensions and tags appended
   */
  private NameChange(
      EntityStateGraphDefinition old,
      EntityStateGraphDefinition grown,
      Map<Integer, Optional<String>> dimensions,
      Map<TagRef, Optional<String>> tags) {
    this.before = new GraphNames(old);
    this.grownHues = Hues.of(grown);
    this.dimensions = dimensions;
    this.tags = tags;
    List<DimensionDefinition> kept = new ArrayList<>();
    for (int d = 0; d < grown.dimensions().size(); d++) {
      DimensionDefinition dimension = grown.dimensions().get(d);
      List<String> names = new ArrayList<>();
      for (int t = 0; t < dimension.tags().size(); t++) {
        tags.getOrDefault(new TagRef(d, t), Optional.of(dimension.tags().get(t)))
            .ifPresent(names::add);
      }
      dimensions
          .getOrDefault(d, Optional.of(dimension.name()))
          .ifPresent(name -> kept.add(dimension.withName(name).withTags(names)));
    }
    this.edited = grown.withDimensions(kept);
    this.after = new GraphNames(edited);
  }

  static NameChange additions(EntityStateGraphDefinition old, EntityStateGraphDefinition grown) {
    return new NameChange(old, grown, Map.of(), Map.of());
  }

  static NameChange renameDimension(EntityStateGraphDefinition graph, int dimension, String name) {
    DimensionEdits.checkDimensionName(graph, dimension, name);
    EntityStateGraphDefinition pinned =
        DimensionEdits.update(
            graph, dimension, d -> d.withPolicy(PolicyEdits.policyUnder(name, d)));
    return new NameChange(graph, pinned, Map.of(dimension, Optional.of(name.strip())), Map.of());
  }

  static NameChange renameTag(EntityStateGraphDefinition graph, TagRef tag, String name) {
    DimensionEdits.checkTagName(graph.dimensions().get(tag.dimension()), tag.tag(), name);
    return new NameChange(graph, graph, Map.of(), Map.of(tag, Optional.of(name.strip())));
  }

  static NameChange deletion(EntityStateGraphDefinition graph, GraphParts parts) {
    GraphNames names = new GraphNames(graph);
    Map<Integer, Optional<String>> dimensions = new HashMap<>();
    parts.dimensions().forEach(dimension -> dimensions.put(dimension, Optional.empty()));
    Map<TagRef, Optional<String>> tags = new HashMap<>();
    parts
        .nodes()
        .forEach(
            node ->
                tags.put(
                    new TagRef(node.dimension(), names.tag(node.dimension(), node.name())),
                    Optional.empty()));
    return new NameChange(graph, graph, dimensions, tags);
  }

  /** Limits the old names that stay as aliases. */
  NameChange leavingAliasesFor(Predicate<String> oldNames) {
    needsAlias = oldNames;
    return this;
  }

  boolean needsAlias(String oldName) {
    return needsAlias.test(oldName);
  }

  /** The names as they were. */
  GraphNames before() {
    return before;
  }

  /** The graph with its new names, and with its own references not yet brought up to date. */
  EntityStateGraphDefinition edited() {
    return edited;
  }

  /** What a reference to a dimension becomes; nothing if the dimension goes. */
  Optional<String> dimension(String name) {
    return dimensions.getOrDefault(before.dimension(name), Optional.of(name));
  }

  /** What a reference to a tag becomes. A bare one stays bare while it has only one meaning. */
  Optional<String> tag(String reference) {
    TagRef old = before.find(reference).orElse(null);
    if (old == null) {
      return Optional.of(reference);
    }
    String bare = before.tagNames(old.dimension()).get(old.tag());
    return qualified(old)
        .map(
            qualified -> {
              String newBare = tags.getOrDefault(old, Optional.of(bare)).orElseThrow();
              Optional<TagRef> meant = after.find(qualified);
              if (after.find(reference).equals(meant)
                  && newBare.equals(bare)
                  && !dimensions.containsKey(old.dimension())) {
                return reference;
              }
              return Names.same(reference, bare) && after.find(newBare).equals(meant)
                  ? newBare
                  : qualified;
            });
  }

  /** A tag's new name with its dimension's, as in {@code Posture.Crouch}. */
  Optional<String> qualified(TagRef old) {
    String bare = before.tagNames(old.dimension()).get(old.tag());
    return dimension(before.dimensionNames().get(old.dimension()))
        .flatMap(
            dimension ->
                tags.getOrDefault(old, Optional.of(bare))
                    .map(tag -> dimension.strip() + "." + tag.strip()));
  }

  /** What an override's {@code from} or {@code to} becomes, given its dimension's old position. */
  Optional<String> end(int dimension, String name) {
    return dimension >= before.dimensionNames().size()
        ? Optional.of(name)
        : tags.getOrDefault(new TagRef(dimension, before.tag(dimension, name)), Optional.of(name));
  }

  /** The old position of each dimension that stays, followed by those of new ones. */
  List<Integer> survivors() {
    return IntStream.iterate(0, index -> index + 1)
        .filter(index -> !dimensions.containsKey(index) || dimensions.get(index).isPresent())
        .limit(edited.dimensions().size())
        .boxed()
        .toList();
  }

  /** The colour of each dimension that stays or is new. */
  List<Integer> hues() {
    return survivors().stream().map(grownHues::get).toList();
  }

  /** The old and the new name of whatever is renamed; those of tags are qualified. */
  Map<String, String> renames() {
    Map<String, String> renames = new LinkedHashMap<>();
    dimensions.forEach(
        (index, name) ->
            name.ifPresent(now -> renames.put(before.dimensionNames().get(index).strip(), now)));
    tags.forEach(
        (tag, name) ->
            name.flatMap(now -> qualified(tag))
                .ifPresent(now -> renames.put(before.qualified(tag), now)));
    return renames;
  }
}
