package dev.segue.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * Times pieces of work in short rounds that take turns, by the thread's CPU time, so that whatever
 * else the machine is doing falls on all alike.
 */
final class Rounds {
  private static final long WARM_UP_NANOS = 2_000_000_000L;
  private static final int MOST_WARM_UPS = 10;
  private static final long QUIET_JIT_MILLIS = 20;
  private static final long MEASURE_NANOS = 4_000_000_000L;
  private static final long ROUND_NANOS = 25_000_000L;
  private static final int LEAST_ROUNDS = 5;
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** Takes every result, so that the JIT cannot drop the work. */
  private static volatile double sink;

  private Rounds() {}

  /**
   * @param units how many characters, changes or rows one call deals with
   * @param call returns something that depends on its work
   */
  record Work(String name, double units, DoubleSupplier call) {}

  static Ratio compare(Work top, Work bottom) {
    double[] nanos = medians(top, bottom);
    return new Ratio(top.name(), nanos[0], bottom.name(), nanos[1]);
  }

  /** Each work's median time for one unit, after a warm-up. */
  static double[] medians(Work... works) {
    CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
    // On a busy machine the JIT can take long, and the side that it reaches last would look slow.
    long compiling = Long.MAX_VALUE;
    for (int i = 0; i < MOST_WARM_UPS && compiling > QUIET_JIT_MILLIS; i++) {
      long before = jit.getTotalCompilationTime();
      alternate(works, WARM_UP_NANOS);
      compiling = jit.getTotalCompilationTime() - before;
    }
    // Games hold their characters for long, so measure them where the collector leaves them.
    System.gc();
    List<double[]> rounds = alternate(works, MEASURE_NANOS);
    return IntStream.range(0, works.length)
        .mapToDouble(
            i ->
                rounds.stream()
                    .mapToDouble(round -> round[i])
                    .sorted()
                    .toArray()[rounds.size() / 2])
        .toArray();
  }

  private static List<double[]> alternate(Work[] works, long nanos) {
    List<double[]> rounds = new ArrayList<>();
    long[] calls = new long[works.length];
    Arrays.fill(calls, 1);
    long end = System.nanoTime() + nanos;
    while (System.nanoTime() < end || rounds.size() < LEAST_ROUNDS) {
      double[] round = new double[works.length];
      for (int i = 0; i < works.length; i++) {
        double perCall = time(works[i].call(), calls[i]);
        round[i] = perCall / works[i].units();
        // Where the CPU clock is coarse, a short round can read 0.
        calls[i] = Math.max(1, Math.min(2 * calls[i], (long) (ROUND_NANOS / perCall)));
      }
      rounds.add(round);
    }
    return rounds;
  }

  private static double time(DoubleSupplier call, long calls) {
    double sum = sink;
    long start = THREADS.getCurrentThreadCpuTime();
    for (long i = 0; i < calls; i++) {
      sum += call.getAsDouble();
    }
    long spent = THREADS.getCurrentThreadCpuTime() - start;
    sink = sum;
    return (double) spent / calls;
  }
}
