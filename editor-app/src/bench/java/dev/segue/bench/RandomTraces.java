package dev.segue.bench;

import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.model.trace.TraceHeader;
import dev.segue.model.trace.TraceRow;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Seeded traces for any graph. */
final class RandomTraces {
  private RandomTraces() {}

  /** 60 Hz, and every half second one dimension changes to another of its tags, or to none. */
  static Trace of(TagSchema schema, int seconds) {
    Random random = new Random(1);
    int[] present = new int[schema.dimensions().size()];
    List<TraceRow> rows = new ArrayList<>();
    for (long time = 0; time < seconds * FrameClock.SECOND; time += FrameClock.SECOND / 2) {
      int dimension = random.nextInt(present.length);
      List<String> tags = schema.tags(dimension);
      present[dimension] =
          (present[dimension] + 1 + random.nextInt(tags.size())) % (tags.size() + 1);
      String tag = present[dimension] == 0 ? TraceRow.NO_TAG : tags.get(present[dimension] - 1);
      rows.add(TraceRow.of(time, Map.of(schema.dimensions().get(dimension), tag)));
    }
    return new Trace(TraceHeader.DEFAULT.withDuration(seconds * FrameClock.SECOND), rows);
  }
}
