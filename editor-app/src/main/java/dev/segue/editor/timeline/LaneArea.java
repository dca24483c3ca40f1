package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.LaneSource;
import dev.segue.editor.timeline.lane.TimeAxis;
import dev.segue.editor.timeline.lane.TimelineLane;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.OpenTrace;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.FrameClock;
import dev.segue.tools.replay.Company;
import dev.segue.tools.replay.Timeline;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The ruler and the lanes on a canvas, under a playhead that moves without a repaint. */
final class LaneArea extends Pane {
  /** What a live trace shows of itself, so that the view does not shrink as the trace grows. */
  private static final long LIVE_WINDOW = 10 * FrameClock.SECOND;

  private final Workbench workbench;
  private final Canvas canvas = new Canvas();
  private final Region line = Controls.styled(new Region(), "playhead");
  private final Region knob = Controls.styled(new Region(), "playhead-knob");
  private final Label caption = Controls.label("", "small", "playhead-caption");
  private final Region band = Controls.styled(new Region(), "range");
  private final ScrollBar down = new ScrollBar();
  private final ScrollBar along = new ScrollBar();
  private final Set<String> folded = new HashSet<>();
  private final List<LaneSource> sources = new ArrayList<>();
  private final ObjectProperty<@Nullable FrameRange> range = new SimpleObjectProperty<>();
  private final BooleanProperty follows;
  private final Redraw redraw;
  private Predicate<TimelineLane.Topic> shows = topic -> true;
  private Timeline timeline;
  private OpenTrace.@Nullable Source source;
  private TimeAxis axis;
  private List<TimelineLane> lanes = List.of();
  private LaneStack stack = new LaneStack(List.of(), 0);
  private boolean lanesAreStale = true;
  private boolean pictureIsStale = true;
  private boolean placing;
  private int shownFrame = -1;

  LaneArea(Workbench workbench, BooleanProperty follows) {
    this.workbench = workbench;
    this.follows = follows;
    timeline = workbench.replay().timeline();
    axis = TimeAxis.of(timeline, 1);
    down.setOrientation(Orientation.VERTICAL);
    down.setUnitIncrement(20);
    for (Node part : List.of(canvas, band, line, knob, caption, down, along)) {
      part.setManaged(false);
      part.setMouseTransparent(!(part instanceof ScrollBar) && !(part instanceof Canvas));
      getChildren().add(part);
    }
    redraw = Redraw.on(this, this::refresh, workbench.transport().frameProperty(), range, follows);
    remakeLanesOn(
        List.of(
            workbench.replay().timelineProperty(),
            workbench.selection().itemsProperty(),
            workbench.compiler().staleProperty()));
    Theme.current().addListener((property, before, now) -> repaint());
    down.valueProperty().addListener((property, before, now) -> repaint());
    along
        .valueProperty()
        .addListener(
            (property, before, now) -> {
              if (!placing) {
                setAxis(axis.showing(axis.start() + now.longValue(), axis.length()));
              }
            });
  }

  void addLanes(LaneSource more) {
    sources.add(more);
    remakeLanesOn(more.dependencies());
    remakeLanes();
  }

  void showOnly(Predicate<TimelineLane.Topic> topics) {
    shows = topics;
    remakeLanes();
  }

  void remakeLanesOn(List<? extends Observable> causes) {
    for (Observable cause : causes) {
      cause.addListener(
          changed -> {
            if (changed instanceof ObservableValue<?> value) {
              // A property that nobody reads reports no further change.
              value.getValue();
            }
            remakeLanes();
          });
    }
  }

  Canvas canvas() {
    return canvas;
  }

  ObjectProperty<@Nullable FrameRange> range() {
    return range;
  }

  Timeline timeline() {
    redraw.flush();
    return timeline;
  }

  TimeAxis axis() {
    redraw.flush();
    return axis;
  }

  void setAxis(TimeAxis next) {
    if (!next.equals(axis)) {
      axis = next;
      repaint();
    }
  }

  /** The lane at a y of this pane. */
  Optional<LaneStack.Row> rowAt(double y) {
    redraw.flush();
    return y < TimelinePainter.RULER
        ? Optional.empty()
        : stack.at(y - TimelinePainter.RULER + down.getValue());
  }

  List<LaneStack.Row> rows() {
    redraw.flush();
    return stack.rows();
  }

  double topOf(LaneStack.Row row) {
    return TimelinePainter.RULER + row.top() - down.getValue();
  }

  void toggleFold(TimelineLane lane) {
    if (!folded.remove(lane.title())) {
      folded.add(lane.title());
    }
    repaint();
  }

  /** False where all the lanes fit. */
  boolean scrollBy(double pixels) {
    down.setValue(Math.rint(Math.max(0, Math.min(down.getMax(), down.getValue() + pixels))));
    return down.isVisible();
  }

