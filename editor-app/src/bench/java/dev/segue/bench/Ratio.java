package dev.segue.bench;

import dev.segue.model.text.Numbers;
import java.util.List;

/** Two amounts, each with a word for what it is, in units that rise by thousands. */
record Ratio(String topName, double top, String bottomName, double bottom, List<String> units) {
  /** Of two times in nanoseconds. */
  Ratio(String topName, double top, String bottomName, double bottom) {
    this(topName, top, bottomName, bottom, List.of("ns", "µs", "ms", "s"));
  }

  static Ratio ofBytes(String topName, double top, String bottomName, double bottom) {
    return new Ratio(topName, top, bottomName, bottom, List.of("B", "kB", "MB", "GB"));
  }

  String asLine(String name) {
    double ratio = top / bottom;
    return String.join(
        "\t",
        name,
        Numbers.rounded(ratio, ratio < 100 ? 2 : 0),
        topName + " " + amount(top),
        bottomName + " " + amount(bottom));
  }

  private String amount(double smallest) {
    double value = smallest;
    int unit = 0;
    for (; value >= 1000 && unit < units.size() - 1; unit++) {
      value /= 1000;
    }
    return Numbers.rounded(value, value < 10 ? 2 : value < 100 ? 1 : 0) + " " + units.get(unit);
  }
}
