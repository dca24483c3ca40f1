package dev.segue.tools.importing;

import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.ClipSettings;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.StateDefinition;
import dev.segue.model.StateDefinitionBuilder;
import dev.segue.model.text.Names;
import dev.segue.runtime.body.humanoid.NameWords;
import dev.segue.runtime.pose.Model;
import dev.segue.tools.importing.Wiring.Place;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds all that a model's clips allow, by their names. */
final class Wirings {
  private static final int MOST_TAGS = 1024;
  private static final int MOST_VARIANTS = 8;
  private static final double NEAR_END = 0.85;
  private static final String ENTERS = "enter|down|start|begin|in";
  private static final String LOOPS = "idle|loop";
  private static final String EXITS = "exit|end|stop|out|stand|get|up";

  /** Poses, copies with root motion, and other ways of standing and walking, which no action is. */
  private static final String NO_ACTION =
      "pose|tpose|bind|rm|aim|idle|walk|walking|run|running|jog|sprint|strafe|turn|swim|fall|falling";

  private static final String WHOLE_BODY =
      "dodge|roll|kick|jump|spin|spinning|dance|dancing|kneel|kneeling|sit|sitting|lie|driving|push|pick|pickup|death|die|slide|climb|crawl|flip";

  private final Model model;
  private final Map<ClipRole, String> cast;
  private final Set<String> looping;
  private final Set<String> travelling;
  private final List<Wiring> found = new ArrayList<>();
  private final UniqueNames stateNames;
  private final UniqueNames tags;

  private Wirings(Model model, List<ClipSettings> settings, Map<ClipRole, String> cast) {
    this.model = model;
    this.cast = cast;
    looping = new HashSet<>(model.clipNames());
    settings.stream()
        .filter(clip -> Boolean.FALSE.equals(clip.loop()))
        .forEach(clip -> looping.remove(clip.name()));
    travelling =
        settings.stream()
            .filter(clip -> Boolean.TRUE.equals(clip.rootMotion()))
            .map(ClipSettings::name)
            .collect(Collectors.toSet());
    stateNames = new UniqueNames(model.clipNames());
    List<String> reserved =
        new ArrayList<>(
            List.of(PolicyOverride.NONE, "Stand", SpaceProposal.MOVE, SpaceProposal.STRAFE));
    cast.keySet().forEach(role -> reserved.add(role.tag));
    tags = new UniqueNames(reserved);
  }

  static List<Wiring> of(Model model, List<ClipSettings> settings, double scale) {
    Map<ClipRole, String> cast = ClipRole.cast(model.clipNames());
    if (cast.keySet().stream().noneMatch(ClipRole::isLocomotion)) {
      UniqueNames tags = new UniqueNames(List.of(PolicyOverride.NONE));
      return model.clipNames().stream()
          .limit(MOST_TAGS)
          .map(
              clip ->
                  Wiring.ofClip(GraphProposal.ANY_CLIP, tags.take(tagIn(clip)), clip, Place.BASE))
          .toList();
    }
    Wirings wirings = new Wirings(model, settings, cast);
    cast.forEach((role, clip) -> wirings.found.add(wirings.ofRole(role, clip)));
    wirings.addSpaces(new SpaceProposal(model, scale, cast));
    wirings.addTriples();
    wirings.addFight();
    wirings.addActions();
    return List.copyOf(wirings.found);
  }

