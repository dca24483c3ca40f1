package dev.segue.editor.ui;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The record that a form is about: how to read it, and how to make an edit of a change to it. */
public record Subject<T>(Supplier<T> read, Consumer<UnaryOperator<T>> edit) {
  /** One of its components. {@code with} gives the record with a new value. */
  public <V> Subject<V> part(Function<T, V> get, BiFunction<T, V, T> with) {
    return new Subject<>(
        () -> get.apply(read.get()),
        change -> edit.accept(old -> with.apply(old, change.apply(get.apply(old)))));
  }

  public <V> Field<V> field(Function<T, V> get, BiFunction<T, V, T> with, FieldKind<V> kind) {
    return kind.create(
        () -> get.apply(read.get()), value -> edit.accept(old -> with.apply(old, value)));
  }
}
