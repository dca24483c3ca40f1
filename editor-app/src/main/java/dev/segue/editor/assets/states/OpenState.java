package dev.segue.editor.assets.states;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.ui.Subject;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;

/** The state that the page shows, as its parts read and edit it. */
final class OpenState {
  final Workbench workbench;
  private int index;

  OpenState(Workbench workbench) {
    this.workbench = workbench;
  }

  AnimationProfileDefinition profile() {
    return workbench.archetype().animation();
  }

  /** The selected state, or else the one that last was. */
  StateDefinition get() {
    List<StateDefinition> states = profile().states();
    workbench.selection().all(Selected.State.class).stream()
        .map(state -> Names.indexOf(StateEdits.names(profile()), state.name()))
        .filter(at -> at >= 0)
        .findFirst()
        .ifPresent(at -> index = at);
    return states.isEmpty()
        ? StateDefinition.DEFAULT
        : states.get(Math.min(index, states.size() - 1));
  }

  BlendSpaceDefinition space() {
    return Objects.requireNonNullElse(get().blend(), BlendSpaceDefinition.DEFAULT);
  }

  List<String> clips() {
    return new Choices(workbench).clips();
  }

  List<String> values() {
    return workbench.archetype().graph().values().stream().map(ValueDefinition::name).toList();
  }

  UnaryOperator<Workspace> editOf(UnaryOperator<StateDefinition> change) {
    String name = get().name();
    return workbench.editOf(
        AssetKind.ANIMATION, profile -> StateEdits.update(profile, name, change));
  }

  boolean edit(String step, UnaryOperator<StateDefinition> change) {
    return workbench.edit(step, editOf(change));
  }

  /** For fields, which show a refusal in place. */
  Subject<StateDefinition> subject() {
    return new Subject<>(
        this::get, change -> workbench.document().edit("Change state", editOf(change)));
  }
}
