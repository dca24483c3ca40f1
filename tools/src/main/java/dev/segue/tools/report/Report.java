package dev.segue.tools.report;

import dev.segue.model.text.Numbers;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.Coverage;
import dev.segue.tools.coverage.Exercise;
import dev.segue.tools.quality.Fault;
import dev.segue.tools.quality.Measurement;
import dev.segue.tools.quality.Rater;
import dev.segue.tools.quality.Survey;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/**
 * All that is known of an archetype.
 *
 * @param exercise what the traces bring into play
 * @param traces how many there were
 */
public record Report(Rater rater, Coverage coverage, Survey survey, Exercise exercise, int traces) {
  /** {@code stages} hears each stage's name, and gives what hears the share of it that is done. */
  public static Report of(
      CompiledArchetype archetype,
      List<Path> traces,
      BiConsumer<Exercise, Path> play,
      Function<String, DoubleConsumer> stages) {
    Exercise exercise = new Exercise(archetype);
    for (Path file : traces) {
      stages.apply("Playing " + file.getFileName()).accept(0);
      play.accept(exercise, file);
    }
    Rater rater = new Rater(archetype);
    stages.apply("Finding gaps and response times").accept(0);
    Coverage coverage = Coverage.of(archetype, () -> {});
    return new Report(
        rater,
        coverage,
        Survey.of(rater, stages.apply("Measuring transitions")),
        exercise,
        traces.size());
  }

  TagSchema schema() {
    return rater.archetype().schema();
  }

  /** Like "2 findings. Foot slide over 50 transitions: 6,270 mm." */
  public String summary() {
    return Numbers.count(coverage.faults().size(), "finding")
        + ". Foot slide over "
        + (survey.isComplete() ? "" : "the simplest ")
        + Numbers.count(survey.rated().size(), "transition")
        + ": "
        + Measurement.millimetres(survey.totalSlide())
        + ". Changes that a viewer would notice: "
        + survey.countFrom(Fault.NOTICED)
        + " ("
        + survey.countFrom(Fault.GLARING)
        + " glaring).";
  }

  String describeExercise() {
    int seen = exercise.exercised().size();
    return Numbers.count(traces, "trace")
        + " exercised "
        + seen
        + " of "
        + (seen + exercise.missing().size())
        + " entries and overrides.";
  }
}
