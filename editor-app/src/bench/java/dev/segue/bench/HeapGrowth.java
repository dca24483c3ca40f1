package dev.segue.bench;

import dev.segue.model.trace.FrameClock;
import java.lang.management.ManagementFactory;

/** The editor's live heap after an hour of looping, played fast, against that before it. */
final class HeapGrowth implements Benchmark {
  private static final int SPEED = 120;

  @Override
  public String name() {
    return "heap-growth";
  }

  @Override
  public Ratio run(Subject subject) {
    OpenEditor editor = OpenEditor.on(subject, subject.archetype());
    Ui.run(() -> editor.workbench().transport().speed().set(SPEED));
    double before = heapAfter(editor, 8);
    return Ratio.ofBytes("after", heapAfter(editor, 3_600 / SPEED), "before", before);
  }

  private static double heapAfter(OpenEditor editor, int seconds) {
    editor.play(true);
    Ui.frameInterval(seconds * FrameClock.SECOND, () -> {});
    editor.play(false);
    editor.waitUntilIdle();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
