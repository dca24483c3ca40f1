package dev.segue.runtime.quality;

import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.SyncMode;
import dev.segue.model.TransitionPolicy;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.analysis.TagChange;
import dev.segue.runtime.controller.CompiledController;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Better timing for one change: an override for each of its contexts that needs one. */
public record Suggestion(TagChange change, List<Part> parts) {
  /**
   * One context, rated with foot locks off on phases that the search did not use.
   *
   * @param fields its crossfade, curve, offset and sync; null where they stay as they are
   */
  public record Part(
      Transition transition, @Nullable TransitionPolicy fields, Rating before, Rating after) {}

  public double slideBefore() {
    return parts.stream().mapToDouble(part -> part.before().slide()).sum();
  }

  public double slideAfter() {
    return parts.stream().mapToDouble(part -> part.after().slide()).sum();
  }

  /**
   * The graph that this was made for, with its overrides. Suggestions for other changes may be
   * applied before or after.
   */
  public EntityStateGraphDefinition applyTo(
      EntityStateGraphDefinition graph, CompiledController controller) {
    return TunedOverrides.write(
        graph,
        controller,
        change,
        parts.stream().map(Part::transition).toList(),
        parts.stream().map(part -> Optional.ofNullable(part.fields())).toList());
  }

  /** Like "0.2 s EaseInOut, from 25 %". */
  public static String describe(TransitionPolicy fields) {
    String start =
        fields.sync() == SyncMode.Steps
            ? ", in step"
            : fields.sync() == SyncMode.Phase ? ", in phase" : "";
    double offset = Objects.requireNonNullElse(fields.offset(), 0.0);
    return Numbers.rounded(Objects.requireNonNullElse(fields.crossfade(), 0.0), 3)
        + " s "
        + fields.curve()
        + (start.isEmpty() && offset > 0 ? ", from " + Math.round(offset * 100) + " %" : start);
  }
}
