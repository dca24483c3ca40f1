package dev.segue.editor.assets.states;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.PressEdits;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.InputDefinition;
import dev.segue.model.KeyBinding;
import dev.segue.model.asset.AssetKind;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The graph's inputs. Arrows, keys and traces follow a new name. */
final class InputSection extends ListSection<InputDefinition> {
  private final Workbench workbench;

  InputSection(Workbench workbench) {
    super("Inputs", "input", "/inputs", InputDefinition.DEFAULT);
    this.workbench = workbench;
    table()
        .column("Name", 160, InputDefinition::name, InputDefinition::withName, Fields::text)
        .column(
            "Buffer",
            140,
            InputDefinition::buffer,
            InputDefinition::withBuffer,
            FieldKind.duration(workbench.replay()::rate))
        .adds(() -> InputDefinition.DEFAULT.withName(Choices.unused("input", names(items()))))
        .hint(
            "An input is something that the player taps. Select an arrow in the graph, and set On press.");
    getChildren().add(help("A press that comes early waits for as long as its buffer."));
  }

  @Override
  protected List<InputDefinition> items() {
    return workbench.archetype().graph().inputs();
  }

  @Override
  protected void setItems(String step, List<InputDefinition> inputs) {
    workbench.edit(
        step,
        workspace -> {
          Optional<Rename> rename = Rename.between(names(items()), names(inputs), "input");
          UnaryOperator<@Nullable String> follow =
              rename.isEmpty() ? name -> name : rename.get()::apply;
          Workspace edited =
              workbench
                  .editOf(AssetKind.GRAPH, graph -> PressEdits.withInputs(graph, inputs, follow))
                  .apply(workspace);
          return rename.map(change -> renamed(edited, change)).orElse(edited);
        });
  }

  private Workspace renamed(Workspace workspace, Rename rename) {
    List<KeyBinding> keyMap =
        workbench.archetype().assets().rigPolicy().value().keyMap().stream()
            .map(line -> line.withPress(rename.apply(line.press())))
            .toList();
    Workspace keyed =
        keyMap.isEmpty()
            ? workspace
            : workbench
                .editOf(AssetKind.RIG_POLICY, policy -> policy.withKeyMap(keyMap))
                .apply(workspace);
    return rename.inTraces(keyed, row -> row.withPress(rename.applyToAll(row.press())));
  }

  private static List<String> names(List<InputDefinition> inputs) {
    return inputs.stream().map(InputDefinition::name).toList();
  }
}
