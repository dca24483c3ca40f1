package dev.segue.bench;

import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import dev.segue.runtime.rig.CompiledArchetype;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/**
 * The UI thread's CPU time for a frame of the whole editor while the mouse scrubs the sample, with
 * all of the trace in view: eight hours against one minute.
 */
final class TimelineScaling implements Benchmark {
  private static final int FRAMES = 60;

  @Override
  public String name() {
    return "timeline-scaling";
  }

  @Override
  public Ratio run(Subject subject) {
    CompiledArchetype sample = subject.sample();
    OpenEditor editor = OpenEditor.on(subject, sample.assets().archetype().path());
    Trace minute = RandomTraces.of(sample.schema(), 60);
    scrub(editor, minute);
    double hours = scrub(editor, RandomTraces.of(sample.schema(), 8 * 3_600));
    return new Ratio("8 hours", hours, "1 minute", scrub(editor, minute));
  }

  private static double scrub(OpenEditor editor, Trace trace) {
    Workbench workbench = editor.workbench();
    Ui.run(() -> workbench.traces().playMadeUp(new Object(), "random", trace));
    editor.waitUntilIdle();
    Node lanes = Ui.ask(() -> editor.find("#timeline Canvas"));
    Ui.run(() -> fire(lanes, MouseEvent.MOUSE_PRESSED, 0));
    Ui.frameNanos(FRAMES / 2, frame -> fire(lanes, MouseEvent.MOUSE_DRAGGED, frame));
    double nanos = Ui.frameNanos(FRAMES, frame -> fire(lanes, MouseEvent.MOUSE_DRAGGED, frame));
    Ui.run(() -> fire(lanes, MouseEvent.MOUSE_RELEASED, 0));
    if (Ui.ask(() -> workbench.transport().frame()) < trace.frameCount() / 4) {
      throw new IllegalStateException("The mouse did not move the playhead.");
    }
    return nanos;
  }

  /** To and fro along the ruler. */
  private static void fire(Node lanes, EventType<MouseEvent> type, int frame) {
    Bounds area = lanes.localToScene(lanes.getLayoutBounds());
    double share = 0.55 + 0.4 * Math.sin(2 * Math.PI * frame / FRAMES);
    lanes.fireEvent(
        Pointer.event(
            type,
            MouseButton.PRIMARY,
            area.getMinX() + share * area.getWidth(),
            area.getMinY() + 8));
  }
}
