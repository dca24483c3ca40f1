package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.LaneCanvas;
import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.runtime.controller.Nanos;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws the ruler, the lanes and their titles: all of the timeline but the playhead. */
record TimelinePainter(GraphicsContext g, Palette palette, Timeline timeline, TimeAxis axis) {
  /** Room for the titles. */
  static final double LEFT = 124;

  /** Room past the last frame, and for the scroll bar. */
  static final double RIGHT = 16;

  static final double RULER = 22;

  private static final double LEAST_FRAME_GAP = 7;

  /** Later parts cover what earlier ones spill, since a clipped canvas is slow to draw. */
  void paint(LaneStack stack, double scroll, double height) {
    double width = LEFT + axis.width() + RIGHT;
    g.clearRect(0, 0, g.getCanvas().getWidth(), g.getCanvas().getHeight());
    cover(0, 0, width, height);
    shadeAbsence(RULER, height);
    List<Ticks.Tick> ticks = Ticks.of(axis);
    ticks.forEach(tick -> line(tick.time(), RULER, height, palette.grid()));
    List<LaneStack.Row> shown =
        stack.rows().stream()
            .filter(row -> row.top() + row.height() > scroll && row.top() < scroll + height - RULER)
            .toList();
    for (LaneStack.Row row : shown) {
      g.save();
      g.translate(LEFT, RULER + row.top() - scroll);
      row.lane().paint(new LaneCanvas(g, palette, timeline, axis, row.height()));
      g.restore();
    }
    cover(0, 0, axis.left() == axis.start() ? LEFT - 6 : LEFT, height);
    cover(LEFT + axis.width() + 1, 0, RIGHT, height);
    shown.forEach(row -> title(row, RULER + row.top() - scroll + row.height() / 2));
    cover(0, 0, width, RULER);
    shadeAbsence(0, RULER);
    ruler(ticks, width);
  }

  /** The times of a scene at which the followed character is not there, nor can the playhead be. */
  private void shadeAbsence(double top, double bottom) {
    TimeAxis own = TimeAxis.of(timeline, 1);
    double comes = Math.min(axis.width(), Math.max(0, axis.x(own.start())));
    double goes = Math.min(axis.width(), Math.max(0, axis.x(own.end())));
    g.setFill(palette.inset());
    g.fillRect(LEFT, top, comes, bottom - top);
    g.fillRect(LEFT + goes, top, axis.width() - goes, bottom - top);
  }

  private void title(LaneStack.Row row, double middle) {
    CanvasText text = row.folded() ? CanvasText.small() : CanvasText.body();
    text.draw(g, row.lane().title(), 14, middle, LEFT - 22, row.lane().titleColour(palette));
    if (row.folded()) {
      g.setFill(palette.muted());
      g.fillPolygon(new double[] {5, 10, 5}, new double[] {middle - 3, middle, middle + 3}, 3);
    }
  }

  private void ruler(List<Ticks.Tick> ticks, double width) {
    if (axis.x(axis.left() + Nanos.of(1 / timeline.rate())) >= LEAST_FRAME_GAP) {
      int last = timeline.frameAt(axis.right());
      int first = timeline.frameAt(axis.left());
      for (int frame = first; frame <= last && frame - first < axis.width(); frame++) {
        if (axis.shows(timeline.timeOf(frame))) {
          line(timeline.timeOf(frame), RULER - 4, RULER, palette.border());
        }
      }
    }
    for (Ticks.Tick tick : ticks) {
      line(tick.time(), 4, RULER, palette.border());
      double x = LEFT + axis.x(tick.time()) + 5;
      if (x + CanvasText.small().width(tick.label()) < width) {
        CanvasText.small().draw(g, tick.label(), x, RULER / 2, width, palette.muted());
      }
    }
  }

  private void line(long time, double top, double bottom, Color colour) {
    g.setFill(colour);
    g.fillRect(LEFT + Math.rint(axis.x(time)), top, 1, bottom - top);
  }

  private void cover(double x, double y, double width, double height) {
    g.setFill(palette.background());
    g.fillRect(x, y, width, height);
  }
}
