package dev.segue.editor.assets.rig;

import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.NamesField;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.TypedField;
import dev.segue.model.ProceduralRule;
import dev.segue.model.RuleTrigger;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.ClipSpec;
import java.util.List;
import java.util.Optional;

/** What starts the effects. */
final class RuleSection extends ListSection<ProceduralRule> {
  private final Policy policy;
  private final Form form = new Form(2);
  private final Field<?> state;

  RuleSection(Policy policy) {
    super("Rules", "rule", "/procedural/rules", ProceduralRule.DEFAULT);
    this.policy = policy;
    table()
        .column(
            "Plays",
            170,
            ProceduralRule::play,
            ProceduralRule::withPlay,
            NamesField.of(policy::effectNames, "nothing"))
        .column(
            "On",
            110,
            ProceduralRule::on,
            (rule, on) ->
                rule.withOn(on).withState(on == RuleTrigger.Condition ? null : rule.state()),
            FieldKind.oneOf(RuleTrigger.class))
        .column(
            "When",
            220,
            ProceduralRule::when,
            ProceduralRule::withWhen,
            (read, write) ->
                new TypedField<>(read, write, ConditionText::format, ConditionText::parse)
                    .prompt("always"))
        .column(
            "Priority", 64, ProceduralRule::priority, ProceduralRule::withPriority, Fields::integer)
        .adds(this::fresh)
        .hint("A rule starts effects from tags, state events and values.");
    state =
        field(ProceduralRule::state, ProceduralRule::withState, FieldKind.oneOf(this::clips, "any"))
            .id("rule-state");
    FieldKind<Double> duration = FieldKind.duration(policy.workbench().replay()::rate);
    form.row("State", "The clip whose event starts the effects.", state)
        .row(
            "Cooldown",
            "After a start, the rule starts nothing for this long.",
            field(ProceduralRule::cooldown, ProceduralRule::withCooldown, duration)
                .id("rule-cooldown"))
        .row("Blend in", field(ProceduralRule::blendIn, ProceduralRule::withBlendIn, duration))
        .row("Blend out", field(ProceduralRule::blendOut, ProceduralRule::withBlendOut, duration));
    getChildren()
        .addAll(
            form,
            help(
                "Write a condition like: Run and not (health < 0.3 or speed in 2 to 4 or playing Hit)"));
  }

  @Override
  protected List<ProceduralRule> items() {
    return policy.procedural().rules();
  }

  @Override
  protected void setItems(String step, List<ProceduralRule> rules) {
    policy.editProcedural(step, old -> old.withRules(rules));
  }

  @Override
  protected void showDetails(Optional<ProceduralRule> rule) {
    form.refresh();
    Controls.show(form, rule.isPresent());
    state.setDisable(selected().on() == RuleTrigger.Condition);
  }

  private List<String> clips() {
    return policy.workbench().replay().archetype().controller().clips().stream()
        .map(ClipSpec::name)
        .toList();
  }

  /** For the first effect that nothing plays yet. */
  private ProceduralRule fresh() {
    return ProceduralRule.DEFAULT.withPlay(
        policy.effectNames().stream()
            .filter(
                name -> items().stream().noneMatch(rule -> Names.indexOf(rule.play(), name) >= 0))
            .limit(1)
            .toList());
  }
}
