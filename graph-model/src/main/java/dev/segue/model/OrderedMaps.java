package dev.segue.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/** Immutable copies that, unlike {@link Map#copyOf}, keep the order of the file. */
final class OrderedMaps {
  private OrderedMaps() {}

  static <K, V> Map<K, V> copyOf(Map<K, V> map) {
    return map.isEmpty() ? Map.of() : Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }

  static <K, V> Map<K, Map<K, V>> deepCopyOf(Map<K, Map<K, V>> map) {
    Map<K, Map<K, V>> copy = new LinkedHashMap<>();
    map.forEach((key, inner) -> copy.put(key, copyOf(inner)));
    return copyOf(copy);
  }
}
