package dev.segue.tools.engine.unity;

import dev.segue.model.problem.BadInputException;
import dev.segue.tools.engine.source.ProjectFolder;
import dev.segue.tools.engine.source.SourceText;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;

/**
 * The objects in one of Unity's text assets, by their file ids. The YAML is only composed, so no
 * tag in it makes anything.
 */
record UnityFile(SourceText text, Map<String, Item> items) {
  static final String RESTORE = "Restore it from version control, or save it again in Unity.";

  /** One object, such as an AnimatorState. */
  record Item(String id, String type, UnityValue fields) {
    UnityValue get(String key) {
      return fields.get(key);
    }

    String name() {
      return get("m_Name").text();
    }
  }

  static UnityFile parse(SourceText text, ProjectFolder folder) {
    if (text.isBinary()) {
      throw new BadInputException(
          text.path(),
          0,
          "This is a binary asset.",
          "In Unity's Editor settings, set Asset Serialization to Force Text.");
    }
    int conflict = text.text().indexOf("\n<<<<<<<");
    if (conflict >= 0) {
      throw text.refusal(
          conflict + 1, "The file has the marks of a merge conflict.", "Resolve it first.");
    }
    Map<String, Item> items = new LinkedHashMap<>();
    for (UnityValue document : documents(text)) {
      String anchor = Objects.requireNonNull(document.node()).getAnchor();
      if (anchor != null && !document.keys().isEmpty()) {
        String type = document.keys().get(0);
        items.put(anchor, new Item(folder.idOf(text.path(), anchor), type, document.get(type)));
      }
    }
    return new UnityFile(text, items);
  }

  static List<UnityValue> documents(SourceText text) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    options.setMaxAliasesForCollections(0);
    List<UnityValue> documents = new ArrayList<>();
    try {
      for (Node node : new Yaml(options).composeAll(new StringReader(text.text()))) {
        documents.add(new UnityValue(text, node));
      }
    } catch (MarkedYAMLException e) {
      throw new BadInputException(
          text.path(),
          e.getProblemMark() == null ? 0 : e.getProblemMark().getLine() + 1,
          "The file is cut short, or is not Unity's YAML: " + e.getProblem() + ".",
          RESTORE);
    } catch (YAMLException e) {
      throw new BadInputException(
          text.path(), 0, "This is not Unity's YAML: " + e.getMessage() + ".", RESTORE);
    }
    return documents;
  }

  Optional<Item> first(String type) {
    return items.values().stream().filter(item -> item.type.equals(type)).findFirst();
  }
}
