package dev.segue.model.trace.io;

import dev.segue.model.problem.Finding;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Turns a fault that many rows share into one warning, with its first line and its count. */
final class Tally {
  private static final int MOST_KINDS = 200;

  private static final class Count {
    final Finding first;
    int rows;

    Count(Finding first) {
      this.first = first;
    }
  }

  private final Map<String, Count> counts = new LinkedHashMap<>();

  void add(String kind, Supplier<Finding> first) {
    Count count = counts.get(kind);
    if (count == null) {
      if (counts.size() == MOST_KINDS) {
        return;
      }
      count = new Count(first.get());
      counts.put(kind, count);
    }
    count.rows++;
  }

  void addOnce(String kind, Supplier<Finding> first) {
    if (!counts.containsKey(kind)) {
      add(kind, first);
    }
  }

  /** Reports what has been counted, and forgets it. */
  void report(Consumer<Finding> warnings) {
    for (Count count : counts.values()) {
      Finding first = count.first;
      String times = count.rows == 1 ? "" : " This happens " + count.rows + " times.";
      warnings.accept(
          Finding.warning(first.file(), first.line(), first.message() + times, first.remedy()));
    }
    counts.clear();
  }
}
