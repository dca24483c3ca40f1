package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.Workbench;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Set;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/** The timeline's own lanes for a picture, with no window. For the UI thread. */
public final class TimelinePicture {
  private final Timeline timeline;
  private final FrameRange range;
  private final LaneStack stack;

  public TimelinePicture(Workbench workbench, FrameRange range) {
    this.range = range;
    timeline = workbench.replay().timeline();
    SpanEditing spans = new SpanEditing(workbench, menu -> {});
    stack = LaneStack.of(TimelinePanel.lanes(workbench, timeline, spans, List.of()), Set.of(), 0);
  }

  /** The height that shows every lane. */
  public double height() {
    return TimelinePainter.RULER + stack.height() + 4;
  }

  /** Fills the canvas, with a playhead on each of these frames. */
  public void paint(Canvas canvas, Palette palette, int... playheads) {
    long left = timeline.timeOf(range.first());
    TimeAxis axis =
        TimeAxis.of(timeline, canvas.getWidth() - TimelinePainter.LEFT - TimelinePainter.RIGHT)
            .showing(left, timeline.timeOf(range.last()) - left);
    GraphicsContext g = canvas.getGraphicsContext2D();
    new TimelinePainter(g, palette, timeline, axis).paint(stack, 0, canvas.getHeight());
    g.setFill(palette.highlight());
    for (int frame : playheads) {
      g.fillRect(
          TimelinePainter.LEFT + Math.rint(axis.x(timeline.timeOf(frame))) - 1,
          0,
          2,
          canvas.getHeight());
    }
  }
}
