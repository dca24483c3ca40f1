package dev.segue.model.trace.io;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A CSV's time column, in which {@code 1,500} may be one and a half, or fifteen hundred. */
final class CsvTimes {
  private static final Pattern EITHER = Pattern.compile("[1-9]\\d{0,2}([.,])\\d{3} *(\\p{L}*)");
  private static final Pattern GROUPED =
      Pattern.compile("\\d{1,3}([.,' ’\u202f])\\d{3}(?:\\1\\d{3})*(?:(?!\\1)[.,]\\d*)? *\\p{L}*");

  private enum Mark {
    DECIMAL,
    THOUSANDS,
    AMBIGUOUS
  }

  private final Path file;
  private final CsvLayout layout;
  private final List<String> sample;
  private final Map<String, Mark> marks = new HashMap<>();

  /** The first cells of the column settle what a mark means throughout. */
  CsvTimes(Path file, CsvLayout layout, List<String> sample) {
    this.file = file;
    this.layout = layout;
    this.sample = sample;
  }

  long read(String cell, int line) {
    Matcher either = EITHER.matcher(cell);
    Mark mark = Mark.DECIMAL;
    if (either.matches()) {
      boolean seconds = TraceTimes.unit(either.group(2), layout.unit()) == TraceTimes.SECONDS;
      mark =
          marks.computeIfAbsent(either.group(1) + seconds, key -> meaning(key.charAt(0), seconds));
    }
    if (mark == Mark.AMBIGUOUS) {
      throw new BadInputException(
          file,
          line,
          "The time %s is ambiguous: its \"%s\" may mark decimals or thousands."
              .formatted(Names.quote(cell), either.group(1)),
          "Write times with no thousands separators, and with a decimal point.");
    }
    long time;
    try {
      time = parse(cell, mark);
    } catch (NumberFormatException e) {
      throw new BadInputException(
          file,
          line,
          cell.isEmpty() ? "This row has no time." : Names.quote(cell) + " is not a finite time.",
          "Write it as 1.5, 1500ms or 00:01.500.");
    }
    if (time < 0) {
      throw new BadInputException(
          file, line, "The time " + Names.quote(cell) + " is negative.", "Count from 0 or later.");
    }
    if (TraceTimes.isOverflow(time)) {
      throw new BadInputException(
          file,
          line,
          "The time " + Names.quote(cell) + " is past a trace's limit of 24 hours.",
          "If the times are not seconds, name the column time_ms, time_us or time_ns.");
    }
    return time;
  }

  private long parse(String cell, Mark either) {
    Matcher grouped = GROUPED.matcher(cell);
    boolean hasThousands =
        !cell.startsWith("0")
            && grouped.matches()
            && (either == Mark.THOUSANDS || !EITHER.matcher(cell).matches());
    String number = hasThousands ? cell.replace(grouped.group(1), "") : cell;
    return TraceTimes.parse(number.replace(',', '.'), layout.unit());
  }

  private Mark meaning(char mark, boolean seconds) {
    for (String cell : sample) {
      if (cell.indexOf(mark) >= 0 && !EITHER.matcher(cell).matches()) {
        Matcher grouped = GROUPED.matcher(cell);
        boolean groups =
            !cell.startsWith("0") && grouped.matches() && grouped.group(1).charAt(0) == mark;
        return groups ? Mark.THOUSANDS : Mark.DECIMAL;
      }
    }
    boolean usual =
        mark == '.' ? seconds || layout.separator() != ';' : seconds && layout.separator() != ',';
    if (usual) {
      return Mark.DECIMAL;
    }
    boolean asDecimal = rises(Mark.DECIMAL);
    if (asDecimal == rises(Mark.THOUSANDS)) {
      return Mark.AMBIGUOUS;
    }
    return asDecimal ? Mark.DECIMAL : Mark.THOUSANDS;
  }

  private boolean rises(Mark mark) {
    long last = 0;
    try {
      for (String cell : sample) {
        long time = parse(cell, mark);
        if (time < last) {
          return false;
        }
        last = time;
      }
      return true;
    } catch (NumberFormatException e) {
      return false;
    }
  }
}
