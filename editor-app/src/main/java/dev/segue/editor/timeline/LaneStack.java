package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.TimelineLane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The lanes from top to bottom. Spare room goes to those that can use it. */
record LaneStack(List<Row> rows, double height) {
  static final double FOLDED = 14;

  record Row(TimelineLane lane, double top, double height, boolean folded) {}

  static LaneStack of(List<TimelineLane> lanes, Set<String> folded, double room) {
    double least = 0;
    double wanted = 0;
    for (TimelineLane lane : lanes) {
      boolean isFolded = folded.contains(lane.title());
      least += isFolded ? FOLDED : lane.height();
      wanted += isFolded ? 0 : lane.roomyHeight() - lane.height();
    }
    double share = wanted == 0 ? 0 : Math.max(0, Math.min(1, (room - least) / wanted));
    List<Row> rows = new ArrayList<>();
    double top = 0;
    for (TimelineLane lane : lanes) {
      boolean isFolded = folded.contains(lane.title());
      double height =
          isFolded
              ? FOLDED
              : Math.floor(lane.height() + share * (lane.roomyHeight() - lane.height()));
      rows.add(new Row(lane, top, height, isFolded));
      top += height;
    }
    return new LaneStack(rows, top);
  }

  Optional<Row> at(double y) {
    return rows.stream().filter(row -> y >= row.top() && y < row.top() + row.height()).findFirst();
  }
}