  private Wiring ofRole(ClipRole role, String clip) {
    Wiring plain =
        Wiring.ofClip(
            role.dimension,
            role.tag,
            clip,
            role.dimension.equals(GraphProposal.ACTION) ? Place.UPPER_BODY : Place.BASE);
    String air = cast.get(ClipRole.FALL);
    if (role == ClipRole.CROUCH_WALK) {
      List<String> gaits =
          Stream.of(ClipRole.WALK, ClipRole.RUN, ClipRole.SPRINT)
              .filter(cast::containsKey)
              .map(gait -> gait.tag)
              .toList();
      return plain.with(
          "Crouch walk",
          gaits.isEmpty()
              ? List.of(cast.containsKey(ClipRole.CROUCH_IDLE) ? SpaceProposal.MOVE : role.tag)
              : gaits);
    } else if (role == ClipRole.JUMP && air != null) {
      StateDefinition aloft = state("Air").clip(air).build();
      return Wiring.ofStates(
          role.dimension, role.tag, "chain", once("Take off", clip, aloft), aloft);
    } else if (role == ClipRole.FALL && cast.containsKey(ClipRole.JUMP)) {
      // The same state as the jump leads to, so that reporting the fall does not start it again.
      return Wiring.ofStates(
          role.dimension, role.tag, "clip", found.get(found.size() - 1).states().get(1));
    } else if (role == ClipRole.LAND) {
      return Wiring.ofStates(role.dimension, role.tag, "gives way", once("Landing", clip, null));
    }
    List<String> takes =
        role == ClipRole.HIT
            ? model.clipNames().stream()
                .filter(other -> ClipRole.of(other).equals(Optional.of(role)))
                .limit(MOST_VARIANTS)
                .toList()
            : takesOf(clip);
    if (takes.size() < 2 || (role.loops && role != ClipRole.IDLE)) {
      return plain;
    }
    StateDefinition varied =
        state(role == ClipRole.HIT ? "Flinch" : role.tag).variants(takes).loop(false).build();
    return Wiring.ofStates(
        role.dimension,
        role.tag,
        "variants",
        role.loops
            ? varied.withThen(
                FollowerDefinition.builder().state(varied.name()).exitTime(0.95).build())
            : varied);
  }

  private void addSpaces(SpaceProposal spaces) {
    spaces
        .line(ClipRole.IDLE, ClipRole.WALK, ClipRole.RUN, ClipRole.SPRINT)
        .ifPresent(
            line -> {
              found.add(ofSpace(SpaceProposal.MOVE, "blend by speed", line));
              spaces
                  .line(ClipRole.CROUCH_IDLE, ClipRole.CROUCH_WALK)
                  .map(this::ofCrouch)
                  .ifPresent(found::add);
            });
    spaces
        .plane(model.clipNames())
        .ifPresent(plane -> found.add(ofSpace(SpaceProposal.STRAFE, "blend by direction", plane)));
  }

  private Wiring ofSpace(String tag, String kind, BlendSpaceDefinition space) {
    return Wiring.ofStates(GraphProposal.LOCOMOTION, tag, kind, state(tag).blend(space).build());
  }

  private Wiring ofCrouch(BlendSpaceDefinition line) {
    StateDefinition state = state("Crouch move").blend(line).build();
    return Wiring.ofStates(GraphProposal.POSTURE, "Crouch", "blend by speed", state)
        .with("Crouch move", List.of(SpaceProposal.MOVE));
  }

  /** A posture that is entered, held and left. Leaving has a tag of its own, which gives way. */
  private void addTriples() {
    for (String loop : spare()) {
      List<String> stem = without(loop, LOOPS);
      Optional<String> enter = partner(stem, ENTERS);
      Optional<String> exit = partner(stem, EXITS);
      if (!stem.isEmpty()
          && !stem.equals(NameWords.of(loop))
          && enter.isPresent()
          && exit.isPresent()
          && spare().contains(loop)) {
        String title = String.join(" ", stem);
        String tag = tagFor(title.substring(0, 1).toUpperCase(Locale.ROOT) + title.substring(1));
        StateDefinition held = state(tag).clip(loop).loop(true).build();
        found.add(
            Wiring.ofStates(
                    GraphProposal.POSTURE,
                    tag,
                    "enter, loop and exit",
                    once(tag + " enter", enter.get(), held),
                    held)
                .and(
                    Wiring.ofStates(
                        GraphProposal.POSTURE,
                        tagFor(tag + " exit"),
                        "",
                        once(tag + " exit", exit.get(), null))));
      }
    }
  }

  private void addFight() {
    found.stream()
        .filter(wiring -> wiring.name().equals(ClipRole.ATTACK.tag))
        .findFirst()
        .ifPresent(this::addCombo);
    FightProposal.named("dodge|roll|evade|dash", spare())
        .ifPresent(
            clip -> {
              String tag = tagFor("Dodge");
              PolicyOverride arrow =
                  FightProposal.arrow(PolicyOverride.ANY, tag, FightProposal.DODGE);
              found.add(
                  Wiring.ofClip(GraphProposal.ACTION, tag, clip, Place.WHOLE_BODY)
                      .pressed(tag, "on dodge", List.of(arrow)));
            });
    FightProposal.named("block|blocking|guard", spare())
        .ifPresent(clip -> found.add(ofUpperBody(tagFor(FightProposal.BLOCK), clip)));
  }

