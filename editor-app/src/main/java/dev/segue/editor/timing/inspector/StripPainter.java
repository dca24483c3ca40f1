package dev.segue.editor.timing.inspector;

import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.HandleShapes;
import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.model.ClipMarker;
import dev.segue.runtime.controller.Fade;
import dev.segue.runtime.controller.Motion;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;

/**
 * Draws the transition strip: the outgoing clip above, the incoming one below it, then the hold.
 */
record StripPainter(GraphicsContext g, Palette palette, StripLayout layout) {
  /** A marker where it is drawn. */
  record Mark(ClipMarker marker, double left, double right, double top, boolean lost) {}

  /** A clip that starts {@code origin} seconds into the strip, and is in view between two x. */
  private record Bar(Motion clip, double origin, double top, double from, double to) {
    List<Mark> marks(StripLayout layout, List<ClipMarker> lost) {
      List<Mark> marks = new ArrayList<>();
      for (ClipMarker marker : clip.typicalClip().markers()) {
        double left = layout.x(origin + ShownChange.startOf(clip, marker));
        double right = layout.x(origin + ShownChange.endOf(clip, marker));
        if (right >= from && left <= to) {
          marks.add(
              new Mark(
                  marker, Math.max(from, left), Math.min(to, right), top, lost.contains(marker)));
        }
      }
      return marks;
    }
  }

  private static final int CURVE_POINTS = 16;

  void paint(Color outgoing, Color incoming, @Nullable Handle active) {

    ShownChange transition = layout.transition();
    double start = layout.x(layout.start());
    double fadeEnd = layout.x(Handle.CROSSFADE);
    if (transition.exitTime() > 0 && transition.has(Handle.EXIT_TIME)) {
      dashed(
          start,
          Math.min(layout.right(), layout.x(transition.clipSeconds(Handle.EXIT_TIME))),
          StripLayout.OUTGOING_TOP,
          outgoing);
    }
    if (transition.has(Handle.OFFSET)) {
      dashed(layout.x(Handle.OFFSET), start, StripLayout.INCOMING_TOP, incoming);
    }
    clip(StripLayout.MARGIN, start, fadeEnd, true, fillOf(transition.outgoing(), outgoing));
    clip(layout.right(), start, fadeEnd, false, fillOf(transition.incoming(), incoming));
    marks(layout).forEach(this::mark);
    CanvasText text = CanvasText.small();
    double nameLeft = StripLayout.MARGIN + 10;
    text.draw(
        g,
        name(transition.outgoing()),
        nameLeft,
        StripLayout.OUTGOING_TOP + 10,
        Math.max(start, (start + fadeEnd) / 2) - nameLeft - 6,
        palette.text());
    String suffix =
        (transition.inPhase() ? " · in phase" : "") + (transition.inertial() ? " · inertial" : "");
    text.drawLeftOf(
        g,
        name(transition.incoming()) + suffix,
        layout.right() - 8,
        StripLayout.INCOMING_TOP + 10,
        layout.right() - fadeEnd - 14,
        palette.text());
    hold(start);
    handles(active);
  }

  /**
   * The markers of both clips that are in view. In phase, nobody knows where the incoming ones
   * fall.
   */
  static List<Mark> marks(StripLayout layout) {
    ShownChange transition = layout.transition();
    List<Mark> marks = new ArrayList<>();
    Motion outgoing = transition.outgoing();
    if (outgoing != null && transition.has(Handle.EXIT_TIME)) {
      double limit = transition.exitTime() > 0 ? layout.right() : layout.x(Handle.CROSSFADE);
      Bar bar = new Bar(outgoing, 0, StripLayout.OUTGOING_TOP, StripLayout.MARGIN, limit);
      marks.addAll(bar.marks(layout, transition.cutOff()));
    }
    Motion incoming = transition.incoming();
    if (incoming != null && transition.has(Handle.OFFSET)) {
      double origin = layout.start() - transition.offset() * transition.clipSeconds(Handle.OFFSET);
      Bar bar =
          new Bar(
              incoming, origin, StripLayout.INCOMING_TOP, layout.x(Handle.OFFSET), layout.right());
      marks.addAll(bar.marks(layout, transition.skipped()));
    }
    return marks;
  }

