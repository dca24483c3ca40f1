package dev.segue.runtime.procedural;

import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * At most one entry for each id. Entries are reused, so a spelling allocates only when it is new.
 */
final class ById<E> {
  private static final class Slot<E> {
    private final String id;
    private final E entry;
    private boolean written;

    private Slot(String id, E entry) {
      this.id = id;
      this.entry = entry;
    }
  }

  private final Supplier<E> maker;
  private final BiConsumer<E, E> copier;
  private final Map<String, Slot<E>> bySpelling = new HashMap<>();
  private final List<Slot<E>> slots = new ArrayList<>();

  /** {@code copier} fills its first argument from its second. */
  ById(Supplier<E> maker, BiConsumer<E, E> copier) {
    this.maker = maker;
    this.copier = copier;
  }

  /** Makes room ahead of the first write, which may come in the middle of a game. */
  void reserve(String id) {
    slot(id);
  }

  E write(String id) {
    Slot<E> slot = slot(id);
    slot.written = true;
    return slot.entry;
  }

  @Nullable E get(String id) {
    Slot<E> slot = slot(id);
    return slot.written ? slot.entry : null;
  }

  void overwriteFrom(ById<E> other) {
    for (int i = 0; i < other.slots.size(); i++) {
      Slot<E> theirs = other.slots.get(i);
      if (theirs.written) {
        copier.accept(write(theirs.id), theirs.entry);
      }
    }
  }

  void clear() {
    for (int i = 0; i < slots.size(); i++) {
      slots.get(i).written = false;
    }
  }

  private Slot<E> slot(String id) {
    Slot<E> slot = bySpelling.get(id);
    if (slot == null) {
      String key = Names.key(id);
      slot = bySpelling.get(key);
      if (slot == null) {
        slot = new Slot<>(key, maker.get());
        slots.add(slot);
        bySpelling.put(key, slot);
      }
      bySpelling.put(id, slot);
    }
    return slot;
  }
}
