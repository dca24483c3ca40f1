package dev.segue.tools.engine.unity;

import dev.segue.model.ValueDefinition;
import dev.segue.model.problem.BadInputException;
import dev.segue.tools.engine.source.EngineGraph;
import dev.segue.tools.engine.source.EngineGraph.Layer;
import dev.segue.tools.engine.source.EngineGraph.Mixing;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.unity.UnityFile.Item;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a controller's layers and parameters, through any override controllers that stand over it.
 */
public final class UnityReader {
  private static final String CONTROLLER = "AnimatorController";
  private static final String OVERRIDE = "AnimatorOverrideController";

  /** By a parameter's type. A trigger is no number. */
  private static final Map<String, String> DEFAULTS =
      Map.of("1", "m_DefaultFloat", "3", "m_DefaultInt", "4", "m_DefaultBool");

  private UnityReader() {}

  public static EngineGraph read(Path path, Map<Path, byte[]> pending) {
    Ledger ledger = new Ledger();
    UnityProject project = new UnityProject(path, pending, ledger);
    UnityClips clips = new UnityClips(project, ledger);
    UnityFile file = project.read(path);
    Item controller =
        file.first(OVERRIDE)
            .or(() -> file.first(CONTROLLER))
            .orElseThrow(
                () ->
                    new BadInputException(
                        path,
                        0,
                        "This file has no Animator Controller, or is cut short before it.",
                        UnityFile.RESTORE));
    project.index();
    for (int depth = 0; !controller.type().equals(CONTROLLER); depth++) {
      project.folder().visit(file.text(), depth);
      clips.override(controller);
      controller =
          project
              .item(controller.get("m_Controller"))
              .orElseThrow(
                  () ->
                      new BadInputException(
                          path,
                          0,
                          "The controller that this one overrides is not in its project.",
                          "Import it where it lies in the Assets folder, with the .meta files."));
    }
    UnityMotions motions = new UnityMotions(project, clips, ledger);
    List<Layer> layers = new ArrayList<>();
    for (UnityValue layer : controller.get("m_AnimatorLayers").items()) {
      String name = layer.get("m_Name").text();
      if (!layer.get("m_DefaultWeight").isPresent()) {
        throw layer.refusal("The file is cut short: this layer has no m_DefaultWeight.");
      }
      if (layer.get("m_SyncedLayerIndex").number(-1) >= 0) {
        ledger.lose(name, "A synced layer has no timing of its own, and is left out.");
      } else if (layer.get("m_StateMachine").isNull()) {
        ledger.lose(name, "This layer has no state machine.");
      } else {
        layers.add(
            new UnityLayer(project, motions, ledger)
                .flatten(
                    name,
                    mixingOf(layer, layers.isEmpty(), project, ledger),
                    project.local(layer.get("m_StateMachine"))));
      }
    }
    List<ValueDefinition> values = new ArrayList<>();
    for (UnityValue parameter : controller.get("m_AnimatorParameters").items()) {
      String name = parameter.get("m_Name").text();
      String field = DEFAULTS.get(parameter.get("m_Type").text());
      if (field != null && !name.isBlank()) {
        values.add(
            ValueDefinition.builder().name(name).initial(parameter.get(field).number(0)).build());
      }
    }
    return new EngineGraph(layers, values, null, ledger);
  }

  private static Mixing mixingOf(
      UnityValue layer, boolean isFirst, UnityProject project, Ledger ledger) {
    String name = layer.get("m_Name").text();
    Optional<Item> mask = project.item(layer.get("m_Mask"));
    if (!layer.get("m_Mask").isNull() && (isFirst || mask.isEmpty())) {
      ledger.lose(
          name,
          isFirst
              ? "The first layer's mask is left out."
              : "This layer's mask is not in the project, so it moves every joint.");
    }
    if (isFirst) {
      return Mixing.WHOLE;
    }
    double weight = layer.get("m_DefaultWeight").number(1);
    if (weight <= 0) {
      ledger.nearly(
          name,
          "This layer's weight is 0 until the game raises it. Here it is 1, and the layer plays while it has a tag.");
    }
    return new Mixing(
        Math.max(0, Math.min(1, weight)),
        layer.get("m_BlendingMode").flag(),
        mask.map(AvatarMask::new).orElse(null));
  }
}
