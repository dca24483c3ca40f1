package dev.segue.model.trace;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A small immutable map in the file's order, at a third of a hash map's size: rows are millions.
 */
final class CompactMap<V> extends AbstractMap<String, V> {
  private final List<Entry<String, V>> entries;

  private CompactMap(Map<String, V> map) {
    entries =
        List.copyOf(map.entrySet().stream().map(e -> Map.entry(e.getKey(), e.getValue())).toList());
  }

  static <V> Map<String, V> copyOf(Map<String, V> map) {
    if (map.isEmpty()) {
      return Map.of();
    }
    return map instanceof CompactMap ? map : new CompactMap<>(map);
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public Set<Entry<String, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<String, V>> iterator() {
        return entries.iterator();
      }

      @Override
      public int size() {
        return entries.size();
      }
    };
  }
}
