package dev.segue.editor.assets.rig;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.document.edits.PressEdits;
import dev.segue.editor.preview.drive.KeyMaps;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.TypedField;
import dev.segue.model.KeyBinding;
import dev.segue.model.PlayInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** Play mode's key map. The guessed one shows until the first edit stores it. */
final class KeySection extends ListSection<KeyBinding> {
  private static final String NONE = "none";

  private static final String PRESS = "press ";
  private final Policy policy;
  private final Label origin = help("");

  KeySection(Policy policy) {
    super("Keys", "key", "/keyMap", KeyBinding.DEFAULT);
    this.policy = policy;

    table()
        .column(
            "When", 110, KeyBinding::input, KeyBinding::withInput, FieldKind.oneOf(PlayInput.class))
        .column(
            "Key",
            90,
            line -> Objects.requireNonNullElse(line.key(), ""),
            (line, key) -> line.withKey(key.isEmpty() ? null : key),
            (read, write) ->
                new TypedField<>(read, write, key -> key, KeySection::keyName).prompt(NONE))
        .column(
            "Asks for",
            150,
            line ->
                line.press() != null
                    ? PRESS + line.press()
                    : Objects.requireNonNullElse(line.tag(), NONE),
            KeySection::askingFor,
            FieldKind.oneOf(this::requests))
        .<@Nullable Double>column(
            "Speed (m/s)",
            100,
            KeyBinding::speed,
            KeyBinding::withSpeed,
            FieldKind.optionalNumber("the clip's"))
        .adds(() -> KeyBinding.DEFAULT);
    getChildren().add(origin);
  }

  @Override
  protected List<KeyBinding> items() {
    List<KeyBinding> own = policy.value().keyMap();
    return own.isEmpty()
        ? KeyMaps.guess(
            policy.workbench().archetype().graph(),
            policy.workbench().replay().archetype().movement().rootMotion().travels())
        : own;
  }

  @Override
  protected void setItems(String step, List<KeyBinding> keyMap) {
    policy.edit(step, old -> old.withKeyMap(keyMap));
  }

  @Override
  protected void showDetails(Optional<KeyBinding> line) {
    origin.setText(
        "For play mode, under Drive. "
            + (policy.value().keyMap().isEmpty()
                ? "These lines are guessed from the tags until you edit one."
                : "Remove every line to have them guessed again."));
  }

  private List<String> requests() {
    List<String> requests = new ArrayList<>(List.of(NONE));
    PressEdits.inputs(policy.workbench().archetype().graph())
        .forEach(input -> requests.add(PRESS + input));
    requests.addAll(new Choices(policy.workbench()).tags());
    return requests;
  }

  private static KeyBinding askingFor(KeyBinding line, String chosen) {
    return chosen.startsWith(PRESS)
        ? line.withInput(PlayInput.Press).withTag(null).withPress(chosen.substring(PRESS.length()))
        : line.withInput(line.input() == PlayInput.Press ? PlayInput.Hold : line.input())
            .withPress(null)
            .withTag(chosen.equals(NONE) ? null : chosen);
  }

  private static String keyName(String text) {
    return text.isBlank()
        ? ""
        : KeyMaps.codeOf(text)
            .map(KeyMaps::nameOf)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "Type the name of a key, such as W, Shift, Ctrl, Space, Up or Mouse1."));
  }
}
