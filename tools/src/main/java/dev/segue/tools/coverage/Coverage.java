package dev.segue.tools.coverage;

import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.Asset;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.CoverageFinding.Kind;
import dev.segue.tools.engine.source.SourceTiming;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of an archetype without a trace or a pose.
 *
 * @param responses for each change in a dimension that some entry names
 */
public record Coverage(
    List<CoverageFinding> findings, List<Response> responses, List<FrameData> moves) {
  private static final int MOST_PATTERNS = 12;

  /** {@code checkpoint} runs now and then, and may throw to cancel. */
  public static Coverage of(CompiledArchetype archetype, Runnable checkpoint) {
    CompiledController controller = archetype.controller();
    List<CoverageFinding> findings = new ArrayList<>();
    // An engine is always in some state, and what its models hold besides is its own affair.
    boolean isImported = SourceTiming.isIn(archetype.assets());
    Set<Motion> reached = new HashSet<>();
    for (CompiledLayer layer : controller.layers()) {
      List<CompiledEntry> winners = Reach.entriesThatCanWin(layer, controller.schema());
      winners.forEach(
          entry ->
              layer.chainOf(entry.stateId()).stream()
                  .filter(state -> state != CompiledEntry.NO_STATE)
                  .forEach(state -> reached.add(layer.states().get(state))));
      if (!isImported) {
        findUnmatched(archetype, layer, findings);
      }
      findShadowed(archetype, layer, findings);
      findCutShort(archetype, layer, winners, findings);
    }
    findDeadOverrides(archetype, findings);
    StateChecks.run(archetype, reached, findings);
    ResponseTimes times = new ResponseTimes(controller);
    List<Response> responses = new ArrayList<>();
    TagChange.all(controller.schema())
        .filter(TagChange.madeIn(archetype))
        .forEach(
            change -> {
              checkpoint.run();
              times.of(change).ifPresent(responses::add);
            });
    responses.forEach(response -> checkBudget(archetype, response, findings));
    if (!isImported) {
      findUnusedClips(
          archetype,
          reached.stream().flatMap(state -> state.clipNames().stream()).collect(Collectors.toSet()),
          findings);
    }
    findings.sort(Comparator.comparing(CoverageFinding::kind));
    return new Coverage(List.copyOf(findings), List.copyOf(responses), FrameData.of(archetype));
  }

  /** The findings that are faults. */
  public List<CoverageFinding> faults() {
    return findings.stream().filter(finding -> finding.kind().isFault()).toList();
  }

  /** The others, which are only worth knowing. */
  public List<CoverageFinding> notes() {
    return findings.stream().filter(finding -> !finding.kind().isFault()).toList();
  }

  private static void findUnmatched(
      CompiledArchetype archetype, CompiledLayer layer, List<CoverageFinding> findings) {
    Asset<?> profile = archetype.assets().animation();
    List<UnmatchedSets.Pattern> patterns =
        UnmatchedSets.of(layer, archetype.schema(), MOST_PATTERNS + 1);
    for (int i = 0; i < Math.min(patterns.size(), MOST_PATTERNS); i++) {
      String more =
          i == MOST_PATTERNS - 1 && patterns.size() > MOST_PATTERNS
              ? " There are more such sets."
              : "";
      Finding place =
          profile.warning(
              "/layers/" + layer.id(),
              layer.name()
                  + " has no entry while "
                  + patterns.get(i).describe(archetype.schema())
                  + "."
                  + more,
              layer.id() == 0
                  ? "The pose freezes there. Add an entry with no tags as the fallback."
                  : "The layers below show through.");
      findings.add(
          new CoverageFinding(
              layer.id() == 0 ? Kind.NO_MATCH : Kind.LAYER_AT_REST,
              place,
              Example.of(patterns.get(i).example(archetype.schema())),
              null));
    }
  }

  private static void findShadowed(
      CompiledArchetype archetype, CompiledLayer layer, List<CoverageFinding> findings) {
    Map<List<Object>, CompiledEntry> firstOfItsKind = new HashMap<>();
    for (CompiledEntry entry : layer.entries()) {
      CompiledEntry twin =
          firstOfItsKind.putIfAbsent(
              List.of(entry.tags(), entry.stateId(), entry.priority()), entry);
      CompiledEntry winner = Reach.winnerOver(entry, layer, archetype.schema());
      if (winner.index() == entry.index()) {
        continue;
      }
      String subject = "In " + layer.name() + ", " + describe(entry, layer, archetype.schema());
      String pointer = "/layers/" + layer.id() + "/entries/" + entry.index();
      Asset<?> profile = archetype.assets().animation();
      Finding place =
          twin != null
              ? profile.warning(
                  pointer,
                  subject + " is identical to entry " + (twin.index() + 1) + ".",
                  "Remove one.")
              : profile.warning(
                  pointer,
                  subject
                      + " can never win: "
                      + describe(winner, layer, archetype.schema())
                      + (winner.priority() > entry.priority()
                          ? " fits wherever it does, with a higher priority."
                          : " has the same tags and comes first."),
                  "Raise its priority, change its tags or remove it.");
      findings.add(
          new CoverageFinding(
              twin != null ? Kind.IDENTICAL_ENTRY : Kind.SHADOWED_ENTRY,
              place,
              Example.of(TagSets.of(archetype.schema(), entry.tags())),
              clipOf(entry, layer)));
    }
  }

  private static void findCutShort(
      CompiledArchetype archetype,
      CompiledLayer layer,
      List<CompiledEntry> winners,
      List<CoverageFinding> findings) {
    Asset<?> profile = archetype.assets().animation();
    CutShortCheck check = new CutShortCheck(archetype.controller(), layer, winners);
    Map<Integer, CompiledEntry> firstOfState = new TreeMap<>();
    winners.forEach(entry -> firstOfState.putIfAbsent(entry.stateId(), entry));
    firstOfState.remove(CompiledEntry.NO_STATE);
    for (CompiledEntry entry : firstOfState.values()) {
      CutShortCheck.Playing best = check.of(entry.stateId()).orElse(null);
      if (best != null) {
        String clip = layer.states().get(entry.stateId()).name();
        Finding place =
            profile.warning(
                "/layers/" + layer.id() + "/entries/" + entry.index(),
                clip
                    + " is always cut short, at "
                    + Math.round(best.share() * 100 + 1e-6)
                    + " % or sooner, when the game sets its tag for just a moment.",
                "Give the change back to none a later exit time.");
        findings.add(new CoverageFinding(Kind.CUT_SHORT, place, best.example(), clip));
      }
    }
  }

  private static void findDeadOverrides(
      CompiledArchetype archetype, List<CoverageFinding> findings) {
    CompiledController controller = archetype.controller();
    Asset<EntityStateGraphDefinition> graph = archetype.assets().graph();
    for (int d = 0; d < controller.policies().size(); d++) {
      int dimension = d;
      DimensionDefinition definition = graph.value().dimensions().get(d);
      for (PolicyTable.Rule rule : controller.policies().get(d).rules()) {
        if (Reach.changeUsing(rule, d, controller).isPresent()) {
          continue;
        }
        Example example =
            Reach.changesFitting(rule, d, controller.schema()).findFirst().orElse(null);
        String why;
        if (controller.layers().stream().noneMatch(layer -> layer.sees(dimension))) {
          why = "no layer sees " + definition.name();
        } else if (Reach.changesFitting(rule, d, controller.schema())
            .noneMatch(change -> rule.fits(change.first().get(dimension), change.last()))) {
          why = "no change fits its ends and conditions";
        } else {
          why =
              rule.policy().withUnknownFields(Map.of()).equals(TransitionPolicy.DEFAULT)
                  ? "it sets no field"
                  : "stronger overrides set all of its fields";
        }
        Finding place =
            graph.warning(
                "/dimensions/" + d + "/overrides/" + rule.index(),
                "The override "
                    + Exercise.describe(definition, rule.index())
                    + " can never apply: "
                    + why
                    + ".",
                "Change it or remove it.");
        findings.add(
            new CoverageFinding(
                Kind.DEAD_OVERRIDE,
                place,
                example != null ? example : Example.of(new StateTagSet(controller.schema())),
                null));
      }
    }
  }

  private static void checkBudget(
      CompiledArchetype archetype, Response response, List<CoverageFinding> findings) {
    int dimension = response.change().dimension();
    Asset<EntityStateGraphDefinition> graph = archetype.assets().graph();
    Double budget = graph.value().dimensions().get(dimension).budget();
    if (budget != null && response.exceeds(budget)) {
      Finding place =
          graph.warning(
              "/dimensions/" + dimension + "/budget",
              response.change().describe(archetype.schema())
                  + " can take "
                  + Numbers.rounded(Nanos.toSeconds(response.untilFullWeight()), 3)
                  + " s to reach full weight, over its budget of "
                  + Numbers.rounded(budget, 3)
                  + " s.",
              "Shorten " + response.slowest().describeBlame(archetype.schema()) + ".");
      findings.add(
          new CoverageFinding(Kind.OVER_BUDGET, place, response.slowest().example(), null));
    }
  }

  /**
   * A shared library is meant to hold more than one rig plays, so only its clips that an entry
   * names count.
   */
  private static void findUnusedClips(
      CompiledArchetype archetype, Set<String> played, List<CoverageFinding> findings) {
    Stream<String> named =
        archetype.controller().layers().stream().flatMap(CompiledLayer::clips).map(ClipSpec::name);
    Asset<?> profile = archetype.assets().animation();
    for (String clip :
        Stream.concat(named, archetype.model().clipNames().stream()).distinct().toList()) {
      if (!played.contains(clip)) {
        Finding place =
            profile.warning(
                "/layers",
                "No tag set plays " + clip + ".",
                "Give it an entry, or leave it out of the model.");
        findings.add(new CoverageFinding(Kind.UNUSED_CLIP, place, null, clip));
      }
    }
  }

  /** Like "entry 3 (Walk for {Locomotion.Walk})". */
  static String describe(CompiledEntry entry, CompiledLayer layer, TagSchema schema) {
    return "entry "
        + (entry.index() + 1)
        + " ("
        + Objects.requireNonNullElse(clipOf(entry, layer), "no clip")
        + " for "
        + TagSets.of(schema, entry.tags())
        + ")";
  }

  private static @Nullable String clipOf(CompiledEntry entry, CompiledLayer layer) {
    return entry.stateId() == CompiledEntry.NO_STATE
        ? null
        : layer.states().get(entry.stateId()).name();
  }
}
