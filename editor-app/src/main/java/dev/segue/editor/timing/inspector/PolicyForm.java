package dev.segue.editor.timing.inspector;

import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.ui.ChoiceField;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.DurationField;
import dev.segue.editor.ui.Durations;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.TypedField;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.policy.PolicyField;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the selected policies. Where they differ, a field says so until it is set for all.
 */
final class PolicyForm extends VBox {
  private static final String MIXED = "mixed";

  private final Workbench workbench;
  private final Inspection inspection;
  private final Form form = new Form(2);
  private final Field<@Nullable Double> budget;
  private final WhenEditor conditions;
  private final PressForm presses;
  private final HBox budgetRow;
  private final SourceNote source;

  PolicyForm(Workbench workbench, Inspection inspection) {
    this.workbench = workbench;
    this.inspection = inspection;
    for (PolicyField<?> field : PolicyField.ALL) {
      switch (field.unit()) {
        case SECONDS ->
            form.row(
                field.label(),
                field.help() + " Type 0.25, 250ms or 15f; Up and Down step a frame.",
                duration(field.asNumber()));
        case SHARE -> form.row(field.label(), field.help(), share(field.asNumber()));
        case CHOICE -> form.row(field.label(), field.help(), choice(field));
      }
    }
    budget =
        new TypedField<@Nullable Double>(
                this::budget,
                this::setBudget,
                seconds -> seconds == null ? "" : Durations.format(seconds, rate()),
                text ->
                    text.isEmpty() ? null : parse(text, Objects.requireNonNullElse(budget(), 0.0)))
            .prompt("none")
            .id("budget");
    Label name =
        Controls.tip(
            Controls.label("Response budget", "muted"),
            "The longest that a change here should take to reach full weight.");
    Controls.labelWith(name, budget);
    budgetRow = Controls.styled(new HBox(name, budget), "line");
    conditions = new WhenEditor(inspection);
    presses = new PressForm(workbench, inspection, conditions);
    source = new SourceNote(workbench);
    setSpacing(4);
    getChildren().addAll(form, source, presses, budgetRow);
  }

  void refresh() {
    form.refresh();
    boolean dimensions =
        inspection.owners().stream().allMatch(Selected.Dimension.class::isInstance);
    Controls.show(budgetRow, dimensions);
    budget.refresh();
    conditions.refresh();
    presses.refresh();
    source.show(inspection.override().source(), form);
  }

  private @Nullable Double budget() {
    return inspection.graph().dimensions().get(inspection.primary().dimension()).budget();
  }

  private void setBudget(@Nullable Double seconds) {
    inspection.edit(
        "Set budget",
        graph -> {
          EntityStateGraphDefinition edited = graph;
          for (Selected.InDimension owner : inspection.owners()) {
            edited =
                DimensionEdits.update(
                    edited, owner.dimension(), dimension -> dimension.withBudget(seconds));
          }
          return edited;
        });
  }

  private Field<Double> duration(PolicyField<Double> field) {
    return number(
        field,
        seconds -> Durations.format(seconds, rate()),
        text -> parse(text, inspection.value(field)),
        (seconds, direction) -> Durations.snap(Math.max(0, seconds + direction / rate()), rate()));
  }

  /** Typed in per cent, or as a time into the example's clip. */
  private Field<Double> share(PolicyField<Double> field) {
    Handle handle = field.role() == PolicyField.Role.WAIT ? Handle.EXIT_TIME : Handle.OFFSET;
    Supplier<Double> seconds = () -> ShownChange.of(inspection).clipSeconds(handle);
    return number(
        field,
        share -> Shares.format(share, seconds.get(), rate()),
        text -> Shares.parse(text, seconds.get(), rate()),
        (share, direction) ->
            handle.snap(
                share + direction * (seconds.get() > 0 ? 1 / (seconds.get() * rate()) : 0.01),
                seconds.get(),
                rate()));
  }

  /** NaN stands for values that differ. */
  private Field<Double> number(
      PolicyField<Double> field,
      Function<Double, String> format,
      Function<String, Double> parse,
      BiFunction<Double, Integer, Double> step) {
    TypedField<Double> typed =
        new TypedField<>(
            () ->
                inspection.owners().isEmpty()
                    ? Double.NaN
                    : Objects.requireNonNullElse(inspection.commonValue(field), Double.NaN),
            value -> inspection.set(field, value),
            value -> value.isNaN() ? MIXED : format.apply(value),
            parse);
    return inheriting(
        typed.steps((value, direction) -> step.apply(inspection.value(field), direction)), field);
  }

  private <E> Field<Optional<E>> choice(PolicyField<E> field) {
    return inheriting(
        new ChoiceField<Optional<E>>(
            () ->
                inspection.owners().isEmpty()
                    ? Optional.empty()
                    : Optional.ofNullable(inspection.commonValue(field)),
            chosen -> chosen.ifPresent(value -> inspection.set(field, value)),
            () -> field.choices().stream().map(Optional::of).toList(),
            value -> value.map(Object::toString).orElse(MIXED)),
        field);
  }

  private <V, T> Field<V> inheriting(Field<V> control, PolicyField<T> field) {
    return control
        .inherits(() -> inspection.inherits(field), () -> inspection.set(field, null))
        .id(field.noun().replace(' ', '-'));
  }

  private double parse(String text, double shownSeconds) {
    return Durations.parse(DurationField.editedHalf(text, shownSeconds), rate());
  }

  private double rate() {
    return workbench.replay().rate();
  }
}
