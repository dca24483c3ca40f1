package dev.segue.tools.quality;

import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/**
 * What a search over some changes came to.
 *
 * @param suggestions the greatest gain first
 * @param transitions how many it looked at, improved or not
 * @param slideBefore their total, in millimetres
 * @param changesLeft how many changes it did not reach, because it was stopped
 */
public record Tuning(
    List<Suggestion> suggestions, int transitions, double slideBefore, int changesLeft) {
  public double slideAfter() {
    return slideBefore - suggestions.stream().mapToDouble(Suggestion::gain).sum();
  }

  /** Like "Foot slide over 50 transitions: 6,270 → 4,200 mm (−33 %)." */
  public String summary() {
    return describeSlide()
        + (changesLeft == 0
            ? ""
            : " Stopped early, with "
                + Numbers.count(changesLeft, "less likely change")
                + " left.");
  }

  private String describeSlide() {
    if (suggestions.isEmpty()) {
      return "Foot slide over "
          + Numbers.count(transitions, "transition")
          + ": "
          + Measurement.millimetres(slideBefore)
          + ".";
    }
    List<Suggestion.Part> parts =
        suggestions.stream().flatMap(each -> each.parts().stream()).toList();
    return String.format(
        Locale.ROOT,
        "Foot slide over %s: %,.0f → %,.0f mm%s. Noticeable among the %,d retimed: %,d → %,d.",
        Numbers.count(transitions, "transition"),
        slideBefore,
        slideAfter(),
        slideBefore < 1 || Math.abs(slideAfter() / slideBefore - 1) < 0.005
            ? ""
            : String.format(Locale.ROOT, " (%+.0f %%)", 100 * (slideAfter() / slideBefore - 1))
                .replace('-', '−'),
        parts.size(),
        noticed(parts, Suggestion.Part::before),
        noticed(parts, Suggestion.Part::after));
  }

  private static long noticed(
      List<Suggestion.Part> parts, Function<Suggestion.Part, Rating> rating) {
    return parts.stream()
        .filter(part -> rating.apply(part).mean().severity() >= Fault.NOTICED)
        .count();
  }

  /** The assets with every suggestion. */
  public ArchetypeAssets applyTo(CompiledArchetype archetype) {
    ArchetypeAssets assets = archetype.assets();
    for (Suggestion suggestion : suggestions) {
      assets = suggestion.applyTo(assets, archetype.controller());
    }
    return assets;
  }
}
