package dev.segue.runtime.quality;

import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.FadeCurve;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.asset.GraphNames;
import dev.segue.runtime.analysis.Response;
import dev.segue.runtime.analysis.ResponseTimes;
import dev.segue.runtime.analysis.TagChange;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.PolicyTable;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.StateTagSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Searches crossfade, curve, offset and sync for less foot slide, with no more pop and no slower
 * response.
 */
public final class Tuner {
  private static final int ROUGH_PHASES = 8;
  private static final int FINE_PHASES = 48;
  private static final int OFFSETS = 24;
  private static final int STARTS_KEPT = 5;
  private static final int FINALISTS = 10;
  private static final double LONGEST_FADE = 0.6;

  /** A smaller gain is not worth an override. */
  private static final double LEAST_GAIN_MM = 2;

  private static final double LEAST_GAIN_SHARE = 0.05;

  private record Trial(TransitionPolicy fields, Rating rating) {}

  private final Rater rater;
  private final CompiledController controller;
  private final EntityStateGraphDefinition graph;
  private final List<ResponseTimes> responses;
  private final Runnable checkpoint;

  /** Changes that play the same clips with the same timing share one search. */
  private final Map<List<Object>, Optional<TransitionPolicy>> searched = new ConcurrentHashMap<>();

  /** {@code checkpoint} runs often, from several threads, and may throw to cancel. */
  public Tuner(Rater rater, Runnable checkpoint) {
    this.rater = rater;
    this.checkpoint = checkpoint;
    controller = rater.archetype().controller();
    graph = rater.archetype().assets().graph().value();
    responses = ResponseTimes.ofEachLayer(controller);
  }

  /** Empty if nothing better was found. */
  public Optional<Suggestion> suggest(TagChange change) {
    List<Transition> transitions = Transition.of(controller, change);
    List<Optional<TransitionPolicy>> tuned =
        new ArrayList<>(transitions.stream().map(this::bestFields).toList());
    // An override also reaches contexts other than its own, so the whole is checked, and cut back
    // until it holds.
    for (int drop = 0;
        drop < tuned.size() && tuned.stream().anyMatch(Optional::isPresent);
        drop++) {
      EntityStateGraphDefinition edited =
          TunedOverrides.write(graph, controller, change, transitions, tuned);
      CompiledController trial =
          controller.trying(
              change.dimension(),
              new PolicyTable(
                  change.dimension(),
                  edited.dimensions().get(change.dimension()),
                  new GraphNames(edited)));
      if (fullWeight(ResponseTimes.ofEachLayer(trial), change) <= slowestAllowed(change)
          && IntStream.range(0, tuned.size())
              .allMatch(
                  i ->
                      TunedOverrides.fieldsOf(transitions.get(i).timing(trial))
                          .equals(
                              tuned
                                  .get(i)
                                  .orElse(
                                      TunedOverrides.fieldsOf(
                                          transitions.get(i).timing(controller)))))) {
        List<Suggestion.Part> parts =
            IntStream.range(0, tuned.size())
                .parallel()
                .mapToObj(
                    i ->
                        new Suggestion.Part(
                            transitions.get(i),
                            tuned.get(i).orElse(null),
                            rater.rate(transitions.get(i), controller, Rater.PHASES, false),
                            rater.rate(transitions.get(i), trial, Rater.PHASES, false)))
                .toList();
        return Optional.of(new Suggestion(change, parts));
      }
      tuned.set(drop, Optional.empty());
    }
    return Optional.empty();
  }

  private Optional<TransitionPolicy> bestFields(Transition transition) {
    Timing timing = transition.timing(controller);
    TransitionPolicy present = TunedOverrides.fieldsOf(timing);
    long spare = slowestAllowed(transition.change()) - fullWeight(responses, transition.change());
    double now = Nanos.toSeconds(timing.crossfadeNanos());
    double longest = Math.max(now, Math.min(LONGEST_FADE, now + Nanos.toSeconds(spare)));
    List<Object> key =
        List.of(
            clipsOf(transition.sets().first()),
            clipsOf(transition.sets().last()),
            present,
            timing.exitTime(),
            timing.blend(),
            longest);
    return searched.computeIfAbsent(key, unused -> search(transition, present, longest));
  }