  private void mark(Mark mark) {
    double bottom = mark.top() + StripLayout.BAR;
    double x = Math.rint(mark.left());
    g.setFill(mark.lost() ? palette.danger() : palette.text());
    g.fillPolygon(new double[] {x - 3.5, x, x + 3.5}, new double[] {bottom, bottom - 5, bottom}, 3);
    g.fillRect(x, bottom - 2, mark.right() - x, 2);
  }

  /** A bar from its far edge into the fade, as high as the clip's weight. */
  private void clip(double edge, double start, double fadeEnd, boolean outgoing, Color fill) {
    double bottom =
        (outgoing ? StripLayout.OUTGOING_TOP : StripLayout.INCOMING_TOP) + StripLayout.BAR;
    g.beginPath();
    g.moveTo(edge, bottom);
    g.lineTo(edge, bottom - StripLayout.BAR);
    for (int i = 0; i <= CURVE_POINTS; i++) {
      double share = (double) (outgoing ? i : CURVE_POINTS - i) / CURVE_POINTS;
      double arrived =
          layout.transition().inertial()
              ? Math.signum(share)
              : Fade.arrival(layout.transition().curve(), share, 1);
      double x = layout.transition().inertial() ? start : start + (fadeEnd - start) * share;
      g.lineTo(x, bottom - StripLayout.BAR * (outgoing ? 1 - arrived : arrived));
    }
    g.setFill(fill);
    g.fill();
  }

  /** The part of a clip that does not play. */
  private void dashed(double left, double right, double top, Color colour) {
    if (right - left > 2) {
      g.setStroke(palette.wash(colour, 0.6));
      g.setLineWidth(1);
      g.setLineDashes(2, 4);
      g.strokeRect(
          Math.rint(left) + 0.5, top + 0.5, Math.rint(right - left) - 1, StripLayout.BAR - 1);
      g.setLineDashes();
    }
  }

  private void hold(double start) {
    g.setFill(palette.wash(palette.warning(), 0.8));
    g.fillRoundRect(start, StripLayout.HOLD_MIDDLE - 4, layout.x(Handle.MIN_HOLD) - start, 8, 8, 8);
    CanvasText.small()
        .drawLeftOf(
            g,
            layout.transition().minHold() > 0 ? "hold" : "no hold",
            start - 8,
            StripLayout.HOLD_MIDDLE,
            start - 14,
            palette.muted());
  }

  private void handles(@Nullable Handle active) {
    ShownChange transition = layout.transition();
    for (Handle handle : Handle.values()) {
      if (transition.has(handle)) {
        Color colour = handle == active ? palette.accent() : palette.highlight();
        double x = layout.x(handle);
        boolean set = transition.value(handle) > 0;
        switch (handle) {
          case CROSSFADE ->
              HandleShapes.bar(
                  g,
                  x,
                  StripLayout.OUTGOING_TOP - 1,
                  StripLayout.INCOMING_TOP + StripLayout.BAR + 1,
                  colour);
          case MIN_HOLD ->
              HandleShapes.bar(
                  g, x, StripLayout.HOLD_MIDDLE - 7, StripLayout.HOLD_MIDDLE + 7, colour);
          case EXIT_TIME ->
              HandleShapes.flag(g, x, 0.5, StripLayout.OUTGOING_TOP + StripLayout.BAR, set, colour);
          case OFFSET ->
              HandleShapes.diamond(
                  g, x, StripLayout.INCOMING_TOP + StripLayout.BAR - 6, set, colour);
        }
      }
    }
  }

  private Color fillOf(@Nullable Motion clip, Color colour) {
    return clip == null ? palette.wash(palette.muted(), 0.2) : palette.wash(colour, 0.6);
  }

  private static String name(@Nullable Motion clip) {
    return clip == null ? "no clip" : clip.name();
  }
}
