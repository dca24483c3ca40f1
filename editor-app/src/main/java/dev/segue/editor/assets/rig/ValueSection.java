package dev.segue.editor.assets.rig;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.ui.Fields;
import dev.segue.model.ProceduralDefinition;
import dev.segue.model.ProceduralEffect;
import dev.segue.model.ProceduralRule;
import dev.segue.model.ProceduralValue;
import java.util.List;
import java.util.function.UnaryOperator;

/** The numbers that the game reports. Effects and rules follow a new name. */
final class ValueSection extends ListSection<ProceduralValue> {
  private final Policy policy;

  ValueSection(Policy policy) {
    super("Values", "value", "/procedural/values", ProceduralValue.DEFAULT);
    this.policy = policy;
    table()
        .column("Name", 200, ProceduralValue::name, ProceduralValue::withName, Fields::text)
        .column(
            "At first", 80, ProceduralValue::initial, ProceduralValue::withInitial, Fields::number)
        .column("Least", 80, ProceduralValue::min, ProceduralValue::withMin, Fields::number)
        .column("Most", 80, ProceduralValue::max, ProceduralValue::withMax, Fields::number)
        .adds(() -> ProceduralValue.DEFAULT.withName(Choices.unused("value", policy.valueNames())))
        .hint(
            "A value is a number that the game reports, such as health. Each gets a slider under Drive.");
  }

  @Override
  protected List<ProceduralValue> items() {
    return policy.procedural().values();
  }

  @Override
  protected void setItems(String step, List<ProceduralValue> values) {
    policy.editProcedural(
        step,
        old ->
            Rename.between(
                    policy.valueNames(),
                    values.stream().map(ProceduralValue::name).toList(),
                    "value")
                .map(rename -> renamed(old, rename))
                .orElse(old)
                .withValues(values));
  }

  private static ProceduralDefinition renamed(ProceduralDefinition old, Rename rename) {
    UnaryOperator<ProceduralEffect> inEffect =
        effect -> effect.withValue(rename.apply(effect.value()));
    UnaryOperator<ProceduralRule> inRule =
        rule -> Rename.inConditions(rule, part -> part.withValue(rename.apply(part.value())));
    return old.withEffects(old.effects().stream().map(inEffect).toList())
        .withRules(old.rules().stream().map(inRule).toList());
  }
}
