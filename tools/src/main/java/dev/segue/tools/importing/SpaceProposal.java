package dev.segue.tools.importing;

import dev.segue.model.BlendPoint;
import dev.segue.model.BlendShape;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.runtime.body.humanoid.NameWords;
import dev.segue.runtime.pose.Model;
import dev.segue.tools.blend.BlendFit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Blend spaces from a model's gaits: one by speed, and one for strafing. */
final class SpaceProposal {
  static final String MOVE = "Move";
  static final String STRAFE = "Strafe";
  private static final List<String> BY_SPEED = List.of("speed");
  private static final List<String> BY_DIRECTION = List.of("right", "forward");

  /** In metres a second, for clips whose feet tell nothing. */
  private static final Map<ClipRole, Double> USUAL_SPEEDS =
      Map.of(
          ClipRole.WALK, 1.4, ClipRole.RUN, 4.0, ClipRole.SPRINT, 6.0, ClipRole.CROUCH_WALK, 1.0);

  private final BlendFit fit;
  private final Map<ClipRole, String> cast;

  SpaceProposal(Model model, double scale, Map<ClipRole, String> cast) {
    fit = new BlendFit(name -> model.clip(name).orElseThrow(), name -> 1, scale);
    this.cast = cast;
  }

  /** A line through these gaits, from the slowest, if the model has two of them. */
  Optional<BlendSpaceDefinition> line(ClipRole... gaits) {
    List<BlendPoint> points = new ArrayList<>();
    double least = 0;
    for (ClipRole gait : gaits) {
      String clip = cast.get(gait);
      if (clip != null) {
        double speed = USUAL_SPEEDS.containsKey(gait) ? Math.max(least, speedOf(clip, gait)) : 0;
        points.add(point(clip, speed));
        least = Math.round(110 * speed + 10) / 100.0;
      }
    }
    return points.size() < 2
        ? Optional.empty()
        : Optional.of(
            fit.linedUp(BlendSpaceDefinition.builder().by(BY_SPEED).points(points).build()));
  }

  /** A polar plane, if there are gaits to the front, the back and both sides. */
  Optional<BlendSpaceDefinition> plane(List<String> clips) {
    List<BlendPoint> points = new ArrayList<>();
    Optional.ofNullable(cast.get(ClipRole.IDLE))
        .ifPresent(idle -> points.add(point(idle, 0.0, 0.0)));
    List<BlendPoint> ahead =
        line(ClipRole.IDLE, ClipRole.WALK, ClipRole.RUN).stream()
            .flatMap(line -> line.points().stream())
            .filter(point -> point.at().get(0) > 0)
            .toList();
    ahead.forEach(point -> points.add(point(point.clip(), 0.0, point.at().get(0))));
    boolean surrounds =
        !ahead.isEmpty()
            && addHeading(clips, "left", -1, 0, points)
            && addHeading(clips, "right", 1, 0, points)
            && addHeading(clips, "back|backward|backwards|bwd", 0, -1, points);
    return surrounds
        ? Optional.of(
            fit.linedUp(
                BlendSpaceDefinition.builder()
                    .by(BY_DIRECTION)
                    .shape(BlendShape.Polar)
                    .points(points)
                    .build()))
        : Optional.empty();
  }

  /** The values that some states read, with ranges that reach all their points. */
  static List<ValueDefinition> valuesOf(List<StateDefinition> states) {
    Map<String, DoubleSummaryStatistics> ranges = new LinkedHashMap<>();
    for (StateDefinition state : states) {
      BlendSpaceDefinition space = state.blend();
      for (int axis = 0; space != null && axis < space.by().size(); axis++) {
        DoubleSummaryStatistics range =
            ranges.computeIfAbsent(space.by().get(axis), name -> new DoubleSummaryStatistics());
        for (BlendPoint point : space.points()) {
          range.accept(point.at().get(axis));
        }
      }
    }
    return ranges.entrySet().stream()
        .map(
            range ->
                ValueDefinition.builder()
                    .name(range.getKey())
                    .halfLife(0.1)
                    .min(Math.min(0, Math.floor(range.getValue().getMin())))
                    .max(Math.ceil(range.getValue().getMax()))
                    .build())
        .toList();
  }

  /** Adds the plainest walk and run that go one way, and says whether there were any. */
  private boolean addHeading(
      List<String> clips, String way, int right, int forward, List<BlendPoint> points) {
    double least = 0;
    for (ClipRole gait : List.of(ClipRole.WALK, ClipRole.RUN)) {
      String pace = gait == ClipRole.RUN ? "run|running|jog|jogging" : "walk|walking";
      Optional<String> found =
          clips.stream()
              .filter(clip -> heads(NameWords.of(clip), way, pace, gait == ClipRole.WALK))
              .min(Comparator.comparingInt(String::length));
      if (found.isPresent()) {
        double speed = Math.max(least, speedOf(found.get(), gait));
        points.add(point(found.get(), right * speed, forward * speed));
        least = Math.round(110 * speed + 10) / 100.0;
      }
    }
    return least > 0;
  }

  private static boolean heads(List<String> words, String way, String pace, boolean mayOnlyStrafe) {
    List<String> rest =
        words.stream()
            .filter(word -> !word.matches(way + "|strafe|strafing|loop|cycle|\\d+|\\p{L}"))
            .toList();
    boolean strafes = words.stream().anyMatch(word -> word.startsWith("straf"));
    return words.stream().anyMatch(word -> word.matches(way))
        && (rest.isEmpty()
            ? mayOnlyStrafe && strafes
            : rest.stream().anyMatch(word -> word.matches(pace))
                && rest.stream()
                    .noneMatch(
                        word ->
                            word.matches(
                                "turn|start|stop|crouch.*|jump|left|right|back.*|bwd|fwd|forward")));
  }

  private double speedOf(String clip, ClipRole gait) {
    double speed = Math.round(100 * fit.velocityOf(clip).length()) / 100.0;
    return speed > 0 ? speed : USUAL_SPEEDS.getOrDefault(gait, 1.0);
  }

  private static BlendPoint point(String clip, Double... at) {
    return BlendPoint.builder().clip(clip).at(List.of(at)).build();
  }
}
