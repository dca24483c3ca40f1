package dev.segue.model.trace;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * A small immutable map in the file's order, at a third of a hash map's size: rows are millions.
 */
final class CompactMap<V> extends AbstractMap<String, V> {
  private final List<String> names;
  private final List<V> items;

  private CompactMap(Map<String, V> map) {
    names = List.copyOf(map.keySet());
    items = List.copyOf(map.values());
  }

  static <V> Map<String, V> copyOf(Map<String, V> map) {
    if (map.isEmpty()) {
      return Map.of();
    }
    return map instanceof CompactMap ? map : new CompactMap<>(map);
  }

  @Override
  public void forEach(BiConsumer<? super String, ? super V> action) {
    for (int i = 0; i < names.size(); i++) {
      action.accept(names.get(i), items.get(i));
    }
  }

  @Override
  public int size() {
    return names.size();
  }

  @Override
  public Set<Entry<String, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public Iterator<Entry<String, V>> iterator() {
        return new Iterator<>() {
          private int next;

          @Override
          public boolean hasNext() {
            return next < names.size();
          }

          @Override
          public Entry<String, V> next() {
            if (!hasNext()) {
              throw new NoSuchElementException();
            }
            return Map.entry(names.get(next), items.get(next++));
          }
        };
      }

      @Override
      public int size() {
        return names.size();
      }
    };
  }
}
