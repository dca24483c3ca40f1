package dev.segue.editor.graph.diagram;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds the boxes in an area in time that depends on the area, not on how many there are. */
final class BoxIndex {
  private static final double CELL = 192;

  private record Item(int id, Box box) {}

  private final Map<Long, List<Item>> cells = new HashMap<>();
  private final List<Item> items = new ArrayList<>();

  /** For small boxes, such as nodes and labels. An id may have several. */
  void add(int id, Box box) {
    Item item = new Item(id, box);
    items.add(item);
    for (long row = cell(box.top()); row <= cell(box.bottom()); row++) {
      for (long column = cell(box.left()); column <= cell(box.right()); column++) {
        cells.computeIfAbsent(key(row, column), key -> new ArrayList<>()).add(item);
      }
    }
  }

  /** The ids that have a box which overlaps the area. */
  BitSet within(Box area) {
    BitSet found = new BitSet();
    if ((area.width() / CELL + 1) * (area.height() / CELL + 1) > items.size()) {
      collect(items, area, found);
      return found;
    }
    for (long row = cell(area.top()); row <= cell(area.bottom()); row++) {
      for (long column = cell(area.left()); column <= cell(area.right()); column++) {
        collect(cells.getOrDefault(key(row, column), List.of()), area, found);
      }
    }
    return found;
  }

  private static void collect(List<Item> candidates, Box area, BitSet found) {
    for (Item item : candidates) {
      if (item.box().overlaps(area)) {
        found.set(item.id());
      }
    }
  }

  private static long cell(double coordinate) {
    return (long) Math.floor(coordinate / CELL);
  }

  private static long key(long row, long column) {
    return row * 1_000_003 + column;
  }
}
