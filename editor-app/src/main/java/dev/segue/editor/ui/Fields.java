package dev.segue.editor.ui;

import dev.segue.model.text.Numbers;
import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes the common fields. Each takes a reader and a writer of the model's value. */
public final class Fields {

  private Fields() {}

  public static TypedField<String> text(Supplier<String> read, Consumer<String> write) {
    return new TypedField<>(read, write, text -> text, text -> text);
  }

  /** Text for which empty means null. */
  private static TypedField<@Nullable String> optionalText(
      Supplier<@Nullable String> read, Consumer<@Nullable String> write) {
    return new TypedField<>(
        read,
        write,
        text -> Objects.requireNonNullElse(text, ""),
        text -> text.isEmpty() ? null : text);
  }

  /** Names with commas between them. */
  public static TypedField<List<String>> names(
      Supplier<List<String>> read, Consumer<List<String>> write) {
    return new TypedField<>(
        read,
        write,
        names -> String.join(", ", names),
        text ->
            Stream.of(text.split(",")).map(String::strip).filter(name -> !name.isEmpty()).toList());
  }

  /** Any finite number, with a decimal point or comma. */
  public static TypedField<Double> number(Supplier<Double> read, Consumer<Double> write) {
    return number(read, write, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  public static TypedField<Double> number(
      Supplier<Double> read, Consumer<Double> write, double min, double max) {
    return new TypedField<>(
        read, write, Fields::format, text -> inRange(parseNumber(text), min, max));
  }

  public static TypedField<Integer> integer(Supplier<Integer> read, Consumer<Integer> write) {
    return new TypedField<>(read, write, String::valueOf, Fields::parseInteger).steps(Integer::sum);
  }

  /** A share from 0 to 1, shown and typed in per cent. */
  public static TypedField<Double> percent(Supplier<Double> read, Consumer<Double> write) {
    return new TypedField<Double>(
            read,
            write,
            share -> format(share * 100) + " %",
            text ->
                BigDecimal.valueOf(inRange(parseNumber(text.replace("%", "")), 0, 100))
                    .movePointLeft(2)
                    .doubleValue())
        .steps(
            (share, direction) ->
                Math.max(0, Math.min(100, Math.round(share * 100) + direction)) / 100.0);
  }

  public static Field<Boolean> check(Supplier<Boolean> read, Consumer<Boolean> write) {
    return new CheckField(read, write);
  }

  public static <T> ChoiceField<T> choice(
      Supplier<T> read, Consumer<T> write, Supplier<List<T>> choices) {
    return new ChoiceField<>(read, write, choices, String::valueOf);
  }

  public static <E extends Enum<E>> ChoiceField<E> choice(
      Supplier<E> read, Consumer<E> write, Class<E> type) {
    return choice(read, write, () -> List.of(type.getEnumConstants()));
  }

  /**
   * A reference to another file, typed or browsed for; empty means null.
   *
   * @param holder the file that holds the reference, which is relative to it
   * @param patterns such as {@code *.glb}
   */
  public static TypedField<@Nullable String> file(
      Supplier<@Nullable String> read,
      Consumer<@Nullable String> write,
      Supplier<Path> holder,
      String... patterns) {
    TypedField<@Nullable String> field = optionalText(read, write);
    Runnable browse =
        () ->
            Dialogs.openFile(field, "Choose a file", holder.get().getParent(), patterns)
                .ifPresent(
                    file -> {
                      field.commit(() -> reference(holder.get(), file));
                      field.refresh();
                    });
    field.getChildren().add(Controls.iconButton(Feather.FOLDER, "Browse…", browse));
    return field;
  }

  /** How one file names another: relative, with forward slashes, unless it is on another drive. */
  public static String reference(Path holder, Path target) {
    Path folder = holder.toAbsolutePath().normalize().resolveSibling("");
    Path file = target.toAbsolutePath().normalize();
    Path path = Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file;
    return path.toString().replace(File.separatorChar, '/');
  }

  /**
   * Reads a number with a decimal point or comma.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static double parseNumber(String text) {
    double number = Numbers.typed(text);
    if (Double.isNaN(number)) {
      throw new IllegalArgumentException("Type a number, such as 0.5.");
    }
    return number;
  }

  private static int parseInteger(String text) {
    try {
      return Integer.parseInt(text.replace('−', '-'));
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("Type a whole number.", e);
    }
  }

  private static double inRange(double value, double min, double max) {
    if (value < min || value > max) {
      throw new IllegalArgumentException(
          Double.isInfinite(max)
              ? "Type a number of " + format(min) + " or more."
              : "Type a number from " + format(min) + " to " + format(max) + ".");
    }
    return value;
  }

  private static String format(double value) {
    return Double.isFinite(value) ? Numbers.rounded(value, 6) : String.valueOf(value);
  }
}
