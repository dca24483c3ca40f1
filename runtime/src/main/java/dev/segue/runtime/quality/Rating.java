package dev.segue.runtime.quality;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** A transition played from many phases of the clip that it leaves. */
public record Rating(List<Measurement> phases) {
  public double slide() {
    return phases.stream().mapToDouble(Measurement::slide).average().orElse(0);
  }

  public double worstSlide() {
    return phases.stream().mapToDouble(Measurement::slide).max().orElse(0);
  }

  public double pop() {
    return phases.stream().mapToDouble(Measurement::pop).average().orElse(0);
  }

  /** The phase, as a share of the outgoing clip, from which the foot slides most. */
  public double worstPhase() {
    int worst =
        IntStream.range(0, phases.size())
            .boxed()
            .max(Comparator.comparingDouble(i -> phases.get(i).slide()))
            .orElse(0);
    return Rater.phase(worst, Math.max(1, phases.size()));
  }

  /** Like "no pop" or "pop +40 %". */
  public String describePop() {
    return Math.round(pop() * 100) == 0 ? "no pop" : "pop +" + Math.round(pop() * 100) + " %";
  }
}
