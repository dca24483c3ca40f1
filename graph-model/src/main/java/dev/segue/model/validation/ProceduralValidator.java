package dev.segue.model.validation;

import dev.segue.model.EffectChannel;
import dev.segue.model.EffectKind;
import dev.segue.model.KeyBinding;
import dev.segue.model.ProceduralCondition;
import dev.segue.model.ProceduralEffect;
import dev.segue.model.ProceduralRule;
import dev.segue.model.ProceduralValue;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.RuleTrigger;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.text.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks a rig policy's procedural part and its key map. Unlike archetypes share a policy, so a tag
 * or a clip that this one lacks is only a warning.
 */
record ProceduralValidator(
    RigPolicyDefinition policy,
    @Nullable GraphNames names,
    @Nullable ModelFacts model,
    Checks checks) {
  private static final int MOST = 1024;
  private static final double LARGEST = 1e6;
  private static final Pattern COLOR = Pattern.compile("\\s*#(\\p{XDigit}{2}){3,4}\\s*");

  void validate() {
    List<ProceduralValue> values = policy.procedural().values();
    List<ProceduralEffect> effects = policy.procedural().effects();
    List<ProceduralRule> rules = policy.procedural().rules();
    if (!checks.withinLimit("/procedural/values", values.size(), MOST, "values")
        || !checks.withinLimit("/procedural/effects", effects.size(), MOST, "effects")
        || !checks.withinLimit("/procedural/rules", rules.size(), MOST, "rules")) {
      return;
    }
    checks.distinctNames(valueNames(), i -> "/procedural/values/" + i + "/name", "value");
    checks.distinctNames(effectNames(), i -> "/procedural/effects/" + i + "/name", "effect");
    Set<String> played = new HashSet<>();
    rules.forEach(rule -> rule.play().forEach(name -> played.add(Names.key(name))));
    for (int i = 0; i < values.size(); i++) {
      checkValue("/procedural/values/" + i, values.get(i));
    }
    for (int i = 0; i < effects.size(); i++) {
      String at = "/procedural/effects/" + i;
      checkEffect(at, effects.get(i));
      if (!played.contains(Names.key(effects.get(i).name()))) {
        checks.warning(
            at,
            "No rule plays " + Names.quote(effects.get(i).name()) + ".",
            "Name it in a rule's \"play\", or remove it.");
      }
    }
    for (int i = 0; i < rules.size(); i++) {
      checkRule("/procedural/rules/" + i, rules.get(i));
    }
    for (int i = 0; i < policy.keyMap().size(); i++) {
      KeyBinding binding = policy.keyMap().get(i);
      checkTag("/keyMap/" + i + "/tag", binding.tag());
      checks.range(
          "/keyMap/" + i + "/speed", binding.speed(), 0, 1000, "Give m/s, from 0 to 1,000.");
    }
  }

  private void checkValue(String at, ProceduralValue value) {
    modest(at + "/initial", value.initial());
    modest(at + "/min", value.min());
    modest(at + "/max", value.max());
    if (value.min() >= value.max()) {
      checks.error(
          at,
          "The \"min\" of " + Names.quote(value.name()) + " is not below its \"max\".",
          "Change one of them.");
    }
  }

  private void checkEffect(String at, ProceduralEffect effect) {
    EffectKind kind = effect.kind();
    EffectChannel channel = effect.channelOrUsual();
    modest(at + "/amount", effect.amount());
    checks.range(at + "/frequency", effect.frequency(), 0, 1000, "Give hertz, from 0 to 1,000.");
    checks.share(at + "/phase", effect.phase());
    checks.range(
        at + "/duration",
        effect.duration(),
        0.001,
        Limits.SECONDS,
        "Give seconds, from 0.001 to 86,400.");
    checkColor(at + "/color", effect.color());
    for (int i = 0; i < effect.colors().size(); i++) {
      checkColor(at + "/colors/" + i, effect.colors().get(i));
    }
    for (int i = 0; i < effect.scales().size(); i++) {
      checks.range(
          at + "/scales/" + i,
          effect.scales().get(i),
          0,
          LARGEST,
          "Give a scale from 0 to 1,000,000.");
    }
    checkValueName(at + "/value", effect.value());
    if (kind == EffectKind.ValueOffset && effect.value() == null) {
      checks.error(at, "A ValueOffset has no \"value\" to follow.", "Name one.");
    } else if (kind == EffectKind.ColorSequence
        && (effect.colors().isEmpty() || !channel.isColor())) {
      checks.error(
          at,
          "A ColorSequence needs \"colors\", and the channel MaterialColor or UiColor.",
          "Give it both.");
    } else if (kind == EffectKind.ScaleSequence
        && (effect.scales().isEmpty() || channel != EffectChannel.Scale)) {
      checks.error(at, "A ScaleSequence needs \"scales\", and the channel Scale.", "Give it both.");
    }
    if (effect.targets().isEmpty() && channel != EffectChannel.MaterialColor && !kind.isCustom()) {
      checks.warning(
          at,
          Names.quote(effect.name()) + " has no targets, so it changes nothing.",
          "Add \"targets\".");
    }
  }

  private void checkRule(String at, ProceduralRule rule) {
    checks.seconds(at + "/blendIn", rule.blendIn());
    checks.seconds(at + "/blendOut", rule.blendOut());
    checks.seconds(at + "/cooldown", rule.cooldown());
    checkState(at + "/state", rule.state());
    checkCondition(at + "/when", rule.when());
    if (rule.on() == RuleTrigger.Condition && rule.state() != null) {
      checks.warning(
          at + "/state",
          "A rule's \"state\" has no effect without an event.",
          "Set \"on\" to StateEnter or StateExit, or move it into \"when\".");
    }
    List<String> effects = effectNames();
    for (int i = 0; i < rule.play().size(); i++) {
      String name = rule.play().get(i);
      int effect = Names.indexOf(effects, name);
      if (effect < 0) {
        checks.error(
            at + "/play/" + i,
            "There is no effect " + Names.quote(name) + ".",
            Names.suggest(name, effects));
      } else if (rule.on() != RuleTrigger.Condition
          && !policy.procedural().effects().get(effect).kind().isAction()) {
        checks.error(
            at + "/play/" + i,
            Names.quote(name) + " is a layer, and an event lasts no time.",
            "Play it from a rule whose \"when\" names the state.");
      }
    }
  }

  private void checkCondition(String at, ProceduralCondition condition) {
    checkTag(at + "/tag", condition.tag());
    checkState(at + "/state", condition.state());
    checkValueName(at + "/value", condition.value());
    Double min = condition.min();
    Double max = condition.max();
    checks.finite(at + "/above", condition.above());
    checks.finite(at + "/below", condition.below());
    checks.finite(at + "/min", min);
    checks.finite(at + "/max", max);
    boolean compares =
        Stream.of(condition.above(), condition.below(), min, max).anyMatch(Objects::nonNull);
    if (compares != (condition.value() != null)) {
      checks.error(
          at,
          "A test of a number needs both a \"value\" and a bound.",
          "Write it like {\"value\": \"health\", \"below\": 0.3}.");
    } else if (min != null && max != null && min > max) {
      checks.error(at, "This range ends before it starts.", "Swap \"min\" and \"max\".");
    }
    for (int i = 0; i < condition.and().size(); i++) {
      checkCondition(at + "/and/" + i, condition.and().get(i));
    }
    for (int i = 0; i < condition.or().size(); i++) {
      checkCondition(at + "/or/" + i, condition.or().get(i));
    }
    ProceduralCondition not = condition.not();
    if (not != null) {
      checkCondition(at + "/not", not);
    }
  }

  private void checkTag(String at, @Nullable String tag) {
    if (tag != null && names != null && names.find(tag).isEmpty()) {
      GraphNames.Refusal refusal = names.explain(tag);
      checks.warning(at, refusal.message(), refusal.remedy());
    }
  }

  private void checkState(String at, @Nullable String state) {
    if (state != null && model != null && Names.indexOf(model.clipNames(), state) < 0) {
      checks.warning(
          at,
          "The model has no clip " + Names.quote(state) + ".",
          Names.suggest(state, model.clipNames()));
    }
  }

  private void checkValueName(String at, @Nullable String value) {
    if (value != null && Names.indexOf(valueNames(), value) < 0) {
      checks.warning(
          at,
          Names.quote(value) + " is not among the \"values\".",
          Names.closest(value, valueNames())
              .map(near -> "Did you mean " + Names.quote(near) + "?")
              .orElse("Add it, to give it a range and a first value."));
    }
  }

  private void checkColor(String at, String color) {
    if (!COLOR.matcher(color).matches()) {
      checks.error(at, Names.quote(color) + " is not a colour.", "Write it like \"#ff8040\".");
    }
  }

  private void modest(String at, double number) {
    checks.range(at, number, -LARGEST, LARGEST, "Give a number within ±1,000,000.");
  }

  private List<String> valueNames() {
    return policy.procedural().values().stream().map(ProceduralValue::name).toList();
  }

  private List<String> effectNames() {
    return policy.procedural().effects().stream().map(ProceduralEffect::name).toList();
  }
}
