package dev.segue.editor.document.edits;

import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.InputDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Edits to a graph's inputs, and to the arrows that they take. */
public final class PressEdits {
  private PressEdits() {}

  public static List<String> inputs(EntityStateGraphDefinition graph) {
    return graph.inputs().stream().map(InputDefinition::name).toList();
  }

  /**
   * Has an input take an override, and declares it if it is new. Null leaves the change to the
   * game.
   */
  public static EntityStateGraphDefinition setPress(
      EntityStateGraphDefinition graph, int dimension, int override, @Nullable String input) {
    checkTarget(graph.dimensions().get(dimension).overrides().get(override).withPress(input));
    return OverrideEdits.update(
        input == null ? graph : declaring(graph, List.of(InputDefinition.DEFAULT.withName(input))),
        dimension,
        override,
        old -> old.withPress(input).withWindow(input == null ? null : old.window()));
  }

  public static EntityStateGraphDefinition setWindow(
      EntityStateGraphDefinition graph, int dimension, int override, @Nullable String window) {
    return OverrideEdits.update(graph, dimension, override, old -> old.withWindow(window));
  }

  /** Arrows follow a new name, and those whose input is gone are left to the game. */
  public static EntityStateGraphDefinition withInputs(
      EntityStateGraphDefinition graph,
      List<InputDefinition> inputs,
      UnaryOperator<@Nullable String> rename) {
    List<String> names = inputs.stream().map(InputDefinition::name).toList();
    return graph
        .withInputs(inputs)
        .withDimensions(
            graph.dimensions().stream()
                .map(
                    dimension ->
                        dimension.withOverrides(
                            dimension.overrides().stream()
                                .map(
                                    override -> {
                                      String press = rename.apply(override.press());
                                      return press == null || Names.indexOf(names, press) >= 0
                                          ? override.withPress(press)
                                          : override.withPress(null).withWindow(null);
                                    })
                                .toList()))
                .toList());
  }

  /** The graph with those of these inputs that it lacks. */
  static EntityStateGraphDefinition declaring(
      EntityStateGraphDefinition graph, List<InputDefinition> wanted) {
    Stream<InputDefinition> lacking =
        wanted.stream().filter(input -> Names.indexOf(inputs(graph), input.name()) < 0);
    return graph.withInputs(Stream.concat(graph.inputs().stream(), lacking).toList());
  }

  static void checkTarget(PolicyOverride override) {
    if (override.press() != null && Names.same(override.to(), PolicyOverride.ANY)) {
      throw new RefusedEditException("A press must lead to one tag, or to none.");
    }
  }
}
