package dev.segue.editor.graph.diagram;

import dev.segue.editor.ui.Durations;
import dev.segue.model.BlendMode;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.TransitionSource;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Timing in the few words that fit on an edge or in a frame's header. */
public final class PolicyText {
  /** The fields and choices whose own names are too long for an edge, or say too little. */
  private static final Map<Object, String> SHORTER =
      Map.of(
          PolicyField.EXIT_TIME, "exit at",
          PolicyField.CROSSFADE, "fade",
          PolicyField.OFFSET, "from",
          SyncMode.None, "no sync",
          SyncMode.Phase, "sync",
          SyncMode.Steps, "in step",
          BlendMode.Crossfade, "crossfade",
          BlendMode.Inertial, "inertial");

  private static final int LONGEST_CONDITION = 28;

  private PolicyText() {}

  /** Only what the override itself sets: {@code hold 0.50 s · fade 0.20 s}. */
  public static String of(PolicyOverride override) {
    TransitionPolicy policy = override.policy();
    TransitionSource source = override.source();
    if (source != null) {
      return imported(override, source.condition());
    }
    List<String> parts = timing(policy, false);
    if (policy.trigger() != null) {
      parts.add(0, policy.trigger().name());
    }
    if (override.press() != null) {
      parts.remove(String.valueOf(policy.trigger()));
      parts.add(
          0,
          "on " + override.press() + (override.window() == null ? "" : " in " + override.window()));
    }
    if (!override.when().isEmpty()) {
      parts.add(
          override.when().stream()
              .map(tag -> tag.substring(tag.indexOf('.') + 1))
              .collect(Collectors.joining(", ", "when ", "")));
    }
    return parts.isEmpty() ? "inherits" : String.join(" · ", parts);
  }

  /**
   * An import sets every field, so only those that differ from 0 are shown, after the engine's
   * condition.
   */
  private static String imported(PolicyOverride override, String condition) {
    TransitionPolicy policy = override.policy();
    TransitionPolicy shown =
        policy.withMinHold(
            Objects.equals(policy.minHold(), policy.crossfade()) ? null : policy.minHold());
    for (PolicyField<Double> field :
        List.of(PolicyField.MIN_HOLD, PolicyField.EXIT_TIME, PolicyField.OFFSET)) {
      shown = Objects.equals(field.get(shown), 0.0) ? field.with(shown, null) : shown;
    }
    String cut =
        condition.length() > LONGEST_CONDITION
            ? condition.substring(0, LONGEST_CONDITION - 1) + "…"
            : condition;
    return Stream.concat(
            Stream.of(cut).filter(text -> !text.isEmpty()), timing(shown, false).stream())
        .collect(Collectors.joining(" · "));
  }

  /** What applies where no override does: {@code OnChange · fade 0.20 s}. */
  public static String of(DimensionDefinition dimension) {
    TransitionPolicy fallback = TransitionPolicy.fallbackFor(dimension.name());
    TransitionPolicy whole = dimension.policy().orElse(fallback);
    List<String> parts = timing(dimension.policy().withCrossfade(whole.crossfade()), true);
    parts.add(0, String.valueOf(whole.trigger()));
    if (!dimension.cancelledBy().isEmpty()) {
      parts.add("cancelled by " + String.join(", ", dimension.cancelledBy()));
    }
    return String.join(" · ", parts);
  }

  private static List<String> timing(TransitionPolicy policy, boolean nameTheFade) {
    List<String> parts = new ArrayList<>();
    for (PolicyField.Role role : PolicyField.Role.values()) {
      for (PolicyField<?> field : PolicyField.having(role)) {
        Object value = field.get(policy);
        if (value != null && !field.equals(PolicyField.TRIGGER)) {
          parts.add(words(field, value, nameTheFade || !parts.isEmpty()));
        }
      }
    }
    return parts;
  }

  private static String words(PolicyField<?> field, Object value, boolean nameTheFade) {
    if (!(value instanceof Double number)) {
      return SHORTER.getOrDefault(value, value.toString());
    }
    if (number == 0 && field.role().compareTo(PolicyField.Role.HOLD) <= 0) {
      return "no " + field.noun();
    }
    String amount =
        field.unit() == PolicyField.Unit.SHARE ? percent(number) : Durations.seconds(number);
    return field.equals(PolicyField.CROSSFADE) && !nameTheFade
        ? amount
        : SHORTER.getOrDefault(field, field.noun()) + " " + amount;
  }

  private static String percent(double share) {
    return (Double.isFinite(share) ? Numbers.rounded(share * 100, 1) : "?") + " %";
  }
}
