package dev.segue.model.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.segue.model.json.JsonValue.JsonArray;
import dev.segue.model.json.JsonValue.JsonBoolean;
import dev.segue.model.json.JsonValue.JsonNull;
import dev.segue.model.json.JsonValue.JsonNumber;
import dev.segue.model.json.JsonValue.JsonObject;
import dev.segue.model.json.JsonValue.JsonString;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads JSON as people write it, comments and trailing commas included. */
public final class JsonReader {
  public static final int MAX_NESTING = 64;

  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .enable(
              JsonReadFeature.ALLOW_JAVA_COMMENTS,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
              JsonReadFeature.ALLOW_LEADING_DECIMAL_POINT_FOR_NUMBERS)
          // A glTF file holds whole buffers in strings; callers limit the size of the file.
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
          .build();

  private final JsonParser parser;
  private final Path file;

  private JsonReader(JsonParser parser, Path file) {
    this.parser = parser;
    this.file = file;
  }

  /**
   * Reads one whole value.
   *
   * @param file names the text in errors
   * @throws BadInputException if the text is not JSON
   */
  public static JsonValue parse(String text, Path file) {
    try (JsonParser parser =
        FACTORY.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
      return new JsonReader(parser, file).document();
    } catch (IOException e) {
      throw BadInputException.unreadable(file, e);
    }
  }

  /** Whether valid JSON text has comments, which saving would drop. */
  public static boolean hasComments(String text) {
    boolean inString = false;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '"') {
        inString = !inString;
      } else if (inString && c == '\\') {
        i++;
      } else if (!inString && c == '/') {
        return true;
      }
    }
    return false;
  }

  private JsonValue document() throws IOException {
    try {
      if (parser.nextToken() == null) {
        throw new BadInputException(
            file, 1, "The file is empty.", "It should hold a JSON object: { … }.");
      }
      JsonValue value = value(1);
      if (parser.nextToken() != null) {
        throw refusal(
            "There is more text after the end of the JSON.",
            "Remove it, or look for a bracket that closes too early.");
      }
      return value;
    } catch (JsonEOFException e) {
      throw new BadInputException(
          file,
          parser.currentLocation().getLineNr(),
          "The JSON ends too early.",
          "Close its quotes and brackets, or restore the file if it was cut off.");
    } catch (StreamConstraintsException e) {
      throw refusal("A name or a number is far too long.", "Shorten it.");
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation() != null ? e.getLocation() : parser.currentLocation();
      throw new BadInputException(
          file,
          at.getLineNr(),
          "This is not valid JSON at column "
              + at.getColumnNr()
              + ": "
              + withoutJargon(e.getOriginalMessage())
              + ".",
          "Check the commas, quotes and brackets here and on the line before.");
    }
  }

  private JsonValue value(int depth) throws IOException {
    int line = parser.currentTokenLocation().getLineNr();
    JsonToken token = parser.currentToken();
    if (token.isStructStart() && depth > MAX_NESTING) {
      throw refusal(
          "The JSON is nested deeper than the limit of " + MAX_NESTING + " levels.", "Flatten it.");
    }
    return switch (token) {
      case START_OBJECT -> object(depth, line);
      case START_ARRAY -> array(depth, line);
      case VALUE_STRING -> new JsonString(parser.getText(), line);
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT ->
          new JsonNumber(
              parser.isNaN() && parser.getText().contains("I")
                  ? Double.toString(parser.getDoubleValue())
                  : parser.getText(),
              line);
      case VALUE_TRUE, VALUE_FALSE -> new JsonBoolean(token == JsonToken.VALUE_TRUE, line);
      default -> new JsonNull(line);
    };
  }

  private JsonObject object(int depth, int line) throws IOException {
    Map<String, JsonValue> fields = new LinkedHashMap<>();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      if (fields.containsKey(name)) {
        throw refusal("The field " + Names.quote(name) + " is here twice.", "Remove one.");
      }
      parser.nextToken();
      fields.put(name, value(depth + 1));
    }
    return new JsonObject(Collections.unmodifiableMap(fields), line);
  }

  private JsonArray array(int depth, int line) throws IOException {
    List<JsonValue> items = new ArrayList<>();
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      items.add(value(depth + 1));
    }
    return new JsonArray(Collections.unmodifiableList(items), line);
  }

  private BadInputException refusal(String message, String remedy) {
    return new BadInputException(file, parser.currentTokenLocation().getLineNr(), message, remedy);
  }

  /** Jackson's messages name its own features and character codes. */
  private static String withoutJargon(String message) {
    String plain =
        message
            .lines()
            .findFirst()
            .orElse("")
            .replaceAll(
                " \\((start marker|for \\w+ starting|for root starting) at .*| \\(code \\d+[^)]*\\)|: enable `.*| \\(JSON String, .*|\\s*\\(consider enabling.*",
                "");
    return plain.isEmpty()
        ? "unexpected text"
        : Character.toLowerCase(plain.charAt(0)) + plain.substring(1);
  }
}
