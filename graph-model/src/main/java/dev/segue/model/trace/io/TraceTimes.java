package dev.segue.model.trace.io;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times as text, read exactly into whole nanoseconds, and written back. */
public final class TraceTimes {
  /** A unit, as the number of decimal places between it and a nanosecond. */
  static final int SECONDS = 9;

  private static final Map<String, Integer> UNITS =
      Map.ofEntries(
          Map.entry("s", 9),
          Map.entry("sec", 9),
          Map.entry("secs", 9),
          Map.entry("second", 9),
          Map.entry("seconds", 9),
          Map.entry("ms", 6),
          Map.entry("msec", 6),
          Map.entry("millis", 6),
          Map.entry("milliseconds", 6),
          Map.entry("us", 3),
          Map.entry("µs", 3),
          Map.entry("μs", 3),
          Map.entry("microseconds", 3),
          Map.entry("ns", 0),
          Map.entry("nanoseconds", 0));
  private static final Pattern NUMBER =
      Pattern.compile("([+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[+-]?\\d{1,4})?) *(\\p{L}*)");
  private static final Pattern CLOCK =
      Pattern.compile("(?:(\\d{1,6}):)?(\\d{1,6}):([0-5]?\\d(?:\\.\\d*)?)");
  private static final Pattern TIME_NAME =
      Pattern.compile("(?:timestamp|time|t)(?:[ _.-]*(?:in )?[(\\[]?(\\p{L}+)[)\\]]?)?");
  private static final Pattern NUMBER_START = Pattern.compile("[+-]?[.,]?\\d");
  private static final int LONGEST_TEXT = 64;
  // Leaves room to add a day to any time, and holds seconds since 1970 until the year 2096.
  private static final long LARGEST = 4_000_000_000_000_000_000L;

  private TraceTimes() {}

  /**
   * Reads {@code 1.5}, {@code 1,5}, {@code 1500ms} or {@code 00:01.500}.
   *
   * @throws NumberFormatException if it is not a finite time
   */
  public static long parse(String text) {
    return parse(text.replace(',', '.'), SECONDS);
  }

  /** Seconds with no trailing zeros. */
  public static String format(long nanos) {
    return BigDecimal.valueOf(nanos, SECONDS).stripTrailingZeros().toPlainString();
  }

  /** The unit of a field or a column named like {@code time_ms}; null if it is not a time. */
  static @Nullable Integer unitOfName(String key) {
    Matcher name = TIME_NAME.matcher(key);
    if (!name.matches()) {
      return null;
    }
    return name.group(1) == null ? Integer.valueOf(SECONDS) : UNITS.get(name.group(1));
  }

  /** Reads a time with a decimal point, in {@code unit} unless it names its own. */
  static long parse(String text, int unit) {
    long plain = parsePlain(text, unit);
    if (plain >= 0) {
      return plain;
    }
    String time = text.replace('\u00a0', ' ').replace('−', '-').strip().toLowerCase(Locale.ROOT);
    if (time.length() > LONGEST_TEXT) {
      throw new NumberFormatException(text);
    }
    Matcher clock = CLOCK.matcher(time);
    if (clock.matches()) {
      long hours = clock.group(1) == null ? 0 : Long.parseLong(clock.group(1));
      long minutes = hours * 60 + Long.parseLong(clock.group(2));
      return nanos(new BigDecimal(clock.group(3)).add(BigDecimal.valueOf(minutes * 60)), SECONDS);
    }
    Matcher number = NUMBER.matcher(time);
    if (!number.matches()) {
      throw new NumberFormatException(text);
    }
    Integer named = number.group(2).isEmpty() ? Integer.valueOf(unit) : UNITS.get(number.group(2));
    if (named == null) {
      throw new NumberFormatException(text);
    }
    return nanos(new BigDecimal(number.group(1)), named);
  }

  /** What recorders write, without allocating; -1 for any other form. */
  private static long parsePlain(String text, int unit) {
    long digits = 0;
    int point = text.indexOf('.');
    int decimals = point < 0 ? 0 : text.length() - point - 1;
    int whole = point < 0 ? text.length() : point;
    if (whole == 0 || decimals > unit || whole + unit > 18) {
      return -1;
    }
    for (int i = 0; i < text.length(); i++) {
      int digit = text.charAt(i) - '0';
      if (digit >= 0 && digit <= 9) {
        digits = digits * 10 + digit;
      } else if (i != point) {
        return -1;
      }
    }
    for (int i = decimals; i < unit; i++) {
      digits *= 10;
    }
    return digits;
  }

  private static long nanos(BigDecimal value, int unit) {
    BigDecimal nanos = value.scaleByPowerOfTen(unit);
    // A time this large is past every limit, which the caller names.
    if (nanos.abs().compareTo(BigDecimal.valueOf(LARGEST)) > 0) {
      return nanos.signum() * LARGEST;
    }
    return nanos.setScale(0, RoundingMode.HALF_UP).longValueExact();
  }

  /** The unit with this name; {@code otherwise} if there is none. */
  static int unit(String name, int otherwise) {
    return UNITS.getOrDefault(name.toLowerCase(Locale.ROOT), otherwise);
  }

  /** Whether a cell begins as a number does. */
  static boolean looksLikeTime(String cell) {
    return NUMBER_START.matcher(cell).lookingAt();
  }

  /** Whether a time was too large to keep. */
  static boolean isOverflow(long nanos) {
    return nanos >= LARGEST;
  }
}
