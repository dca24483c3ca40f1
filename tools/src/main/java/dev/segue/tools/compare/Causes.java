package dev.segue.tools.compare;

import dev.segue.model.policy.PolicyField;
import dev.segue.model.policy.PolicyField.Role;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.controller.Decision;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.TagSets;
import dev.segue.tools.replay.Change;
import dev.segue.tools.replay.LayerTimeline;
import dev.segue.tools.replay.Press;
import dev.segue.tools.replay.ReplayEvent;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Says why two runs of one trace differ, from the decisions that each made. */
public final class Causes {
  /** How far along a layer's changes the same change is looked for in the other run. */
  private static final int NEAR_FRAMES = 1200;

  /** One layer of one of the runs. */
  private record Side(boolean isAfter, TagSchema schema, LayerTimeline layer) {
    String name(Decision decision) {
      int dimension = decision.dimension();
      return dimension == TagSchema.NONE
          ? "the first frame"
          : TagSets.name(schema, dimension, decision.from())
              + " → "
              + TagSets.name(schema, dimension, decision.to());
    }

    Optional<Change> changeAt(int frame) {
      return layer.changeBefore(frame).filter(change -> change.frame() == frame);
    }

    /** The changes at or before a frame, latest first. */
    Stream<Change> changesBack(int frame) {
      return Stream.iterate(
              layer.changeBefore(frame),
              Optional::isPresent,
              change -> layer.changeBefore(change.orElseThrow().frame() - 1))
          .map(Optional::orElseThrow);
    }

    /** The change of this name that is nearest to a frame. */
    Optional<Change> nearest(String name, int frame) {
      return changesBack(frame + NEAR_FRAMES)
          .takeWhile(change -> change.frame() >= frame - NEAR_FRAMES)
          .filter(change -> Names.same(name(change.decision()), name))
          .min(Comparator.comparingInt(change -> Math.abs(change.frame() - frame)));
    }
  }

  private final Timeline before;
  private final Timeline after;

  public Causes(Timeline before, Timeline after) {
    this.before = before;
    this.after = after;
  }

  /** Such as "Walk enters 6 frames later: the hold of Stand → Crouch went from 0.3 to 0.4 s". */
  public String explain(Difference difference) {
    return difference.summary() + causeOf(difference).map(cause -> ": " + cause).orElse("");
  }

  /** The part after the colon, where it is known. */
  public Optional<String> causeOf(Difference difference) {
    ReplayEvent event = difference.first();
    int id = event.layerId();
    if (id >= before.layers().size() || id >= after.layers().size()) {
      return Optional.of(id >= before.layers().size() ? "its layer is new" : "its layer is gone");
    }
    Side old = new Side(false, before.controller().schema(), before.layers().get(id));
    Side edited = new Side(true, after.controller().schema(), after.layers().get(id));
    // The event happens on the leading side, and not yet or never on the other.
    Side leader = event.equals(difference.actual()) ? edited : old;
    Side other = leader.isAfter() ? old : edited;
    Optional<String> special = ofFollower(event, leader, other).or(() -> ofPress(event, leader));
    if (special.isPresent()) {
      return special;
    }
    if (difference.isEnter()) {
      return leader.changeAt(event.frame()).flatMap(change -> ofChange(change, leader, other));
    }
    if (difference.expected() == null || difference.actual() == null) {
      return Optional.empty();
    }
    return leader
        .changesBack(event.frame())
        .filter(change -> change.decision().outcome() != Decision.Outcome.SAME_CLIP)
        .findFirst()
        .flatMap(fade -> ofFade(fade, leader, other, event.frame()));
  }

  private static Optional<String> ofFollower(ReplayEvent event, Side leader, Side other) {
    Change made = leader.layer().followerAt(event.frame()).orElse(null);
    if (made == null) {
      return Optional.empty();
    }
    String state = Objects.requireNonNull(made.outgoing()).name();
    int twin = other.layer().layer().stateNamed(state);
    Timing theirs = twin < 0 ? null : other.layer().layer().states().get(twin).follower();
    if (theirs == null) {
      return Optional.of(
          "something " + (leader.isAfter() ? "now follows " : "no longer follows ") + state);
    }
    return went(
        "the exit time of what follows " + state,
        leader,
        text(PolicyField.EXIT_TIME, made.decision().timing()),
        text(PolicyField.EXIT_TIME, theirs),
        " %");
  }

  /** Both runs have the same presses, so the one that began a move has a twin in the same place. */
  private Optional<String> ofPress(ReplayEvent event, Side leader) {
    List<Press> led = (leader.isAfter() ? after : before).presses();
    for (int i = 0; before.presses().size() == after.presses().size() && i < led.size(); i++) {
      Press press = after.presses().get(i);
      if (led.get(i).fate() == Press.Fate.USED
          && led.get(i).endFrame() == event.frame()
          && !before.presses().get(i).describe().equals(press.describe())) {
        String fate = press.describe().replaceFirst("\\.$", "");
        return Optional.of(
            "the press of " + press.input() + " on frame " + press.frame() + " now " + fate);
      }
    }
    return Optional.empty();
  }