  /** Numbered takes of an attack are the steps of a combo, not variants. */
  private void addCombo(Wiring attack) {
    int at = found.indexOf(attack);
    String first = attack.clips().get(0);
    Wiring combo = ofUpperBody(attack.name(), first);
    found.set(at, combo);
    for (String clip : FightProposal.comboAfter(first, spare())) {
      combo = combo.and(ofUpperBody(tagFor(attack.name() + (combo.tags().size() + 1)), clip));
    }
    found.add(at + 1, combo.pressed("Combo", "on attack", FightProposal.combo(combo.tags())));
  }

  private static Wiring ofUpperBody(String tag, String clip) {
    return Wiring.ofClip(GraphProposal.ACTION, tag, clip, Place.UPPER_BODY);
  }

  private void addActions() {
    for (String clip : spare()) {
      List<String> words = NameWords.of(clip);
      if (spare().contains(clip)
          && words.stream().noneMatch(word -> word.matches(NO_ACTION))
          && model.clip(clip).orElseThrow().length() > 0.1
          && found.size() < MOST_TAGS / 2) {
        List<String> takes = takesOf(clip).stream().filter(spare()::contains).toList();
        Place place =
            travelling.contains(clip) || words.stream().anyMatch(word -> word.matches(WHOLE_BODY))
                ? Place.WHOLE_BODY
                : Place.UPPER_BODY;
        String tag =
            tagFor(takes.size() > 1 ? clip.replaceFirst("[ _.-]*(\\d+|\\p{L})$", "") : clip);
        found.add(
            takes.size() > 1
                ? Wiring.ofStates(
                        GraphProposal.ACTION,
                        tag,
                        "variants",
                        state(tag)
                            .variants(takes)
                            .loop(looping.contains(clip) ? null : false)
                            .build())
                    .in(place)
                : Wiring.ofClip(GraphProposal.ACTION, tag, clip, place));
      }
    }
  }

  private Optional<String> partner(List<String> stem, String marks) {
    return spare().stream()
        .filter(clip -> without(clip, marks).equals(stem) && !NameWords.of(clip).equals(stem))
        .findFirst();
  }

  /** The clips whose names differ from this one's only in a last letter or number. */
  private List<String> takesOf(String clip) {
    return model.clipNames().stream()
        .filter(other -> stemOfTake(other).equals(stemOfTake(clip)))
        .limit(MOST_VARIANTS)
        .toList();
  }

  private static List<String> stemOfTake(String clip) {
    List<String> words = NameWords.of(clip);
    // L and R are sides, not takes.
    return words.size() > 1 && words.get(words.size() - 1).matches("\\d+|[a-h]")
        ? words.subList(0, words.size() - 1)
        : words;
  }

  private static List<String> without(String clip, String marks) {
    return NameWords.of(clip).stream().filter(word -> !word.matches(marks)).toList();
  }

  private List<String> spare() {
    Set<String> used =
        found.stream().flatMap(wiring -> wiring.clips().stream()).collect(Collectors.toSet());
    return model.clipNames().stream()
        .limit(MOST_TAGS / 2)
        .filter(clip -> !used.contains(clip))
        .toList();
  }

  /** A clip that plays once, and then leads to another state or gives way. */
  private StateDefinition once(String name, String clip, @Nullable StateDefinition next) {
    return state(name)
        .clip(clip)
        .loop(false)
        .then(
            FollowerDefinition.builder()
                .state(next == null ? null : next.name())
                .exitTime(NEAR_END)
                .crossfade(next == null ? null : 0.15)
                .build())
        .build();
  }

  private StateDefinitionBuilder state(String name) {
    return StateDefinition.builder()
        .name(stateNames.take(stateNames.isTaken(name) ? name + " state" : name));
  }

  private String tagFor(String clip) {
    return tags.take(tagIn(clip));
  }

  private static String tagIn(String clip) {
    String stem =
        clip.substring(clip.lastIndexOf('|') + 1).replaceAll("[.*\\p{Cntrl}]", " ").strip();
    return Names.same(stem, PolicyOverride.NONE) ? "Unnamed" : stem;
  }
}
