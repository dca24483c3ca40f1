package dev.segue.bench;

import dev.segue.editor.shell.Editor;
import java.lang.management.ManagementFactory;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;

/** Reaches the UI thread from a benchmark's own, and waits for it. */
final class Ui {
  private Ui() {}

  static void start() {
    Editor.prepareGraphics();
    Platform.startup(() -> Platform.setImplicitExit(false));
  }

  static <T> T ask(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, Platform::runLater).join();
  }

  static void run(Runnable work) {
    CompletableFuture.runAsync(work, Platform::runLater).join();
  }

  /** Asks once a frame, until the answer is yes. */
  static void eachFrameUntil(BooleanSupplier done) {
    CompletableFuture<Void> end = new CompletableFuture<>();
    run(
        () ->
            new AnimationTimer() {
              @Override
              public void handle(long now) {
                if (done.getAsBoolean()) {
                  stop();
                  end.complete(null);
                }
              }
            }.start());
    end.join();
  }

  /** The median of the UI thread's CPU time for a frame, its layout and painting included. */
  static double frameNanos(int frames, IntConsumer input) {
    long[] clock = new long[frames + 1];
    int[] frame = {0};
    eachFrameUntil(
        () -> {
          clock[frame[0]] = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
          input.accept(frame[0]);
          return ++frame[0] > frames;
        });
    return IntStream.range(0, frames)
        .mapToDouble(i -> clock[i + 1] - clock[i])
        .sorted()
        .toArray()[frames / 2];
  }

  /** The mean time between frames. A frame waits until the one before it has been drawn. */
  static double frameInterval(long nanos, Runnable eachFrame) {
    long start = System.nanoTime();
    int[] frames = {0};
    eachFrameUntil(
        () -> {
          eachFrame.run();
          frames[0]++;
          return System.nanoTime() - start > nanos;
        });
    return (double) (System.nanoTime() - start) / frames[0];
  }
}