  /** Why the other side did not make a change on the frame when the leader did. */
  private static Optional<String> ofChange(Change made, Side leader, Side other) {
    Optional<Change> rival = other.changeAt(made.frame());
    if (rival.isPresent()) {
      String subject = "the clip for " + leader.name(made.decision());
      return went(subject, leader, clipOf(made), clipOf(rival.get()), "");
    }
    Decision wait = other.layer().waits().at(made.frame()).map(Span::value).orElse(null);
    if (wait == null) {
      return Optional.empty();
    }
    String name = other.name(wait);
    Timing passed = made.decision().timing();
    boolean same = Names.same(name, leader.name(made.decision()));
    if (same && passed.trigger() != wait.timing().trigger()) {
      return ofField(PolicyField.TRIGGER, name, leader, made.decision(), wait);
    }
    Optional<Span<Change>> hold = other.layer().holds().at(made.frame());
    boolean exitTimeCounts = hold.isEmpty() || passed.isUrgent();
    if (same && exitTimeCounts && passed.exitTime() != wait.timing().exitTime()) {
      return ofField(PolicyField.EXIT_TIME, name, leader, made.decision(), wait);
    }
    if (!same && passed.isUrgent()) {
      return Optional.of(
          (leader.isAfter() ? "it no longer waits behind " : "it now waits behind ") + name);
    }
    return hold.isPresent()
        ? ofHold(hold.get().value(), leader, other)
        : ofExitTime(made, leader, other);
  }

  private static Optional<String> ofHold(Change armed, Side leader, Side other) {
    String name = other.name(armed.decision());
    String hold = "the hold of " + name;
    Change twin = leader.nearest(name, armed.frame()).orElse(null);
    if (twin == null) {
      return Optional.of(
          (leader.isAfter() ? "it no longer waits for " : "it now waits for ") + hold);
    }
    return ofFields(Role.HOLD, name, leader, twin, armed)
        .or(() -> shifted(hold, leader, twin, armed));
  }

  private static Optional<String> ofExitTime(Change made, Side leader, Side other) {
    Change led = leader.layer().changeBefore(made.frame() - 1).orElse(null);
    Change held = other.layer().changeBefore(made.frame()).orElse(null);
    Motion clip = made.outgoing();
    Motion twin = held == null ? null : held.incoming();
    if (led == null
        || held == null
        || clip == null
        || twin == null
        || !Names.same(clip.name(), twin.name())) {
      return Optional.empty();
    }
    String entry = leader.name(led.decision());
    return went(
            "the speed of " + clip.name(),
            leader,
            Numbers.exact(clip.typicalClip().speed()),
            Numbers.exact(twin.typicalClip().speed()),
            "")
        .or(
            () ->
                went(
                    "the length of " + clip.name(),
                    leader,
                    Numbers.rounded(clip.typicalClip().length(), 4),
                    Numbers.rounded(twin.typicalClip().length(), 4),
                    " s"))
        .or(() -> went("the loop setting of " + clip.name(), leader, clip.loop(), twin.loop(), ""))
        .or(() -> ofFields(Role.INCOMING_START, entry, leader, led, held))
        .or(
            () ->
                shifted(
                    "it waits for the exit time of " + clip.name() + ", which", leader, led, held));
  }

  /** Why the other side's fade was not over on the frame when the leader's was. */
  private static Optional<String> ofFade(Change fade, Side leader, Side other, int frame) {
    String name = leader.name(fade.decision());
    Change twin = other.nearest(name, fade.frame()).orElse(null);
    if (twin == null) {
      return ofChange(fade, leader, other);
    }
    return ofFields(Role.FADE_LENGTH, name, leader, fade, twin)
        .or(() -> shifted("the fade of " + name, leader, fade, twin))
        .or(
            () ->
                other
                    .layer()
                    .changeBefore(frame)
                    .filter(later -> later.frame() > twin.frame())
                    .map(
                        later ->
                            "the fade of "
                                + other.name(later.decision())
                                + (leader.isAfter() ? " no longer" : " now")
                                + " postpones it"));
  }

  /** The first field with this role that differs between the two sides' takes on one change. */
  private static Optional<String> ofFields(
      Role role, String change, Side leader, Change led, Change other) {
    return PolicyField.having(role).stream()
        .flatMap(field -> ofField(field, change, leader, led.decision(), other.decision()).stream())
        .findFirst();
  }

  private static Optional<String> ofField(
      PolicyField<?> field, String change, Side leader, Decision led, Decision other) {
    return went(
        "the " + field.noun() + " of " + change,
        leader,
        text(field, led.timing()),
        text(field, other.timing()),
        switch (field.unit()) {
          case SECONDS -> " s";
          case SHARE -> " %";
          case CHOICE -> "";
        });
  }

  private static Optional<String> went(
      String subject, Side leader, Object led, Object other, String unit) {
    if (led.equals(other)) {
      return Optional.empty();
    }
    return Optional.of(
        "%s went from %s to %s%s"
            .formatted(
                subject, leader.isAfter() ? other : led, leader.isAfter() ? led : other, unit));
  }

  private static Optional<String> shifted(String subject, Side leader, Change led, Change other) {
    int shift = (other.frame() - led.frame()) * (leader.isAfter() ? -1 : 1);
    return shift == 0
        ? Optional.empty()
        : Optional.of(subject + " starts " + Difference.shift(shift));
  }

  private static String clipOf(Change change) {
    Motion clip = change.incoming();
    return clip == null ? "none" : clip.name();
  }

  private static String text(PolicyField<?> field, Timing timing) {
    return switch (field.unit()) {
      case SECONDS -> Numbers.rounded(timing.get(field.asNumber()), 4);
      case SHARE -> Numbers.rounded(timing.get(field.asNumber()) * 100, 2);
      case CHOICE -> timing.get(field).toString();
    };
  }
}
