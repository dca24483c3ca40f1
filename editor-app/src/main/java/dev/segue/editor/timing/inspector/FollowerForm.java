package dev.segue.editor.timing.inspector;

import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.FollowerDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.policy.PolicyField;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The timing of the selected state's {@code then}. */
final class FollowerForm extends VBox {
  private final Workbench workbench;
  private final FollowerStrip strip;
  private final Form form = new Form(2);
  private final SourceNote source;
  private StateDefinition state = StateDefinition.DEFAULT;

  FollowerForm(Workbench workbench) {
    super(4);
    this.workbench = workbench;
    strip = new FollowerStrip(workbench);
    for (PolicyField<?> field : PolicyField.ALL) {
      // A follower waits for no hold, and starts none.
      if (!field.equals(PolicyField.TRIGGER) && !field.equals(PolicyField.MIN_HOLD)) {
        form.row(
            field.label(),
            field.help(),
            switch (field.unit()) {
              case SECONDS -> of(field.asNumber(), FieldKind.duration(workbench.replay()::rate));
              case SHARE -> of(field.asNumber(), Fields::percent);
              case CHOICE -> choice(field);
            });
      }
    }
    source = new SourceNote(workbench);
    getChildren().addAll(strip, form, source);
  }

  static Optional<StateDefinition> selected(Workbench workbench) {
    return workbench.selection().all(Selected.State.class).stream()
        .flatMap(state -> workbench.archetype().animation().state(state.name()).stream())
        .filter(state -> state.then() != null)
        .findFirst();
  }

  /** Returns a title for it. */
  String show(StateDefinition followed) {
    state = followed;
    String next = then().state();
    form.refresh();
    source.show(then().source(), form);
    strip.show(
        new FollowerStrip.Shown(
            state.name(),
            next == null ? "whatever the other tags pick" : next,
            timing(),
            motion(state.name()).map(Motion::lap).orElse(0.0),
            motion(next).map(Motion::lap).orElse(0.0)));
    return state.name() + (next == null ? " gives way" : ", then " + next);
  }

  private FollowerDefinition then() {
    return Objects.requireNonNullElse(state.then(), FollowerDefinition.DEFAULT);
  }

  private Timing timing() {
    Timing timing = Timing.of(then());
    motion(then().state()).ifPresent(next -> timing.applyFade(next.fadeDuration(0)));
    return timing;
  }

  private Optional<Motion> motion(@Nullable String name) {
    CompiledArchetype archetype = workbench.compiler().archetype();
    CompiledController controller = archetype.controller();
    return Optional.ofNullable(name)
        .flatMap(known -> archetype.assets().animation().value().state(known))
        .map(
            found ->
                Motion.of(
                    found,
                    controller.clips(),
                    controller.values().stream().map(ValueDefinition::name).toList()));
  }

  private <E> Field<E> choice(PolicyField<E> field) {
    return of(field, FieldKind.oneOf(field::choices));
  }

  private <T> Field<T> of(PolicyField<T> field, FieldKind<T> kind) {
    return kind.create(() -> timing().get(field), value -> set(field, value))
        .inherits(() -> field.get(then().policy()) == null, () -> set(field, null))
        .id("then-" + field.noun().replace(' ', '-'));
  }

  private <T> void set(PolicyField<T> field, @Nullable T value) {
    workbench
        .document()
        .edit(
            "Set " + field.noun(),
            workbench.editOf(
                AssetKind.ANIMATION,
                profile ->
                    StateEdits.update(
                        profile, state.name(), old -> StateEdits.withFollower(old, field, value))));
    state = workbench.archetype().animation().state(state.name()).orElse(state);
  }
}
