package dev.segue.bench;

import java.io.IOException;

/** The cost of a character among 10,000, each with its own pose, against that among 100. */
final class CrowdScaling implements Benchmark {
  @Override
  public String name() {
    return "crowd-scaling";
  }

  @Override
  public Ratio run(Subject subject) throws IOException {
    Crowd few = new Crowd(subject, 100);
    Crowd many = new Crowd(subject, 10_000);
    return Rounds.compare(
        new Rounds.Work("among 10,000", many.size(), many::frame),
        new Rounds.Work("among 100", few.size(), few::frame));
  }
}
