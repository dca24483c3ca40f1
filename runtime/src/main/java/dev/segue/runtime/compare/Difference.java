package dev.segue.runtime.compare;

import dev.segue.model.text.Numbers;
import dev.segue.model.trace.io.BaselineEvent;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An event that moved, went missing or is new. At least one side is there.
 *
 * @param expected in the baseline, or in the first of two runs
 * @param actual in the run under test
 */
public record Difference(@Nullable BaselineEvent expected, @Nullable BaselineEvent actual) {

  /** The side that comes first: where the runs part. */
  public BaselineEvent first() {
    if (expected != null && (actual == null || expected.frame() <= actual.frame())) {
      return expected;
    }
    return Objects.requireNonNull(actual);
  }

  public int frame() {
    return first().frame();
  }

  /** Such as "Walk enters 6 frames later". */
  public String summary() {
    BaselineEvent event = first();
    String subject =
        event.state().replaceAll("\\p{Cntrl}", " ")
            + (event.layerId() == 0 ? "" : " (layer " + event.layerId() + ")");
    String verb = event.enter() ? "enters" : "exits";
    if (actual == null) {
      return subject + " no longer " + verb;
    }
    if (expected == null) {
      return subject + " " + verb + ", which it did not before";
    }
    int shift = actual.frame() - expected.frame();
    return "%s %s %s %s %s"
        .formatted(
            subject,
            verb,
            Math.abs(shift),
            Math.abs(shift) == 1 ? "frame" : "frames",
            shift > 0 ? "later" : "earlier");
  }

  /** Such as "frame 180 → 186 (3 s)". */
  public String place() {
    String frames =
        expected != null && actual != null
            ? expected.frame() + " → " + actual.frame()
            : String.valueOf(frame());
    long time = actual != null ? actual.time() : first().time();
    boolean timeKnown = time > 0 || frame() == 0;
    return "frame " + frames + (timeKnown ? " (" + Numbers.rounded(time / 1e9, 3) + " s)" : "");
  }

  @Override
  public String toString() {
    return place() + ": " + summary();
  }
}
