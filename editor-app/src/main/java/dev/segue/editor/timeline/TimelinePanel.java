package dev.segue.editor.timeline;

import dev.segue.editor.document.edits.Hues;
import dev.segue.editor.timeline.lane.LaneSource;
import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Workbench;
import dev.segue.tools.replay.ReplayEvent;
import dev.segue.tools.replay.Timeline;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The playing trace as lanes: what was asked for, what held it back, and what played. */
public final class TimelinePanel extends StackPane {
  private static final String ALL_LANES = "All lanes";

  private final LaneArea area;
  private final BooleanProperty showsAll;

  public TimelinePanel(Workbench workbench) {
    BooleanProperty follows = workbench.settings().flag("timeline.follows", true);
    area = new LaneArea(workbench, follows);
    LaneMouse mouse = new LaneMouse(workbench, area);
    SpanEditing spans = new SpanEditing(workbench, mouse::showMenu);
    mouse.beforePress(spans::deselect);
    area.addLanes(
        timeline -> lanes(workbench, timeline, spans, WindowLane.all(workbench, timeline)));
    area.remakeLanesOn(List.of(spans.selection()));
    new TimelineActions(workbench, this, area, spans).install(follows);
    setId("timeline");
    setAccessibleText("Timeline");
    setFocusTraversable(true);
    Theme.addStylesheet(this, "timeline.css");
    showsAll = workbench.settings().flag("timeline.all-lanes", false);
    area.remakeLanesOn(List.of(showsAll));
    workbench
        .actions()
        .add(Action.toggle(MenuName.VIEW, ALL_LANES, showsAll).keys("Shift+A").group("Timeline"));
    ToggleButton all =
        Controls.styled(
            Controls.chip(
                ALL_LANES,
                "Also the lanes that this layout leaves out, such as values and sounds  (Shift+A)",
                showsAll),
            "all-lanes");
    setAlignment(all, Pos.TOP_LEFT);
    getChildren().addAll(area, all);
  }

  /** Leaves out the other lanes, unless the user asks for all. */
  public void showOnly(Set<TimelineLane.Topic> topics) {
    area.showOnly(topic -> showsAll.get() || topics.contains(topic));
  }

  /** Adds lanes below those that are there. */
  public TimelinePanel addLanes(LaneSource source) {
    area.addLanes(source);
    return this;
  }

  /** The frames marked by a Shift-drag on the ruler, or with I and O; null for none. */
  public ObjectProperty<@Nullable FrameRange> rangeProperty() {
    return area.range();
  }

  /** Where a frame is drawn on the lane with this title, on the screen; at half its height. */
  public Point2D screenPoint(String lane, int frame) {
    LaneStack.Row row =
        area.rows().stream()
            .filter(each -> each.lane().title().equals(lane))
            .findFirst()
            .orElseThrow();
    return area.localToScreen(
        TimelinePainter.LEFT + area.axis().x(area.timeline().timeOf(frame)),
        area.topOf(row) + row.height() / 2);
  }

  /** Other events than the timeline's own, drawn as those are. */
  public static TimelineLane eventsLane(Timeline timeline, List<ReplayEvent> events) {
    return EventsLane.of(timeline, events);
  }

  /** Zooms to the part of the trace that begins at a frame. */
  public void showFrom(int frame) {
    TimeAxis axis = area.axis();
    long left = area.timeline().timeOf(frame);
    area.setAxis(axis.showing(left, axis.end() - left));
  }

  /** The lanes that every trace has, and any lanes of windows among them. */
  static List<TimelineLane> lanes(
      Workbench workbench, Timeline timeline, SpanEditing spans, List<TimelineLane> windows) {
    TimingHandles handles = new TimingHandles(workbench, timeline);
    List<Integer> hues = Hues.of(workbench.replay().archetype().assets().graph().value());
    return Stream.of(
            TagLane.all(timeline, hues::get, spans),
            HoldLane.all(timeline, handles),
            WeightsLane.all(timeline, handles),
            PressLane.all(timeline),
            windows,
            List.of(EventsLane.of(timeline, timeline.events())))
        .flatMap(List::stream)
        .toList();
  }

  LaneArea area() {
    return area;
  }
}
