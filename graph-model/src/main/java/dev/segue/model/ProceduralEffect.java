package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A continuous layer or a timed action: a signal over time, written to one channel of some targets.
 *
 * @param name by which rules play it
 * @param kind its signal
 * @param channel what it changes; null is {@link EffectKind#usualChannel()}
 * @param targets joints or body parts, material ids, nodes, overlays or elements of a HUD; for a
 *     material colour, empty is every material
 * @param axis the direction of a position or a joint's rotation
 * @param amount at full signal: degrees, metres, a HUD's pixels, or the share that a scale grows by
 * @param color what a colour channel blends to, as #rrggbb or #rrggbbaa
 * @param active whether an activation shows its targets or hides them
 * @param frequency in hertz, of an oscillation, a drift or a sequence
 * @param phase the share of a cycle at which it starts
 * @param duration of an action, in seconds
 * @param value a reported number that multiplies the signal
 * @param colors the steps of a colour sequence
 * @param scales the steps of a scale sequence
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record ProceduralEffect(
    @Required String name,
    @Required EffectKind kind,
    @Nullable EffectChannel channel,
    List<String> targets,
    EffectAxis axis,
    double amount,
    String color,
    boolean active,
    double frequency,
    double phase,
    double duration,
    @Nullable String value,
    List<String> colors,
    List<Double> scales,
    Map<String, RawJson> unknownFields)
    implements ProceduralEffectBuilder.With {
  /** Every field at its default. */
  public static final ProceduralEffect DEFAULT =
      new ProceduralEffect(
          "",
          EffectKind.Oscillation,
          null,
          List.of(),
          EffectAxis.X,
          1,
          "#ffffff",
          true,
          1,
          0,
          0.4,
          null,
          List.of(),
          List.of(),
          Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public ProceduralEffect {
    targets = List.copyOf(targets);
    colors = List.copyOf(colors);
    scales = List.copyOf(scales);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static ProceduralEffectBuilder builder() {
    return DEFAULT.with();
  }

  /** Its own channel, or else the usual one of its kind. */
  public EffectChannel channelOrUsual() {
    return channel != null ? channel : kind.usualChannel();
  }
}