  @Override
  protected void layoutChildren() {
    if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      repaint();
      redraw.flush();
    }
  }

  private void remakeLanes() {
    lanesAreStale = true;
    repaint();
  }

  private void repaint() {
    pictureIsStale = true;
    redraw.request();
  }

  private void refresh() {
    if (lanesAreStale) {
      lanesAreStale = false;
      take(workbench.replay().timeline());
    }
    int frame = workbench.transport().frame();
    boolean holdsStill =
        canvas.isPressed() || along.isPressed() || workbench.document().isInGesture();
    if (frame != shownFrame && follows.get() && !holdsStill) {
      setAxis(axis.revealing(timeline.timeOf(frame)));
    }
    shownFrame = frame;
    if (pictureIsStale) {
      paint();
    }
    placeMarks(frame);
  }

  private void take(Timeline next) {
    OpenTrace.Source now = workbench.traces().source();
    boolean same =
        source != null
            && Objects.equals(source.file(), now.file())
            && Objects.equals(source.owner(), now.owner());
    // A long trace is the source for a while before its timeline comes.
    boolean hasCome = next.trace().header().equals(now.trace().header());
    Company company = hasCome ? now.company() : null;
    TimeAxis own = TimeAxis.of(next, axis.width());
    TimeAxis all = company == null ? own : own.including(company.scene());
    boolean grows = now.owner() != null && next.frameCount() > timeline.frameCount();
    if (same && axis.showsAll()) {
      axis =
          grows && all.length() > LIVE_WINDOW
              ? all.showing(axis.left(), Math.max(LIVE_WINDOW, axis.length()))
              : all;
    } else if (same) {
      axis = all.showing(axis.left(), axis.length());
    } else {
      axis = all;
    }
    // Each character of a scene counts its own frames.
    if (!same || (source != null && !Objects.equals(source.entity(), now.entity()))) {
      range.set(null);
    }
    if (hasCome) {
      source = now;
    }
    timeline = next;
    lanes =
        sources.stream()
            .flatMap(each -> each.lanes(next).stream())
            .filter(lane -> shows.test(lane.topic()))
            .toList();
  }

  private void paint() {
    axis = axis.withWidth(getWidth() - TimelinePainter.LEFT - TimelinePainter.RIGHT);
    double room = Math.max(0, getHeight() - TimelinePainter.RULER - 6);
    stack = LaneStack.of(lanes, folded, room);
    placeScrollBars(room);
    pictureIsStale = false;

    new TimelinePainter(canvas.getGraphicsContext2D(), Palette.current(), timeline, axis)
        .paint(stack, Math.rint(down.getValue()), getHeight());
  }

  private void placeScrollBars(double room) {
    placing = true;
    double hidden = Math.max(0, stack.height() - room);
    down.setVisible(hidden > 0);
    down.setMax(hidden);
    down.setValue(Math.min(down.getValue(), hidden));
    down.setVisibleAmount(hidden * room / Math.max(1, stack.height()));
    down.setBlockIncrement(room);
    down.resizeRelocate(getWidth() - 9, TimelinePainter.RULER, 8, room);
    double whole = (double) (axis.end() - axis.start());
    along.setVisible(!axis.showsAll());
    along.setMax(whole - axis.length());
    along.setValue((double) (axis.left() - axis.start()));
    along.setVisibleAmount(along.getMax() * axis.length() / whole);
    along.setBlockIncrement((double) axis.length());
    along.resizeRelocate(TimelinePainter.LEFT, getHeight() - 7, axis.width(), 7);
    placing = false;
  }

  private void placeCaption(int frame, double x) {
    LaneStack.Row row =
        stack.rows().stream()
            .filter(each -> !each.folded() && !each.lane().captionAt(frame).isEmpty())
            .findFirst()
            .orElse(null);
    caption.setVisible(
        row != null
            && line.isVisible()
            && topOf(row) >= TimelinePainter.RULER
            && topOf(row) + row.height() <= getHeight());
    if (row != null) {
      caption.setText(row.lane().captionAt(frame));
      caption.autosize();
      caption.relocate(
          x + 4 + caption.getWidth() > getWidth() ? x - 4 - caption.getWidth() : x + 4,
          topOf(row) + (row.height() - caption.getHeight()) / 2);
    }
  }

  private void placeMarks(int frame) {
    long time = timeline.timeOf(frame);
    double x = TimelinePainter.LEFT + Math.rint(axis.x(time));
    line.setVisible(axis.shows(time));
    knob.setVisible(axis.shows(time));
    line.resizeRelocate(0, 0, 2, getHeight());
    knob.resizeRelocate(0, 0, 12, 11);
    line.setTranslateX(x - 1);
    knob.setTranslateX(x - 6);
    placeCaption(frame, x);
    FrameRange marked = range.get();
    double left = marked == null ? 0 : Math.max(0, axis.x(timeline.timeOf(marked.first())));
    double right =
        marked == null ? -1 : Math.min(axis.width(), axis.x(timeline.timeOf(marked.last())));
    band.setVisible(right >= left);
    band.resizeRelocate(
        TimelinePainter.LEFT + Math.rint(left),
        0,
        Math.max(1, Math.rint(right - left)),
        getHeight());
  }
}
