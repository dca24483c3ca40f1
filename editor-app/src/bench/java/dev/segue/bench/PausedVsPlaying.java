package dev.segue.bench;

import java.time.Duration;

/** The whole process's CPU time in a second of the paused editor, against one of the playing. */
final class PausedVsPlaying implements Benchmark {
  private static final int SECONDS = 8;

  @Override
  public String name() {
    return "paused-vs-playing";
  }

  @Override
  public Ratio run(Subject subject) throws InterruptedException {
    OpenEditor editor = OpenEditor.on(subject, subject.archetype());
    editor.play(true);
    double playing = cpuNanosPerSecond();
    editor.play(false);
    // The JIT is still at work on what has just been played.
    cpuNanosPerSecond();
    return new Ratio("paused", cpuNanosPerSecond(), "playing", playing);
  }

  private static double cpuNanosPerSecond() throws InterruptedException {
    Duration before = cpuTime();
    Thread.sleep(1_000L * SECONDS);
    return (double) cpuTime().minus(before).toNanos() / SECONDS;
  }

  private static Duration cpuTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
  }
}
