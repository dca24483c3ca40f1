package dev.segue.tools.engine.godot;

import dev.segue.tools.engine.source.SourceText;
import dev.segue.tools.engine.source.Spot;
import java.util.List;
import java.util.Map;

/**
 * A node or a resource: a heading in brackets, and the properties below it.
 *
 * @param headingEnd the position just past the heading's bracket
 */
record GodotSection(
    SourceText file,
    String kind,
    Map<String, GodotValue> attributes,
    Map<String, GodotValue> properties,
    int headingEnd) {
  String attribute(String name) {
    return attributes.getOrDefault(name, GodotValue.ABSENT).text();
  }

  String type() {
    return attribute("type");
  }

  GodotValue get(String property) {
    return properties.getOrDefault(property, GodotValue.ABSENT);
  }

  /** The X of each property "group/X/field". */
  List<String> members(String group, String field) {
    return properties.keySet().stream()
        .filter(
            key ->
                key.startsWith(group)
                    && key.endsWith(field)
                    && key.length() > group.length() + field.length())
        .map(key -> key.substring(group.length(), key.length() - field.length()))
        .toList();
  }

  /** The names of a state machine's states. */
  List<String> states() {
    return members("states/", "/node").stream().filter(name -> !name.matches("Start|End")).toList();
  }

  /** Godot leaves out a number that is 0. Its line then goes below the heading. */
  Spot spot(String property) {
    GodotValue value = get(property);
    if (!value.isPresent()) {
      String lineEnd = file.text().contains("\r\n") ? "\r\n" : "\n";
      return new Spot(file, headingEnd, headingEnd, lineEnd + property + " = ", "", true, 0);
    }
    if (Double.isNaN(value.number(Double.NaN))) {
      throw file.refusal(value.start(), property + " is not a number.", "Set it again in Godot.");
    }
    return new Spot(file, value.start(), value.end(), "", "", true, value.number(0));
  }
}
