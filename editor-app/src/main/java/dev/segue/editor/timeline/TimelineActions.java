package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.Transport;
import dev.segue.editor.workbench.Workbench;
import dev.segue.tools.replay.Timeline;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The timeline's entries in the menus, with their keys. */
record TimelineActions(Workbench workbench, Node panel, LaneArea area, SpanEditing spans) {
  static final String ZOOM_IN = "Zoom the timeline in";
  static final String ZOOM_OUT = "Zoom the timeline out";
  static final String FIT = "Show the whole trace";

  void install(BooleanProperty follows) {
    scoped(MenuName.VIEW, "Timeline", ZOOM_IN, () -> zoom(2)).keys("Equals", "Add", "Plus");
    scoped(MenuName.VIEW, "Timeline", ZOOM_OUT, () -> zoom(0.5)).keys("Minus", "Subtract");
    scoped(
            MenuName.VIEW,
            "Timeline",
            FIT,
            () -> area.setAxis(area.axis().showing(0, Long.MAX_VALUE)))
        .keys("A");
    scoped(MenuName.VIEW, "Timeline", "Show the range or span", this::frameSelection).keys("F");
    add("Timeline", Action.toggle(MenuName.VIEW, "Follow the playhead", follows));
    for (Landmark landmark : Landmark.values()) {
      add(
          "Jump",
          new Action(MenuName.TRACE, "Next " + landmark.noun(), () -> jump(landmark, true))
              .keys(landmark.key()));
      add(
          "Jump",
          new Action(MenuName.TRACE, "Previous " + landmark.noun(), () -> jump(landmark, false))
              .keys("Shift+" + landmark.key()));
    }
    scoped(MenuName.EDIT, "Range", "Start the range here", () -> mark(true)).keys("I");
    scoped(MenuName.EDIT, "Range", "End the range here", () -> mark(false)).keys("O");
    scoped(MenuName.EDIT, "Spans", "Select a span at the playhead", spans::selectAtPlayhead)
        .keys("Enter");
    scoped(MenuName.EDIT, "", "Delete", spans::deleteSelected)
        .keys("Delete", "Backspace")
        .enabledIf(spans::hasSelection);
    panel.addEventHandler(KeyEvent.KEY_PRESSED, this::onKey);
  }

  /** Arrows move the selected span (its end with Shift), and with none the playhead. */
  private void onKey(KeyEvent key) {
    KeyCode code = key.getCode();
    int by = code == KeyCode.LEFT || code == KeyCode.UP ? -1 : 1;
    if (code == KeyCode.ESCAPE) {
      spans.deselect();
      area.range().set(null);
    } else if (code == KeyCode.UP || code == KeyCode.DOWN) {
      area.scrollBy(by * 24);
      key.consume();
    } else if (code == KeyCode.LEFT || code == KeyCode.RIGHT) {
      if (spans.hasSelection()) {
        spans.nudge(key.isShiftDown() ? SpanEditing.Part.END : SpanEditing.Part.WHOLE, by);
      } else {
        workbench.transport().step(by);
      }
      key.consume();
    }
  }

  private Action scoped(MenuName menu, String group, String name, Runnable work) {
    return add(group, new Action(menu, name, work).within(panel));
  }

  private Action add(String group, Action action) {
    return workbench.actions().add(action.group(group).enabledIf(workbench.archetype()::isOpen));
  }

  /** About the playhead while it is in view. */
  private void zoom(double factor) {
    TimeAxis axis = area.axis();
    long time = area.timeline().timeOf(workbench.transport().frame());
    area.setAxis(axis.zoomed(factor, axis.shows(time) ? axis.x(time) : axis.width() / 2));
  }

  private void frameSelection() {
    Timeline timeline = area.timeline();
    int frame = workbench.transport().frame();
    int second = (int) timeline.rate();
    FrameRange range =
        Optional.ofNullable(area.range().get())
            .or(() -> spans.selectedSpan().map(span -> new FrameRange(span.start(), span.end())))
            .orElse(new FrameRange(Math.max(0, frame - second), frame + second));
    long length = timeline.timeOf(range.last()) - timeline.timeOf(range.first());
    area.setAxis(
        area.axis().showing(timeline.timeOf(range.first()) - length / 8, length + length / 4));
  }

  private void jump(Landmark landmark, boolean forwards) {
    Transport transport = workbench.transport();
    landmark
        .from(workbench.replay().timeline(), transport.frame(), forwards)
        .ifPresentOrElse(
            frame -> transport.step(frame - transport.frame()),
            () ->
                workbench
                    .notices()
                    .info(
                        "There is no "
                            + (forwards ? "later " : "earlier ")
                            + landmark.noun()
                            + "."));
  }

  private void mark(boolean start) {
    int frame = workbench.transport().frame();
    FrameRange old =
        Objects.requireNonNullElse(
            area.range().get(), new FrameRange(0, workbench.transport().lastFrame()));
    area.range().set(FrameRange.between(frame, start ? old.last() : old.first()));
  }
}
