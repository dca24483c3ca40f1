package dev.segue.editor.ui;

import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/**
 * Seconds, typed as {@code 0.25}, {@code 0,25}, {@code 250ms} or {@code 15f}. Up and Down step a
 * frame.
 */
public final class DurationField extends TypedField<Double> {
  /** The rate gives the frames a second of the trace that is playing. */
  public DurationField(Supplier<Double> read, Consumer<Double> write, DoubleSupplier rate) {
    super(
        read,
        write,
        seconds -> Durations.format(seconds, rate.getAsDouble()),
        text -> Durations.parse(editedHalf(text, read.get()), rate.getAsDouble()));
    input().setPrefColumnCount(8);
    steps(
        (seconds, direction) ->
            Durations.snap(
                Math.max(0, seconds + direction / rate.getAsDouble()), rate.getAsDouble()));
  }

  /** The field shows seconds and frames, and either may be changed in place. */
  public static String editedHalf(String text, double shown) {
    String[] halves = text.split("·", 2);
    boolean framesEdited =
        halves.length == 2
            && !halves[1].isBlank()
            && halves[0].strip().equals(Durations.seconds(shown));
    return halves[framesEdited ? 1 : 0];
  }
}
