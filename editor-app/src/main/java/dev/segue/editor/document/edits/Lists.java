package dev.segue.editor.document.edits;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Changed copies of immutable lists. */
final class Lists {
  private Lists() {}

  static <T> List<T> updated(List<T> list, int index, UnaryOperator<T> change) {
    List<T> copy = new ArrayList<>(list);
    copy.set(index, change.apply(list.get(index)));
    return copy;
  }

  static <T> List<T> appended(List<T> list, T item) {

    List<T> copy = new ArrayList<>(list);
    copy.add(item);
    return copy;
  }

  static <T> List<T> without(List<T> list, Collection<Integer> indices) {
    Set<Integer> dropped = Set.copyOf(indices);
    return IntStream.range(0, list.size())
        .filter(index -> !dropped.contains(index))
        .mapToObj(list::get)
        .toList();
  }

  /** A destination past either end means that end. */
  static <T> List<T> moved(List<T> list, int from, int to) {
    List<T> copy = new ArrayList<>(list);
    T item = copy.remove(from);
    copy.add(Math.max(0, Math.min(to, copy.size())), item);
    return copy;
  }
}
