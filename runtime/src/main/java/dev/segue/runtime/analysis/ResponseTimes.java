package dev.segue.runtime.analysis;

import dev.segue.model.asset.TagRef;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.PolicyField;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The longest wait for each change on one layer. The change is asked for just as the longest hold
 * that fits has been armed, with a looping clip at its worst phase and a one-shot at its start, and
 * nothing else is asked for.
 */
public final class ResponseTimes {
  /** A change that arms a hold, and the tags that the accepted set has afterwards. */
  private record Hold(long nanos, @Nullable TagChange change, List<TagRef> needs) {}

  private static final Hold NO_HOLD = new Hold(0, null, List.of());
  private static final CompiledEntry NO_ENTRY =
      new CompiledEntry(-1, CompiledEntry.NO_STATE, 0, List.of());

  private final CompiledController controller;
  private final CompiledLayer layer;
  private final TagSchema schema;
  private final List<CompiledEntry> winners = new ArrayList<>();
  private final List<Hold> holds;

  public ResponseTimes(CompiledController controller, CompiledLayer layer) {
    this.controller = controller;
    this.layer = layer;
    schema = controller.schema();
    winners.add(NO_ENTRY);
    winners.addAll(Reach.entriesThatCanWin(layer, schema));
    holds = holdsLongestFirst();
  }

  /** The slowest of the layers that see the change; empty if none does. */
  public static Optional<Response> slowest(List<ResponseTimes> layers, TagChange change) {
    return layers.stream()
        .filter(times -> times.layer.sees(change.dimension()))
        .map(times -> times.of(change))
        .max(Comparator.comparingLong(Response::untilFullWeight));
  }

  public static List<ResponseTimes> ofEachLayer(CompiledController controller) {
    return controller.layers().stream().map(layer -> new ResponseTimes(controller, layer)).toList();
  }

  public Response of(TagChange change) {
    Search search = new Search(change);
    List<CompiledEntry> outgoing = winnersAt(change.dimension(), change.from());
    List<CompiledEntry> incoming = winnersAt(change.dimension(), change.to());
    for (StateTagSet conditions : conditionsOf(change)) {
      Timing timing =
          change.timing(controller, TagSets.with(conditions, change.dimension(), change.to()));
      for (CompiledEntry out : outgoing) {
        StateTagSet context = TagSets.union(conditions, out.tags(), change.dimension());
        if (context != null) {
          search.tryIncoming(timing, context, out, incoming);
        }
      }
    }
    return new Response(
        layer.id(), change, search.untilStart, search.untilFull, search.blame, search.example);
  }

  /**
   * Tries the smallest tag set for each mix of conditions, clips and hold that could beat the best
   * so far.
   */
  private final class Search {
    private final TagChange change;
    private final List<Hold> fitting;
    private long untilStart;
    private long untilFull = -1;
    private String blame = "";
    private Example example;

    private Search(TagChange change) {
      this.change = change;
      fitting =
          holds.stream()
              .filter(
                  hold ->
                      hold.needs().stream()
                          .allMatch(
                              tag ->
                                  tag.dimension() != change.dimension()
                                      || tag.tag() == change.from()))
              .toList();
      example = change.in(new StateTagSet(schema));
    }

    private void tryIncoming(
        Timing timing, StateTagSet context, CompiledEntry out, List<CompiledEntry> incoming) {
      long longest = waitNanos(timing, fitting.get(0).nanos(), out.stateId());
      for (CompiledEntry in : incoming) {
        // Unless one of the two entries names the dimension, the change picks no new clip.
        boolean matters =
            in.index() < 0
                || in.tagIn(change.dimension()) != TagSchema.NONE
                || out.tagIn(change.dimension()) != TagSchema.NONE;
        long fade = matters ? fadeBound(timing, in.stateId()) : 0;
        StateTagSet both =
            matters && (longest > untilStart || longest + fade > untilFull)
                ? TagSets.union(context, in.tags(), change.dimension())
                : null;
        if (both != null
            && plays(both, change.from(), out)
            && (in.index() < 0 || plays(both, change.to(), in))) {
          tryHolds(timing, both, out, fade);
        }
      }
    }

    private boolean plays(StateTagSet context, int tag, CompiledEntry entry) {
      return layer.resolver().resolveBestMatch(TagSets.with(context, change.dimension(), tag))
          == entry.index();
    }

    private void tryHolds(Timing timing, StateTagSet context, CompiledEntry out, long fade) {
      for (Hold hold : fitting) {
        long bound = waitNanos(timing, hold.nanos(), out.stateId());
        if (bound <= untilStart && bound + fade <= untilFull) {
          return;
        }
        StateTagSet held = TagSets.union(context, hold.needs(), change.dimension());
        if (held != null) {
          measure(change.in(held), hold.change());
        }
      }
    }

