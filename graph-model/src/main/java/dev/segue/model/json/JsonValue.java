package dev.segue.model.json;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON tree in which each value knows its line, so that a finding can point at it. */
public sealed interface JsonValue {
  /** Counted from 1; 0 for a value that came from no file. */
  int line();

  /** Fields are in the order of the file. */
  record JsonObject(Map<String, JsonValue> fields, int line) implements JsonValue {
    public @Nullable JsonValue get(String name) {
      return fields.get(name);
    }
  }

  record JsonArray(List<JsonValue> items, int line) implements JsonValue {}

  record JsonString(String value, int line) implements JsonValue {}

  /** Kept as text, so that a number which we do not read is saved with all its digits. */
  record JsonNumber(String text, int line) implements JsonValue {
    public double value() {
      return Double.parseDouble(text);
    }
  }

  record JsonBoolean(boolean value, int line) implements JsonValue {}

  record JsonNull(int line) implements JsonValue {}

  /** The line of the value at a JSON pointer, or of the nearest value above it that exists. */
  default int lineAt(String pointer) {
    JsonValue value = this;
    for (String step : JsonPointers.steps(pointer)) {
      JsonValue next = null;
      if (value instanceof JsonObject object) {
        next = object.get(step);
      } else if (value instanceof JsonArray array && step.matches("\\d{1,9}")) {
        int index = Integer.parseInt(step);
        next = index < array.items().size() ? array.items().get(index) : null;
      }
      if (next == null) {
        break;
      }
      value = next;
    }
    return value.line();
  }
}
