package dev.segue.tools.importing;

import dev.segue.model.text.Names;
import dev.segue.runtime.body.humanoid.NameWords;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** A use that a clip's name suggests, with the tags that should play it. */
enum ClipRole {
  IDLE("Locomotion", "Idle", true, "idle|idling|stand|standing|survey|breathe|breathing|wait"),
  WALK("Locomotion", "Walk", true, "walk|walking"),
  RUN("Locomotion", "Run", true, "run|running|jog|jogging|gallop|trot"),
  SPRINT("Locomotion", "Sprint", true, "sprint|sprinting"),
  JUMP("Locomotion", "Jump", false, "jump|jumping start|up|takeoff|begin", "jump|jumping"),
  FALL("Locomotion", "Fall", true, "fall|falling|airborne", "fall|falling|jump idle|loop|air"),
  LAND("Locomotion", "Land", false, "land|landing", "jump|fall|falling land|landing|end"),
  CROUCH_IDLE(
      "Posture", "Crouch", true, "crouch|crouching|crouched idle", "crouch|crouching|crouched"),
  CROUCH_WALK(
      "Posture",
      "Crouch",
      true,
      "crouch|crouching|crouched walk|walking|fwd|forward",
      "sneak|sneaking"),
  HIT("Reaction", "Hit", false, "hit|hurt|flinch|damage|damaged|gethit|impact"),
  STAGGER("Reaction", "Stagger", false, "stagger|stumble|knockback"),
  DEATH("Reaction", "Dead", false, "death|die|dying|dead"),
  ATTACK("Action", "Attack", false, "attack|slash|punch|bite"),
  WAVE("Action", "Wave", false, "wave|waving");

  /** Words that say nothing of what a clip is for. */
  private static final Pattern FILLER =
      Pattern.compile("\\d+|\\p{L}|loop|cycle|anim|animation|fwd|forward|in|place|react|reaction");

  /** Words that make a clip a variant, or another action altogether. */
  private static final Pattern OTHER_USE =
      Pattern.compile(
          "back|backward|backwards|bwd|left|right|strafe|turn|start|stop|end|to|up|down|enter|exit|pose"
              + "|block|sit|sitting|lie|swim|swimming|crouch|crouching|crouched|jump|fall|falling|land|landing|attack|hit|death"
              + "|walk|walking|run|running");

  final String dimension;
  final String tag;
  final boolean loops;

  /** The ways to name it. Each is a list of words that must all be there, with their synonyms. */
  private final String spellings;

  ClipRole(String dimension, String tag, boolean loops, String... spellings) {
    this.dimension = dimension;
    this.tag = tag;
    this.loops = loops;
    this.spellings = String.join(",", spellings);
  }

  /** For each role, the clip whose name says it with the least else; the first of equals. */
  static Map<ClipRole, String> cast(List<String> clips) {
    Map<ClipRole, String> cast = new EnumMap<>(ClipRole.class);
    // The more particular go first, so that "Jump_Loop" is the fall before it can be the jump.
    Set<ClipRole> order = new LinkedHashSet<>(List.of(CROUCH_WALK, FALL));
    order.addAll(List.of(values()));
    for (ClipRole role : order) {
      clips.stream()
          .filter(clip -> !cast.containsValue(clip) && role.misfit(clip) < Integer.MAX_VALUE)
          .min(Comparator.comparingInt(role::misfit))
          .ifPresent(clip -> cast.put(role, clip));
    }
    return cast;
  }

  /** The role that a name fits best, even if another clip has been given it. */
  static Optional<ClipRole> of(String clip) {
    return cast(List.of(clip)).keySet().stream().findFirst();
  }

  boolean isLocomotion() {
    return dimension.equals(GraphProposal.LOCOMOTION);
  }

  private int misfit(String clip) {
    List<String> all = NameWords.of(clip);
    int best = Integer.MAX_VALUE;
    for (String spelling : spellings.split(",", -1)) {
      List<String> needed = List.of(spelling.split(" ", -1));
      List<String> others =
          all.stream().filter(word -> needed.stream().noneMatch(word::matches)).toList();
      if (needed.stream()
              .allMatch(synonyms -> all.stream().anyMatch(word -> word.matches(synonyms)))
          && others.stream().noneMatch(OTHER_USE.asMatchPredicate())) {
        int extra = (int) others.stream().filter(FILLER.asMatchPredicate().negate()).count();
        // Of two that fit alike, "Idle" beats "Survey", and "Attack" beats "Punch".
        best = Math.min(best, 2 * extra + (all.contains(Names.key(tag)) ? 0 : 3));
      }
    }
    return best;
  }
}