    private void measure(Example sets, @Nullable TagChange arming) {
      int outgoing = layer.stateOf(layer.resolver().resolveBestMatch(sets.first()));
      boolean armed =
          arming != null
              && outgoing != CompiledEntry.NO_STATE
              && sets.first().get(arming.dimension()) == arming.to();
      long hold =
          arming != null && armed ? arming.timing(controller, sets.first()).minHoldNanos() : 0;
      Timing timing = change.timing(controller, sets.last());
      long wait = waitNanos(timing, hold, outgoing);
      int entry = layer.resolver().resolveBestMatch(sets.last());
      int incoming = layer.stateOf(entry);
      boolean playsOn =
          incoming == outgoing
              && incoming != CompiledEntry.NO_STATE
              && !layer.restarts(entry, change.dimension());
      long fade = playsOn ? 0 : fadeNanos(timing, layer, outgoing, incoming);
      untilStart = Math.max(untilStart, wait);
      if (wait + fade > untilFull) {
        untilFull = wait + fade;
        long held = Math.min(hold, wait);
        example =
            arming != null && held > 0
                ? Example.rush(
                    TagSets.with(sets.first(), arming.dimension(), arming.from()),
                    sets.first(),
                    sets.last())
                : sets;
        if (untilFull == 0) {
          blame = "nothing";
        } else if (fade > wait) {
          blame =
              timing.sourceOf(PolicyField.CROSSFADE) == Timing.FROM_CLIP
                  ? "the fade of " + layer.states().get(incoming).name()
                  : "its own crossfade";
        } else if (arming != null && held >= wait - held) {
          blame = "the hold of " + arming.describe(schema);
        } else {
          blame = "its exit time in " + layer.states().get(outgoing).name();
        }
      }
    }
  }

  private long waitNanos(Timing timing, long hold, int outgoing) {
    if (timing.isUrgent() || outgoing == CompiledEntry.NO_STATE) {
      return 0;
    }
    long held = Nanos.remains(hold) ? hold : 0;
    ClipSpec clip = layer.states().get(outgoing);
    if (timing.exitTime() == 0 || clip.isStill() || clip.speed() == 0) {
      return held;
    }
    double lap = Math.min(clip.length() / Math.abs(clip.speed()), Integer.MAX_VALUE);
    return clip.loop() ? held + Nanos.of(lap) : Math.max(held, Nanos.of(timing.exitTime() * lap));
  }

  private long fadeBound(Timing timing, int incoming) {
    return incoming == CompiledEntry.NO_STATE || timing.sourceOf(PolicyField.CROSSFADE) >= 0
        ? timing.crossfadeNanos()
        : Math.max(timing.crossfadeNanos(), Nanos.of(layer.states().get(incoming).fadeDuration()));
  }

  /**
   * How long the weights take to move from one state to another. Applies the incoming clip's fade
   * to {@code timing}.
   */
  static long fadeNanos(Timing timing, CompiledLayer layer, int outgoing, int incoming) {
    if (incoming == CompiledEntry.NO_STATE) {
      return layer.id() == 0 || outgoing == CompiledEntry.NO_STATE ? 0 : timing.weightFadeNanos();
    }
    timing.applyFadeOf(layer.states().get(incoming));
    return timing.weightFadeNanos();
  }

  private List<CompiledEntry> winnersAt(int dimension, int tag) {
    return winners.stream()
        .filter(entry -> entry.tagIn(dimension) == TagSchema.NONE || entry.tagIn(dimension) == tag)
        .toList();
  }

  /**
   * The trigger, the exit time, the crossfade and the blend can each come from an override with
   * other conditions.
   */
  private Set<StateTagSet> conditionsOf(TagChange change) {
    List<PolicyTable.Rule> conditional =
        controller.policies().get(change.dimension()).rulesFor(change.from(), change.to()).stream()
            .filter(rule -> rule.when().length > 0)
            .toList();
    Set<StateTagSet> unions = new LinkedHashSet<>(List.of(new StateTagSet(schema)));
    for (int fields = 0; fields < 4 && !conditional.isEmpty(); fields++) {
      for (StateTagSet set : List.copyOf(unions)) {
        conditional.stream()
            .map(rule -> TagSets.union(set, List.of(rule.when()), change.dimension()))
            .filter(Objects::nonNull)
            .forEach(unions::add);
      }
    }
    return unions;
  }

  private List<Hold> holdsLongestFirst() {
    Map<List<Object>, Hold> distinct = new LinkedHashMap<>();
    for (int dimension : layer.dimensions()) {
      TagChange.all(schema, dimension)
          .forEach(
              change -> {
                List<PolicyTable.Rule> rules =
                    controller.policies().get(dimension).rulesFor(change.from(), change.to());
                List<PolicyTable.Rule> conditional =
                    rules.stream()
                        .filter(rule -> rule.when().length > 0 && rule.policy().minHold() != null)
                        .toList();
                Stream.concat(
                        Stream.of(List.<TagRef>of()),
                        conditional.stream().map(rule -> List.of(rule.when())))
                    .forEach(
                        when -> {
                          StateTagSet after = change.in(TagSets.of(schema, when)).last();
                          long nanos = change.timing(controller, after).minHoldNanos();
                          if (nanos > 0) {
                            distinct.putIfAbsent(
                                List.of(nanos, dimension, after, conditional),
                                new Hold(nanos, change, TagSets.tagsOf(after)));
                          }
                        });
              });
    }
    return Stream.concat(distinct.values().stream(), Stream.of(NO_HOLD))
        .sorted(Comparator.comparingLong(Hold::nanos).reversed())
        .toList();
  }
}
