package dev.segue.editor.assets.sound;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.workbench.ClipMarkers;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.ClipMarker;
import dev.segue.model.LayerDefinition;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.body.humanoid.NameWords;
import dev.segue.runtime.pose.Skeleton;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts footsteps on one clip, or on all those that walk on the ground, and says what it did. */
record FootstepSearch(Workbench workbench, Markers markers) {
  private static final Pattern IN_THE_AIR =
      Pattern.compile(
          "jump|jumping|fall|falling|air|airborne|fly|flying|hover|glide|swim|swimming|hang|hanging");
  private static final Pattern LANDS = Pattern.compile("land|landing|end");

  private static final String NO_SOUND =
      "The footsteps are silent: no sound has the category Footstep. Add one under Sounds, and detect them again.";

  private enum Outcome {
    FOUND("Found footsteps in "),
    SOUNDED("Gave the sound to the footsteps of "),
    KEPT("Kept the footsteps of "),
    AIRBORNE("Left out, being in the air: "),
    NO_LEGS("Left out, since their layers do not move the feet: ");

    private final String lead;

    Outcome(String lead) {
      this.lead = lead;
    }
  }

  /** Replaces the clip's footsteps. */
  String inOne(String clip) {
    List<ClipMarker> steps = markers.detectFootsteps(clip);
    if (steps.isEmpty()) {
      return nothingFound(clip);
    }
    workbench.edit(
        "Detect footsteps",
        new ClipMarkers(workbench).editOf(clip, markers.withFootsteps(clip, steps)));
    return "Found "
        + Numbers.count(steps.size(), "footstep")
        + " in "
        + clip
        + "."
        + (markers.footstepSound(clip) == null ? " " + NO_SOUND : "");
  }

  /** Footsteps that are there stay where they are, since they may have been placed by hand. */
  String inAll() {
    Map<Outcome, List<String>> outcomes = new EnumMap<>(Outcome.class);
    Function<Workspace, Workspace> edits = Function.identity();
    Set<String> withLegs = clipsThatMoveTheFeet();
    boolean silent = false;
    for (String clip : new TreeSet<>(markers.library().playedClips())) {
      List<ClipMarker> steps = markers.of(clip).stream().filter(markers::isFootstep).toList();
      String sound = markers.footstepSound(clip);
      Outcome outcome;
      if (!steps.isEmpty()) {
        outcome =
            sound != null && steps.stream().anyMatch(step -> step.sound() == null)
                ? Outcome.SOUNDED
                : Outcome.KEPT;
        steps =
            steps.stream()
                .map(step -> step.sound() == null ? step.withSound(sound) : step)
                .toList();
      } else if (!withLegs.contains(Names.key(clip))) {
        outcome = Outcome.NO_LEGS;
      } else if (isAirborne(clip)) {
        outcome = Outcome.AIRBORNE;
      } else {
        outcome = Outcome.FOUND;
        steps = markers.detectFootsteps(clip);
      }
      if (outcome != Outcome.FOUND || !steps.isEmpty()) {
        outcomes.computeIfAbsent(outcome, unused -> new ArrayList<>()).add(clip);
      }
      if (outcome != Outcome.KEPT && !steps.isEmpty()) {
        edits =
            edits.andThen(
                new ClipMarkers(workbench).editOf(clip, markers.withFootsteps(clip, steps)));
      }
      silent |= sound == null && !steps.isEmpty();
    }
    workbench.edit("Detect footsteps", edits::apply);
    return report(outcomes, silent);
  }

  private String report(Map<Outcome, List<String>> outcomes, boolean silent) {
    if (feet().isEmpty() || outcomes.isEmpty()) {
      return nothingFound("the clips that are played");
    }
    StringJoiner lines = new StringJoiner("\n");
    if (silent) {
      lines.add(NO_SOUND);
    }
    outcomes.forEach(
        (outcome, clips) ->
            lines.add(
                outcome.lead
                    + String.join(", ", clips)
                    + "."
                    + (outcome == Outcome.KEPT
                        ? " \"Detect footsteps\" replaces those of one clip."
                        : "")));
    return lines.toString();
  }

  private Set<String> clipsThatMoveTheFeet() {
    AnimationProfileDefinition profile = workbench.archetype().animation();
    return profile.layers().stream()
        .filter(this::movesTheFeet)
        .flatMap(layer -> layer.entries().stream())
        .flatMap(entry -> StateEdits.clipsOf(profile, entry).stream())
        .map(Names::key)
        .collect(Collectors.toSet());
  }

  private boolean movesTheFeet(LayerDefinition layer) {
    Skeleton skeleton = skeleton();
    return !layer.additive()
        && (layer.mask().isEmpty()
            || layer.mask().stream()
                .map(skeleton::indexOf)
                .anyMatch(
                    joint ->
                        joint != Skeleton.NONE
                            && feet().stream()
                                .anyMatch(foot -> skeleton.isAtOrBelow(foot.ankle(), joint))));
  }

  /** By name too, since a jump that was made in place keeps its feet near the floor. */
  private boolean isAirborne(String clip) {
    List<String> words = NameWords.of(clip);
    return (words.stream().anyMatch(IN_THE_AIR.asMatchPredicate())
            && words.stream().noneMatch(LANDS.asMatchPredicate()))
        || markers
            .library()
            .clip(clip)
            .filter(found -> FootContacts.of(found).staysAloft())
            .isPresent();
  }

  private String nothingFound(String where) {
    return feet().isEmpty()
        ? "No bone of this model is named like a foot, so footsteps must be placed by hand."
        : "No foot comes down in " + where + ".";
  }

  private List<Foot> feet() {
    return Foot.allOf(skeleton());
  }

  private Skeleton skeleton() {
    return new Choices(workbench).model().skeleton();
  }
}
