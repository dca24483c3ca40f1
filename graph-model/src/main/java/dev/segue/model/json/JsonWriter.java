package dev.segue.model.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.segue.model.json.JsonValue.JsonArray;
import dev.segue.model.json.JsonValue.JsonBoolean;
import dev.segue.model.json.JsonValue.JsonNull;
import dev.segue.model.json.JsonValue.JsonNumber;
import dev.segue.model.json.JsonValue.JsonObject;
import dev.segue.model.json.JsonValue.JsonString;
import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Writes canonical JSON. Line breaks depend on a value's shape and never on its width, so changing
 * one value changes one line.
 */
public final class JsonWriter {
  private static final int MOST_ON_A_LINE = 16;

  private final StringBuilder out = new StringBuilder();

  private JsonWriter() {}

  /** The text of a whole file: one small item a line. */
  public static String document(JsonValue value) {
    JsonWriter writer = new JsonWriter();
    writer.block(value, 0);
    return writer.out.append('\n').toString();
  }

  /** A value on one line. */
  public static String line(JsonValue value) {
    JsonWriter writer = new JsonWriter();
    writer.inline(value);
    return writer.out.toString();
  }

  /** A string as a JSON literal, quotes included. */
  public static String quote(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  private void block(JsonValue value, int depth) {
    if (fitsOnALine(value, depth)) {
      inline(value);
    } else {
      container(
          value,
          "\n" + "  ".repeat(depth + 1),
          "\n" + "  ".repeat(depth),
          item -> block(item, depth + 1));
    }
  }

  private void inline(JsonValue value) {
    if (value instanceof JsonString string) {
      out.append(quote(string.value()));
    } else if (value instanceof JsonNumber number) {
      out.append(number.text());
    } else if (value instanceof JsonBoolean bool) {
      out.append(bool.value());
    } else if (value instanceof JsonNull) {
      out.append("null");
    } else {
      container(value, "", "", this::inline);
    }
  }

  private void container(
      JsonValue value, String beforeItem, String beforeEnd, Consumer<JsonValue> writeItem) {
    String between = beforeItem.isEmpty() ? ", " : "," + beforeItem;
    String separator = beforeItem;
    if (value instanceof JsonObject object) {
      out.append('{');
      for (Map.Entry<String, JsonValue> field : object.fields().entrySet()) {
        out.append(separator).append(quote(field.getKey())).append(": ");
        writeItem.accept(field.getValue());
        separator = between;
      }
      out.append(beforeEnd).append('}');
    } else {
      out.append('[');
      for (JsonValue item : ((JsonArray) value).items()) {
        out.append(separator);
        writeItem.accept(item);
        separator = between;
      }
      out.append(beforeEnd).append(']');
    }
  }

  /** The file's own tables, such as aliases, are one level down and get a line for each row. */
  private static boolean fitsOnALine(JsonValue value, int depth) {
    if (value instanceof JsonObject object) {
      Collection<JsonValue> values = object.fields().values();
      return values.isEmpty()
          || (depth > 1
              && values.size() <= MOST_ON_A_LINE
              && values.stream().allMatch(JsonWriter::isFlat));
    }
    return isFlat(value);
  }

  private static boolean isFlat(JsonValue value) {
    if (value instanceof JsonArray array) {
      return array.items().size() <= MOST_ON_A_LINE
          && array.items().stream()
              .noneMatch(item -> item instanceof JsonArray || item instanceof JsonObject);
    }
    return !(value instanceof JsonObject);
  }
}
