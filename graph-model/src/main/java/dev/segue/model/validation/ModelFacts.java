package dev.segue.model.validation;

import java.util.List;
import java.util.Map;

/**
 * What the validator needs to know of an archetype's model and clip library.
 *
 * @param clipLengths each playable clip's length in seconds, by name
 * @param nodeNames the names of the model's nodes
 */
public record ModelFacts(Map<String, Double> clipLengths, List<String> nodeNames) {
  /** For an archetype that has no model. */
  public static final ModelFacts NONE = new ModelFacts(Map.of(), List.of());

  public List<String> clipNames() {
    return List.copyOf(clipLengths.keySet());
  }
}