  /** Where the new clip starts matters most, so that is settled roughly first. */
  private Optional<TransitionPolicy> search(
      Transition transition, TransitionPolicy present, double longest) {
    Rating now = rate(transition, present, FINE_PHASES);
    if (now.slide() < LEAST_GAIN_MM) {
      return Optional.empty();
    }
    Rating roughly = rate(transition, present, ROUGH_PHASES);
    List<Trial> starts = trials(transition, starts(transition, present), ROUGH_PHASES);
    Stream<TransitionPolicy> shapes =
        Stream.concat(
                Stream.of(present),
                Stream.concat(
                        starts.stream().limit(STARTS_KEPT),
                        starts.stream()
                            .filter(trial -> trial.rating().pop() <= roughly.pop())
                            .limit(STARTS_KEPT))
                    .map(Trial::fields))
            .distinct()
            .flatMap(start -> shapes(start, longest));
    List<Trial> rough =
        trials(transition, shapes, ROUGH_PHASES).stream()
            .filter(trial -> trial.rating().pop() <= roughly.pop())
            .toList();
    for (int first = 0; first < Math.min(rough.size(), 3 * FINALISTS); first += FINALISTS) {
      Optional<TransitionPolicy> best =
          trials(
                  transition,
                  rough.stream().skip(first).limit(FINALISTS).map(Trial::fields),
                  FINE_PHASES)
              .stream()
              .filter(trial -> isBetter(trial.rating(), now))
              .findFirst()
              .map(Trial::fields);
      if (best.isPresent()) {
        return best;
      }
    }
    return Optional.empty();
  }

  /**
   * Pop must fall by a margin or stay clear of the clips' own peak, so that phases between those
   * tried are no worse.
   */
  private static boolean isBetter(Rating tried, Rating now) {
    boolean calmer =
        tried.phases().stream()
                .mapToDouble(phase -> Math.max(0, phase.acceleration() - 0.97))
                .average()
                .orElse(0)
            <= 0.95 * now.pop();
    return calmer
        && now.slide() - tried.slide() >= Math.max(LEAST_GAIN_MM, LEAST_GAIN_SHARE * now.slide());
  }

  /** Only a loop may start elsewhere: in a one-shot that would skip what the animator made. */
  private static Stream<TransitionPolicy> starts(Transition transition, TransitionPolicy present) {
    ClipSpec incoming = transition.incoming();
    ClipSpec outgoing = transition.outgoing();
    if (incoming == null || !incoming.cycles()) {
      return Stream.of(present);
    }
    Stream<TransitionPolicy> offsets =
        IntStream.range(0, OFFSETS)
            .mapToObj(
                i ->
                    present
                        .withSync(SyncMode.None)
                        .withOffset(Math.round(100.0 * i / OFFSETS) / 100.0));
    return outgoing != null && outgoing.cycles()
        ? Stream.concat(
            offsets, Stream.of(present.withSync(SyncMode.Phase), present.withSync(SyncMode.Steps)))
        : offsets;
  }

  private static Stream<TransitionPolicy> shapes(TransitionPolicy start, double longest) {
    Stream<Double> shorter =
        IntStream.rangeClosed(2, 5)
            .mapToObj(sixths -> Math.floor(longest * sixths / 6 * 100) / 100);
    return Stream.concat(Stream.of(longest, Objects.requireNonNull(start.crossfade())), shorter)
        .distinct()
        .flatMap(
            fade ->
                Arrays.stream(FadeCurve.values())
                    .map(curve -> start.withCrossfade(fade).withCurve(curve)));
  }

  /** The least slide first. */
  private List<Trial> trials(
      Transition transition, Stream<TransitionPolicy> candidates, int phases) {
    return candidates.toList().parallelStream()
        .map(fields -> new Trial(fields, rate(transition, fields, phases)))
        .sorted(Comparator.comparingDouble(trial -> trial.rating().slide()))
        .toList();
  }

  private Rating rate(Transition transition, TransitionPolicy fields, int phases) {
    checkpoint.run();
    TagChange change = transition.change();
    return rater.rate(
        transition,
        controller.trying(
            change.dimension(),
            controller
                .policies()
                .get(change.dimension())
                .forcing(change.from(), change.to(), fields)),
        phases,
        false);
  }

  private long slowestAllowed(TagChange change) {
    Double budget = graph.dimensions().get(change.dimension()).budget();
    return Math.max(fullWeight(responses, change), budget == null ? 0 : Nanos.of(budget));
  }

  private static long fullWeight(List<ResponseTimes> layers, TagChange change) {
    return ResponseTimes.slowest(layers, change).map(Response::untilFullWeight).orElse(0L);
  }

  private List<Integer> clipsOf(StateTagSet set) {
    return controller.layers().stream()
        .map(layer -> layer.stateOf(layer.resolver().resolveBestMatch(set)))
        .toList();
  }
}
