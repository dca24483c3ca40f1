package dev.segue.editor.graph.diagram;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Timing in the few words that fit on an edge or in a frame's header. */
public final class PolicyText {
  private PolicyText() {}

  /** Only what the override itself sets: {@code hold 0.50 s · fade 0.20 s}. */
  public static String of(PolicyOverride override) {
    TransitionPolicy policy = override.policy();
    List<String> parts = timing(policy, false);
    if (policy.trigger() != null) {
      parts.add(0, policy.trigger().name());
    }
    if (!override.when().isEmpty()) {
      parts.add(
          override.when().stream()
              .map(tag -> tag.substring(tag.indexOf('.') + 1))
              .collect(Collectors.joining(", ", "when ", "")));
    }
    return parts.isEmpty() ? "inherits" : String.join(" · ", parts);
  }

  /** What applies where no override does: {@code OnChange · fade 0.20 s}. */
  public static String of(DimensionDefinition dimension) {
    TransitionPolicy fallback = TransitionPolicy.fallbackFor(dimension.name());
    TransitionPolicy whole = dimension.policy().orElse(fallback);
    List<String> parts = timing(dimension.policy().withCrossfade(whole.crossfade()), true);
    parts.add(0, String.valueOf(whole.trigger()));
    return String.join(" · ", parts);
  }

  /** Two decimals, or three where the third matters. */
  public static String seconds(double value) {
    boolean fine = Math.round(value * 1000) % 10 != 0;
    return String.format(Locale.ROOT, fine ? "%.3f s" : "%.2f s", value);
  }

  private static List<String> timing(TransitionPolicy policy, boolean nameTheFade) {
    List<String> parts = new ArrayList<>();
    if (policy.exitTime() != null) {
      parts.add(policy.exitTime() == 0 ? "no exit time" : "exit at " + percent(policy.exitTime()));
    }
    if (policy.minHold() != null) {
      parts.add(policy.minHold() == 0 ? "no hold" : "hold " + seconds(policy.minHold()));
    }
    if (policy.crossfade() != null) {
      parts.add((nameTheFade || !parts.isEmpty() ? "fade " : "") + seconds(policy.crossfade()));
    }
    if (policy.curve() != null) {
      parts.add(policy.curve().name());
    }
    if (policy.offset() != null) {
      parts.add("from " + percent(policy.offset()));
    }
    if (policy.sync() != null) {
      parts.add(
          switch (policy.sync()) {
            case None -> "no sync";
            case Phase -> "sync";
            case Steps -> "in step";
          });
    }
    if (policy.blend() != null) {
      parts.add(policy.blend().name().toLowerCase(Locale.ROOT));
    }
    return parts;
  }

  private static String percent(double share) {
    return (Double.isFinite(share) ? Numbers.rounded(share * 100, 1) : "?") + " %";
  }
}
