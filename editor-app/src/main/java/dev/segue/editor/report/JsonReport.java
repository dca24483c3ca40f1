package dev.segue.editor.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.segue.model.problem.Finding;
import dev.segue.runtime.analysis.CoverageFinding;
import dev.segue.runtime.analysis.Example;
import dev.segue.runtime.analysis.Response;
import dev.segue.runtime.analysis.TagChange;
import dev.segue.runtime.analysis.TagSets;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.quality.Survey;
import dev.segue.runtime.quality.Transition;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.List;
import java.util.Optional;

/** The whole report for a program. Times are seconds, and slides millimetres. */
public final class JsonReport {
  private JsonReport() {}

  public static String of(Report report) {
    TagSchema schema = report.schema();
    ObjectNode root = JsonNodeFactory.instance.objectNode().put("format", 1);
    ArrayNode findings = root.putArray("findings");
    report.coverage().findings().forEach(finding -> put(finding, findings.addObject()));
    ArrayNode responses = root.putArray("responses");
    for (Response response : report.coverage().responses()) {
      put(response.change(), schema, responses.addObject())
          .put("untilStart", Nanos.toSeconds(response.untilStart()))
          .put("untilFullWeight", Nanos.toSeconds(response.untilFullWeight()))
          .put("alone", Nanos.toSeconds(response.alone().nanos()))
          .put(
              "blame",
              response.slowest().blame().map(cause -> cause.describe(schema)).orElse(null));
    }
    ArrayNode transitions = root.putArray("transitions");
    report.survey().rated().forEach(rated -> put(rated, schema, transitions.addObject()));
    root.put("allTransitions", report.survey().isComplete())
        .put("totalSlide", rounded(report.survey().totalSlide()));
    if (report.traces() > 0) {
      ArrayNode exercised = root.putArray("exercised");
      report.exercise().exercised().forEach(item -> exercised.add(item.name()));
      ArrayNode missing = root.putArray("notExercised");
      report.exercise().missing().forEach(item -> missing.add(item.name()));
    }
    return root.toPrettyString();
  }

  private static void put(CoverageFinding finding, ObjectNode out) {
    Finding place = finding.place();
    ArrayNode sets =
        out.put("kind", finding.kind().id())
            .put("fault", finding.kind().isFault())
            .put("file", place.file().toString())
            .put("line", place.line())
            .put("message", place.message())
            .put("remedy", place.remedy())
            .put("clip", finding.clip())
            .putArray("example");
    Example example = finding.example();
    for (StateTagSet set : example == null ? List.<StateTagSet>of() : example.sets()) {
      put(set, sets.addObject());
    }
  }

  private static void put(Survey.Rated rated, TagSchema schema, ObjectNode out) {
    Transition transition = rated.transition();
    put(transition.context(), put(transition.change(), schema, out).putObject("context"));
    out.put("layer", transition.layer())
        .put(
            "fromClip", Optional.ofNullable(transition.outgoing()).map(ClipSpec::name).orElse(null))
        .put("toClip", Optional.ofNullable(transition.incoming()).map(ClipSpec::name).orElse(null))
        .put("slide", rounded(rated.rating().slide()))
        .put("worstSlide", rounded(rated.rating().worstSlide()))
        .put("pop", rounded(rated.rating().pop()))
        .put("worstPop", rounded(rated.rating().worstPop()));
  }

  private static ObjectNode put(TagChange change, TagSchema schema, ObjectNode out) {
    return out.put("dimension", schema.dimensions().get(change.dimension()))
        .put("from", TagSets.name(schema, change.dimension(), change.from()))
        .put("to", TagSets.name(schema, change.dimension(), change.to()));
  }

  private static void put(StateTagSet set, ObjectNode out) {
    TagSets.tagsOf(set)
        .forEach(
            tag ->
                out.put(
                    set.schema().dimensions().get(tag.dimension()),
                    TagSets.name(set.schema(), tag.dimension(), tag.tag())));
  }

  private static double rounded(double number) {
    return Math.rint(number * 1000) / 1000;
  }
}
