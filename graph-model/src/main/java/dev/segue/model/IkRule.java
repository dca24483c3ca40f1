package dev.segue.model;

import dev.segue.model.json.Required;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Generates IK constraints for any skeleton that has the limbs.
 *
 * @param goal what it moves
 * @param weight from 0 to 1
 * @param blend seconds that it takes to come and go
 * @param when it works only while one of these tags is set; empty is always
 * @param unless it rests while any of these tags is set
 * @param joints the feet, the hand or the head; empty finds them by their names
 * @param socket the target of a hand, where the game gives none
 * @param target else x, y and z of the target, in metres in the character's own space
 * @param maxStep the most that a foot is raised or lowered, in metres
 * @param maxAngle the most that the head turns or a foot tilts, in degrees
 * @param unknownFields fields that this version does not know, kept so that saving loses nothing
 */
@Definition
public record IkRule(
    @Required IkGoal goal,
    double weight,
    double blend,
    List<String> when,
    List<String> unless,
    List<String> joints,
    @Nullable String socket,
    List<Double> target,
    double maxStep,
    double maxAngle,
    Map<String, RawJson> unknownFields)
    implements IkRuleBuilder.With {
  /** Every field at its default. */
  public static final IkRule DEFAULT =
      new IkRule(
          IkGoal.Feet, 1, 0.2, List.of(), List.of(), List.of(), null, List.of(), 0.5, 70, Map.of());

  /** Copies the collections. Use {@link #builder()}: later versions add components. */
  public IkRule {
    when = List.copyOf(when);
    unless = List.copyOf(unless);
    joints = List.copyOf(joints);
    target = List.copyOf(target);
    unknownFields = OrderedMaps.copyOf(unknownFields);
  }

  /** Starts from {@link #DEFAULT}. */
  public static IkRuleBuilder builder() {
    return DEFAULT.with();
  }
}
