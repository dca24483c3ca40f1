package dev.segue.editor.ui;

import dev.segue.model.text.Numbers;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a field from a reader and a writer, as {@code Fields::text} and the kinds here do. */
@FunctionalInterface
public interface FieldKind<V> {
  Field<V> create(Supplier<V> read, Consumer<V> write);

  static FieldKind<Double> number(double min, double max) {
    return (read, write) -> Fields.number(read, write, min, max);
  }

  /** Empty stands for null, and shows the prompt. */
  static FieldKind<@Nullable Double> optionalNumber(String prompt) {
    return (read, write) ->
        new TypedField<@Nullable Double>(
                read,
                write,
                number -> number == null ? "" : Numbers.exact(number),
                text -> text.isEmpty() ? null : Fields.parseNumber(text))
            .prompt(prompt);
  }

  static FieldKind<Double> duration(DoubleSupplier rate) {
    return (read, write) -> new DurationField(read, write, rate);
  }

  static <E extends Enum<E>> FieldKind<E> oneOf(Class<E> type) {
    return (read, write) -> Fields.choice(read, write, type);
  }

  static <V> FieldKind<V> oneOf(Supplier<List<V>> choices) {
    return (read, write) -> Fields.choice(read, write, choices);
  }

  /** {@code none} names a first choice, which stands for null. */
  static FieldKind<@Nullable String> oneOf(Supplier<List<String>> choices, String none) {
    return (read, write) -> Fields.choice(read, write, choices).orNone(none);
  }
}
