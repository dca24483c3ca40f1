package dev.segue.editor.timing.matrix;

import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Every change of one dimension. Rows and columns are its tags, then {@code none}, then {@code *};
 * from {@code *} to {@code *} is the dimension's own policy.
 */
final class Matrix {
  private final DimensionDefinition dimension;
  private final List<String> ends;
  private final Map<Cell, Integer> overrides = new HashMap<>();
  private final Set<Cell> conditional = new HashSet<>();
  private final Map<String, Integer> positions = new HashMap<>();

  Matrix(DimensionDefinition dimension) {
    this.dimension = dimension;
    ends =
        Stream.concat(dimension.tags().stream(), Stream.of(PolicyOverride.NONE, PolicyOverride.ANY))
            .toList();
    for (int i = 0; i < ends.size(); i++) {
      positions.putIfAbsent(Names.key(ends.get(i)), i);
    }
    for (int i = 0; i < dimension.overrides().size(); i++) {
      PolicyOverride override = dimension.overrides().get(i);
      Cell cell = new Cell(indexOf(override.from()), indexOf(override.to()));
      if (override.when().isEmpty()) {
        overrides.putIfAbsent(cell, i);
      } else {
        conditional.add(cell);
      }
    }
  }

  DimensionDefinition dimension() {
    return dimension;
  }

  int size() {
    return ends.size();
  }

  /** As an override writes it. */
  String end(int index) {
    return ends.get(index);
  }

  /** As people read it; a tag that is itself named Any keeps that word. */
  String title(int index) {
    return positions.containsKey("any") ? end(index) : OverrideEdits.endName(end(index));
  }

  /** The row or column of a name or a title, or -1. */
  int indexOf(String name) {
    return positions.getOrDefault(Names.key(name), -1);
  }

  int indexOfTitle(String title) {
    return indexOf(title) < 0 && Names.same(title, "Any") ? any() : indexOf(title);
  }

  String describe(Cell cell) {
    return title(cell.row()) + " → " + title(cell.column());
  }

  /** A tag never changes to itself. */
  boolean isChange(Cell cell) {
    return cell.row() != cell.column() || isDimensionPolicy(cell);
  }

  boolean isDimensionPolicy(Cell cell) {
    return cell.row() == any() && cell.column() == any();
  }

  /** Whether overrides with {@code when} tags may time this change differently. */
  boolean hasConditions(Cell cell) {
    return sources(cell).stream().anyMatch(conditional::contains);
  }

  /** The position of the cell's override without conditions, or -1. */
  int overrideAt(Cell cell) {
    return overrides.getOrDefault(cell, -1);
  }

  /** The fields that are set in this very cell. */
  TransitionPolicy own(Cell cell) {
    if (isDimensionPolicy(cell)) {
      return dimension.policy();
    }
    return overrideAt(cell) < 0
        ? TransitionPolicy.DEFAULT
        : dimension.overrides().get(overrideAt(cell)).policy();
  }

  /** The cell that a field's value comes from; nothing for the default. */
  Optional<Cell> sourceOf(Cell cell, PolicyField<?> field) {
    return sources(cell).stream().filter(source -> field.get(own(source)) != null).findFirst();
  }

  /** The value that applies in a cell, as a spreadsheet understands it. */
  String plainText(Cell cell, Measure<?> measure) {
    return isChange(cell) ? measure.plainIn(applied(cell, measure.field())) : "";
  }

  /** A policy that has the value of this field which applies in a cell. */
  TransitionPolicy applied(Cell cell, PolicyField<?> field) {
    return sourceOf(cell, field)
        .map(this::own)
        .orElseGet(() -> TransitionPolicy.fallbackFor(dimension.name()));
  }

  /**
   * The dimension with text typed into cells. An override is made where one is needed, and goes
   * when its last field is cleared, unless it has a press or comes from an engine.
   */
  DimensionDefinition typed(Measure<?> measure, Map<Cell, String> texts) {
    List<PolicyOverride> result = new ArrayList<>(dimension.overrides());
    Set<Integer> emptied = new HashSet<>();
    TransitionPolicy policy = dimension.policy();
    for (Map.Entry<Cell, String> text : texts.entrySet()) {
      Cell cell = text.getKey();
      TransitionPolicy next =
          isChange(cell) ? parsed(measure, cell, text.getValue(), texts.size() > 1) : own(cell);
      if (next.equals(own(cell))) {
        continue;
      }
      if (isDimensionPolicy(cell)) {
        policy = next;
      } else if (overrideAt(cell) < 0) {
        result.add(
            PolicyOverride.builder()
                .from(end(cell.row()))
                .to(end(cell.column()))
                .policy(next)
                .build());
      } else if (next.equals(TransitionPolicy.DEFAULT) && onlyTimes(result.get(overrideAt(cell)))) {
        emptied.add(overrideAt(cell));
      } else {
        result.set(overrideAt(cell), result.get(overrideAt(cell)).withPolicy(next));
      }
    }
    return dimension
        .withPolicy(policy)
        .withOverrides(
            IntStream.range(0, result.size())
                .filter(index -> !emptied.contains(index))
                .mapToObj(result::get)
                .toList());
  }

  /** The cell's own policy with text typed into it. A refusal can say which cell it is about. */
  TransitionPolicy parsed(Measure<?> measure, Cell cell, String text, boolean naming) {
    try {
      return measure.typedInto(own(cell), text);
    } catch (IllegalArgumentException refusal) {
      throw naming
          ? new IllegalArgumentException(
              describe(cell) + " cannot be " + Names.quote(text) + ". " + refusal.getMessage(),
              refusal)
          : refusal;
    }
  }

  private static boolean onlyTimes(PolicyOverride override) {
    return override.press() == null && override.source() == null;
  }

  /** In the controller's order of precedence. */
  private List<Cell> sources(Cell cell) {
    return List.of(
        cell, new Cell(any(), cell.column()), new Cell(cell.row(), any()), new Cell(any(), any()));
  }

  private int any() {
    return ends.size() - 1;
  }
}
