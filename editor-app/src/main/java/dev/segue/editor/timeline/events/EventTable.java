package dev.segue.editor.timeline.events;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Names;
import dev.segue.runtime.state.EventType;
import dev.segue.tools.replay.EventIndex;
import dev.segue.tools.replay.ReplayEvent;
import dev.segue.tools.replay.Timeline;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Rows of events on a canvas. Only those in view exist, so hours of Updates cost no more than
 * seconds.
 */
final class EventTable extends Pane {
  private final Workbench workbench;
  private final Canvas canvas = new Canvas();
  private final ScrollBar bar = new ScrollBar();
  private final Label empty = Controls.label("", "muted", "small");
  private final Redraw redraw;
  private Set<EventType> types = EnumSet.allOf(EventType.class);
  private boolean everyFrame;
  private String search = "";
  private @Nullable Timeline indexed;
  private @Nullable EventRows rows;
  private List<ReplayEvent> shown = List.of();
  private boolean follows = true;
  private boolean placing;
  private long top;

  EventTable(Workbench workbench) {
    this.workbench = workbench;
    setId("event-table");
    setFocusTraversable(true);
    bar.setOrientation(Orientation.VERTICAL);
    for (Node part : List.of(canvas, bar, empty)) {
      part.setManaged(false);
      getChildren().add(part);
    }
    redraw =
        Redraw.on(
            this,
            this::refresh,
            workbench.replay().timelineProperty(),
            workbench.transport().frameProperty(),
            Theme.current());
    workbench.transport().frameProperty().addListener((property, before, now) -> follows = true);
    bar.valueProperty()
        .addListener(
            (property, before, now) -> {
              if (!placing) {
                scrollTo(Math.round(now.doubleValue()));
              }
            });
    canvas.setOnScroll(
        wheel ->
            scrollTo(
                top
                    - Math.round(
                        Math.signum(wheel.getDeltaY())
                            * Math.ceil(Math.abs(wheel.getDeltaY()) / EventPainter.ROW))));
    canvas.setOnMousePressed(this::click);
    addEventHandler(KeyEvent.KEY_PRESSED, this::onKey);
  }

  /** Unless {@code everyFrame}, Updates are listed for the playhead's frame alone. */
  void filter(Set<EventType> newTypes, boolean newEveryFrame, String text) {
    types = newTypes;
    everyFrame = newEveryFrame;
    search = Names.key(text);
    indexed = null;
    follows = true;
    redraw.request();
  }

  /** The rows in view, from the top. */
  List<ReplayEvent> shown() {
    redraw.flush();
    return shown;
  }

  @Override
  protected void layoutChildren() {
    if (canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
      canvas.setWidth(getWidth());
      canvas.setHeight(getHeight());
      bar.resizeRelocate(
          getWidth() - 9, EventPainter.TITLES, 8, Math.max(0, getHeight() - EventPainter.TITLES));
      empty.resizeRelocate(12, EventPainter.TITLES, Math.max(0, getWidth() - 24), EventPainter.ROW);
      redraw.request();
      redraw.flush();
    }
  }

  private void refresh() {
    Timeline timeline = workbench.replay().timeline();
    EventRows now = rowsAtPlayhead(timeline);
    int room = Math.max(1, (int) ((getHeight() - EventPainter.TITLES) / EventPainter.ROW));
    long most = Math.max(0, now.size() - room);
    top =
        Math.max(
            0,
            Math.min(
                follows ? now.playheadRow() - Math.max(0, room - now.presentCount()) / 2 : top,
                most));
    shown = LongStream.range(top, Math.min(now.size(), top + room)).mapToObj(now::get).toList();
    placing = true;
    bar.setVisible(most > 0);
    bar.setMax((double) most);
    bar.setValue((double) top);
    bar.setBlockIncrement(room);
    bar.setVisibleAmount((double) most * room / Math.max(1, now.size()));
    placing = false;
    empty.setVisible(shown.isEmpty());
    empty.setText(
        timeline.events().isEmpty()
            ? "No events: no clip plays in this trace."
            : "No event passes the filter.");
    new EventPainter(canvas.getGraphicsContext2D(), Palette.current(), timeline, getWidth())
        .paint(shown, now.frame(), getHeight());
  }

  private EventRows rowsAtPlayhead(Timeline timeline) {
    int frame = workbench.transport().frame();
    if (rows == null || !timeline.equals(indexed)) {
      Predicate<String> states = state -> Names.key(state).contains(search);
      Set<EventType> elsewhere =
          types.stream()
              .filter(type -> everyFrame || type != EventType.StateUpdate)
              .collect(Collectors.toSet());
      rows =
          new EventRows(
              new EventIndex(timeline, elsewhere, states),
              new EventIndex(timeline, types, states),
              frame);
      indexed = timeline;
    }
    rows = new EventRows(rows.all(), rows.present(), frame);
    return rows;
  }

  private void scrollTo(long row) {
    follows = false;
    top = row;
    redraw.request();
  }

  /** The rows stay where they are, so that the clicked one stays under the pointer. */
  private void click(MouseEvent press) {
    requestFocus();
    int index = (int) Math.floor((press.getY() - EventPainter.TITLES) / EventPainter.ROW);
    if (index >= 0 && index < shown.size()) {
      ReplayEvent event = shown.get(index);
      seek(event.frame());
      EventRows now = rowsAtPlayhead(workbench.replay().timeline());
      scrollTo(
          now.playheadRow() + Math.max(0, now.present().at(event.frame()).indexOf(event)) - index);
    }
  }

  private void onKey(KeyEvent key) {
    if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
      EventRows now = rowsAtPlayhead(workbench.replay().timeline());
      long row = now.playheadRow() + (key.getCode() == KeyCode.UP ? -1 : now.presentCount());
      if (row >= 0 && row < now.size()) {
        seek(now.get(row).frame());
      }
      key.consume();
    }
  }

  private void seek(int frame) {
    workbench.transport().playing().set(false);
    workbench.transport().seek(frame);
  }
}
