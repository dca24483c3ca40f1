package dev.segue.bench;

/** One line of the results. To add one, implement this and list it in {@link Bench}. */
interface Benchmark {
  String name();

  /**
   * Measures, in a JVM of its own.
   *
   * @throws IllegalStateException if the two sides did not do the same work
   */
  Ratio run(Subject subject) throws Exception;
}
