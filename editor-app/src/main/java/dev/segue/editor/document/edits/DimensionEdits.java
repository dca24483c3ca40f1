package dev.segue.editor.document.edits;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import dev.segue.model.validation.Limits;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Edits to dimensions and tags that no other asset can notice, and the rules for their names. */
public final class DimensionEdits {

  private DimensionEdits() {}

  /** Appends a dimension with no tags. */
  public static EntityStateGraphDefinition add(EntityStateGraphDefinition graph, String name) {
    if (graph.dimensions().size() >= Limits.DIMENSIONS) {
      throw new RefusedEditException("A graph has at most " + Limits.DIMENSIONS + " dimensions.");
    }
    checkDimensionName(graph, -1, name);
    DimensionDefinition added =
        DimensionDefinition.builder().name(name.strip()).oneClock(true).build();
    return graph.withDimensions(Lists.appended(graph.dimensions(), added));
  }

  /** Changes a dimension's precedence. */
  public static EntityStateGraphDefinition move(
      EntityStateGraphDefinition graph, int from, int to) {
    return Hues.kept(
        Lists.moved(Hues.of(graph), from, to),
        graph.withDimensions(Lists.moved(graph.dimensions(), from, to)));
  }

  /** Changes where a tag is listed, which has no effect on playback. */
  public static EntityStateGraphDefinition moveTag(
      EntityStateGraphDefinition graph, int dimension, int from, int to) {
    return update(graph, dimension, d -> d.withTags(Lists.moved(d.tags(), from, to)));
  }

  public static List<String> names(EntityStateGraphDefinition graph) {
    return graph.dimensions().stream().map(DimensionDefinition::name).toList();
  }

  /** The position of a dimension, or -1. */
  public static int indexOf(EntityStateGraphDefinition graph, String name) {
    return Names.indexOf(names(graph), name);
  }

  /** The wanted name if it is free, or else that name with the first number that makes it so. */
  public static String freeName(String wanted, List<String> taken) {
    Set<String> keys = taken.stream().map(Names::key).collect(Collectors.toSet());
    String stem = wanted.replaceFirst("\\d+$", "");
    String name = wanted;
    for (int number = 2; keys.contains(Names.key(name)); number++) {
      name = stem + number;
    }
    return name;
  }

  /** Whether this is {@code none} or {@code *}, which stand where a tag can but are not tags. */
  public static boolean isReserved(String name) {
    return Names.same(name, PolicyOverride.NONE) || Names.same(name, PolicyOverride.ANY);
  }

  /** Alone this can make a bare reference ambiguous, so panels go through {@link NameEdits}. */
  static EntityStateGraphDefinition addTag(
      EntityStateGraphDefinition graph, int dimension, String name) {
    DimensionDefinition owner = graph.dimensions().get(dimension);
    if (owner.tags().size() >= Limits.TAGS_IN_A_DIMENSION) {
      throw new RefusedEditException("A dimension has at most 1,024 tags.");
    }
    checkTagName(owner, -1, name);
    return update(graph, dimension, d -> d.withTags(Lists.appended(d.tags(), name.strip())));
  }

  public static EntityStateGraphDefinition update(
      EntityStateGraphDefinition graph, int dimension, UnaryOperator<DimensionDefinition> change) {
    return graph.withDimensions(Lists.updated(graph.dimensions(), dimension, change));
  }

  static void checkDimensionName(EntityStateGraphDefinition graph, int renamed, String name) {
    checkSpelling(name);
    if (isTaken(names(graph), renamed, name)) {
      throw new RefusedEditException(
          "There is a dimension named " + Names.quote(name.strip()) + " already.");
    }
  }

  static void checkTagName(DimensionDefinition dimension, int renamed, String name) {
    checkSpelling(name);
    if (isReserved(name)) {
      throw new RefusedEditException(
          Names.quote(name.strip())
              + " has a meaning of its own in overrides. Choose another name.");
    }
    if (isTaken(dimension.tags(), renamed, name)) {
      throw new RefusedEditException(
          dimension.name() + " has a tag named " + Names.quote(name.strip()) + " already.");
    }
  }

  private static boolean isTaken(List<String> names, int renamed, String name) {
    return IntStream.range(0, names.size())
        .anyMatch(i -> i != renamed && Names.same(names.get(i), name));
  }

  private static void checkSpelling(String name) {
    if (Names.key(name).isEmpty()) {
      throw new RefusedEditException("Type a name.");
    }
    if (name.contains(".")) {
      throw new RefusedEditException(
          "A name cannot have a dot, which parts a dimension from its tag.");
    }
    if (name.strip().chars().anyMatch(Character::isISOControl)) {
      throw new RefusedEditException("A name cannot have tabs or line breaks.");
    }
  }
}
