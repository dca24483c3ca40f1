package dev.segue.editor.assets.states;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetKind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The graph's values. States and traces follow a new name. */
final class GraphValueSection extends ListSection<ValueDefinition> {
  private final Workbench workbench;

  GraphValueSection(Workbench workbench) {
    super("Values", "value", "/values", ValueDefinition.DEFAULT);
    this.workbench = workbench;
    FieldKind<@Nullable Double> bound = FieldKind.optionalNumber("auto");
    table()
        .column("Name", 160, ValueDefinition::name, ValueDefinition::withName, Fields::text)
        .column(
            "At first", 70, ValueDefinition::initial, ValueDefinition::withInitial, Fields::number)
        .column(
            "Half-life",
            120,
            ValueDefinition::halfLife,
            ValueDefinition::withHalfLife,
            FieldKind.duration(workbench.replay()::rate))
        .column("Least", 70, ValueDefinition::min, ValueDefinition::withMin, bound)
        .column("Most", 70, ValueDefinition::max, ValueDefinition::withMax, bound)
        .adds(() -> ValueDefinition.DEFAULT.withName(Choices.unused("value", names(items()))))
        .hint(
            "A value is a number that the game reports, such as speed. States blend by it, or take their speed from it.");
    getChildren()
        .add(
            help(
                "In each half-life a value moves half of the way to the game's number. Least and Most only size its slider."));
  }

  @Override
  protected List<ValueDefinition> items() {
    return workbench.archetype().graph().values();
  }

  @Override
  protected void setItems(String step, List<ValueDefinition> values) {
    workbench.edit(
        step,
        workspace -> {
          Workspace edited =
              workbench.editOf(AssetKind.GRAPH, graph -> graph.withValues(values)).apply(workspace);
          return Rename.between(names(items()), names(values), "value")
              .map(rename -> renamed(edited, rename))
              .orElse(edited);
        });
  }

  private Workspace renamed(Workspace workspace, Rename rename) {
    Workspace result = workspace;
    for (ArchetypeAssets user :
        workspace.archetypesUsing(workbench.archetype().assets().graph().path())) {
      if (user.has(user.animation())) {
        result =
            result.edit(
                AssetKind.ANIMATION,
                user.animation().path(),
                profile ->
                    profile.withStates(
                        profile.states().stream().map(state -> renamed(state, rename)).toList()));
      }
    }
    return rename.inTraces(
        result,
        row -> {
          Map<String, Double> values = new LinkedHashMap<>();
          row.values().forEach((key, value) -> values.put(rename.applyToName(key), value));
          return row.withValues(values);
        });
  }

  private static StateDefinition renamed(StateDefinition state, Rename rename) {
    BlendSpaceDefinition blend = state.blend();
    return state
        .withSpeedBy(rename.apply(state.speedBy()))
        .withBlend(blend == null ? null : blend.withBy(rename.applyToAll(blend.by())));
  }

  private static List<String> names(List<ValueDefinition> values) {
    return values.stream().map(ValueDefinition::name).toList();
  }
}
