package dev.segue.editor.ui;

import dev.segue.model.text.Numbers;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Lengths of time as designers read and type them. */
public final class Durations {
  private static final double LONGEST = 86_400;
  private static final Pattern TYPED =
      Pattern.compile(
          "([-+]?[0-9.,]+)\\s*(s|secs?|seconds?|ms|f|frames?)?", Pattern.CASE_INSENSITIVE);

  private Durations() {}

  /** {@code 0.50 s · 30 f}. */
  public static String format(double seconds, double rate) {
    return Double.isFinite(seconds)
        ? seconds(seconds) + " · " + Numbers.rounded(seconds * rate, 1) + " f"
        : seconds(seconds);
  }

  /** {@code 0.50 s}, or {@code 0.017 s} where two decimals would not do. */
  public static String seconds(double seconds) {
    String text = String.format(Locale.ROOT, "%.3f", seconds);
    return (text.endsWith("0") ? text.substring(0, text.length() - 1) : text) + " s";
  }

  /** The nearest whole frame, with the fewest decimals that the controller still counts as it. */
  public static double snap(double seconds, double rate) {
    return shorten(Math.round(seconds * rate) / rate);
  }

  /**
   * Reads seconds, milliseconds or frames.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static double parse(String text, double rate) {
    Matcher typed = TYPED.matcher(text.replace('\u00a0', ' ').strip());
    if (!typed.matches()) {
      throw new IllegalArgumentException("Type a time such as 0.25, 250ms or 15f.");
    }
    double number = Fields.parseNumber(typed.group(1));
    String unit = Objects.requireNonNullElse(typed.group(2), "s").toLowerCase(Locale.ROOT);
    double seconds =
        unit.startsWith("f")
            ? shorten(number / rate)
            : unit.equals("ms")
                ? BigDecimal.valueOf(number).movePointLeft(3).doubleValue()
                : number;
    if (seconds < 0 || seconds > LONGEST) {
      throw new IllegalArgumentException("Type a time from 0 to 86,400 s.");
    }
    return seconds;
  }

  // A deadline 0.4 ms away counts as reached, so milliseconds do unless they are further off.
  private static double shorten(double seconds) {
    double milliseconds = Math.round(seconds * 1e3) / 1e3;
    return Math.abs(milliseconds - seconds) < 0.00035
        ? milliseconds
        : Math.round(seconds * 1e4) / 1e4;
  }
}
