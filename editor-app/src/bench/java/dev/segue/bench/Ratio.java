package dev.segue.bench;

import dev.segue.model.text.Numbers;
import java.util.List;

/** Two times in nanoseconds, each with a word for what it is. */
record Ratio(String topName, double top, String bottomName, double bottom) {
  String asLine(String name) {
    double ratio = top / bottom;
    return String.join(
        "\t",
        name,
        Numbers.rounded(ratio, ratio < 100 ? 2 : 0),
        topName + " " + time(top),
        bottomName + " " + time(bottom));
  }

  private static String time(double nanos) {
    List<String> units = List.of("ns", "µs", "ms", "s");
    double value = nanos;
    int unit = 0;
    for (; value >= 1000 && unit < units.size() - 1; unit++) {
      value /= 1000;
    }
    return Numbers.rounded(value, value < 10 ? 2 : value < 100 ? 1 : 0) + " " + units.get(unit);
  }
}
