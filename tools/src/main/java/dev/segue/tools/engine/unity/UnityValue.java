package dev.segue.tools.engine.unity;

import com.google.common.primitives.Doubles;
import dev.segue.model.problem.BadInputException;
import dev.segue.tools.engine.source.SourceText;
import dev.segue.tools.engine.source.Spot;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;

/**
 * A value in a Unity file, which may be absent. Every scalar stays text, so a state named "On" is
 * no boolean.
 */
record UnityValue(SourceText file, @Nullable Node node) {
  boolean isPresent() {
    return node != null;
  }

  UnityValue get(String key) {
    return new UnityValue(
        file,
        entries().stream()
            .filter(
                entry ->
                    entry.getKeyNode() instanceof ScalarNode name && name.getValue().equals(key))
            .map(NodeTuple::getValueNode)
            .findFirst()
            .orElse(null));
  }

  List<String> keys() {
    return entries().stream()
        .map(entry -> new UnityValue(file, entry.getKeyNode()).text())
        .toList();
  }

  List<UnityValue> items() {
    return node instanceof SequenceNode list
        ? list.getValue().stream().map(item -> new UnityValue(file, item)).toList()
        : List.of();
  }

  String text() {
    return node instanceof ScalarNode scalar ? scalar.getValue() : "";
  }

  double number(double otherwise) {
    Double number = Doubles.tryParse(text());
    return number != null && Double.isFinite(number) ? number : otherwise;
  }

  boolean flag() {
    return number(0) != 0;
  }

  /** Whether this reference names nothing. */
  boolean isNull() {
    return get("fileID").text().matches("0?");
  }

  /** A field's number, and its place in the text. */
  Spot spot(String key) {
    UnityValue value = get(key);
    if (value.node == null || Double.isNaN(value.number(Double.NaN))) {
      throw (value.isPresent() ? value : this)
          .refusal(key + " is missing or not a number, so the file is damaged or cut short.");
    }
    return new Spot(
        file,
        value.start(),
        file.positionOf(value.node.getEndMark().getIndex()),
        "",
        "",
        false,
        value.number(0));
  }

  BadInputException refusal(String cause) {
    return file.refusal(start(), cause, UnityFile.RESTORE);
  }

  /** The parser counts code points. */
  private int start() {
    return node == null ? 0 : file.positionOf(node.getStartMark().getIndex());
  }

  private List<NodeTuple> entries() {
    return node instanceof MappingNode map ? map.getValue() : List.of();
  }
}
