package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plays layers while a condition holds, and starts actions when it begins to or on a state event.
 *
 * @param play the names of effects
 * @param on what starts them
 * @param state the clip whose event starts them; null is any
 * @param when what must hold
 * @param priority a higher one writes later, and its running action is not restarted by a lower one
 * @param blendIn seconds for the weight to rise from 0 to 1
 * @param blendOut seconds for it to fall again, after a layer stops or before an action ends
 * @param cooldown seconds after a start in which this rule starts nothing
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record ProceduralRule(
    @Required List<String> play,
    RuleTrigger on,
    @Nullable String state,
    ProceduralCondition when,
    int priority,
    double blendIn,
    double blendOut,
    double cooldown,
    Map<String, RawJson> unknownFields)
    implements ProceduralRuleBuilder.With {
  /** Every field at its default. */
  public static final ProceduralRule DEFAULT =
      new ProceduralRule(
          List.of(),
          RuleTrigger.Condition,
          null,
          ProceduralCondition.DEFAULT,
          0,
          0,
          0,
          0,
          Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public ProceduralRule {
    play = List.copyOf(play);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static ProceduralRuleBuilder builder() {
    return DEFAULT.with();
  }
}
