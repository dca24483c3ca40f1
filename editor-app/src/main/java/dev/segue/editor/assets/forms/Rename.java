package dev.segue.editor.assets.forms;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.RefusedEditException;
import dev.segue.model.ProceduralCondition;
import dev.segue.model.ProceduralRule;
import dev.segue.model.text.Names;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceRow;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The one name that an edit of a list changed, so that what refers to it can follow. */
public record Rename(String from, String to) {
  /**
   * Empty if rows were added, removed or moved, or if the old name still means something.
   *
   * @throws RefusedEditException if the new name is empty or taken
   */
  public static Optional<Rename> between(List<String> before, List<String> after, String noun) {
    int[] changed =
        before.size() != after.size()
            ? new int[0]
            : IntStream.range(0, before.size())
                .filter(i -> !before.get(i).equals(after.get(i)))
                .toArray();
    if (changed.length != 1) {
      return Optional.empty();
    }
    Rename rename = new Rename(before.get(changed[0]), after.get(changed[0]));
    if (rename.to.isBlank()) {
      throw new RefusedEditException("Each " + noun + " needs a name.");
    }
    if (after.stream().filter(name -> Names.same(name, rename.to)).count() > 1) {
      throw new RefusedEditException(
          "Another " + noun + " is called " + Names.quote(rename.to) + ".");
    }
    return before.stream().filter(name -> Names.same(name, rename.from)).count() > 1
        ? Optional.empty()
        : Optional.of(rename);
  }

  public @Nullable String apply(@Nullable String reference) {
    return reference == null ? null : applyToName(reference);
  }

  public String applyToName(String name) {
    return Names.same(name, from) ? to : name;
  }

  public List<String> applyToAll(List<String> names) {
    return names.stream().map(this::applyToName).toList();
  }

  /** A rule with this change made to its condition and to each part of that. */
  public static ProceduralRule inConditions(
      ProceduralRule rule, UnaryOperator<ProceduralCondition> change) {
    return rule.withWhen(inParts(rule.when(), change));
  }

  private static ProceduralCondition inParts(
      ProceduralCondition old, UnaryOperator<ProceduralCondition> change) {
    ProceduralCondition not = old.not();
    return change
        .apply(old)
        .withAnd(old.and().stream().map(part -> inParts(part, change)).toList())
        .withOr(old.or().stream().map(part -> inParts(part, change)).toList())
        .withNot(not == null ? null : inParts(not, change));
  }

  /** The project with this change made to each row of its traces. */
  public Workspace inTraces(Workspace workspace, UnaryOperator<TraceRow> change) {
    Workspace result = workspace;
    for (Path file : workspace.traces()) {
      result = result.withTraceRead(file);
      Trace trace = result.trace(file).orElse(null);
      if (trace != null && trace.rows().stream().anyMatch(row -> !change.apply(row).equals(row))) {
        result = result.withTrace(file, trace.withRows(trace.rows().stream().map(change).toList()));
      }
    }
    return result;
  }
}
