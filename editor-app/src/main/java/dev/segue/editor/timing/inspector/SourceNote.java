package dev.segue.editor.timing.inspector;

import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Form;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.TransitionSource;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.policy.PolicyField;
import dev.segue.model.text.Numbers;
import dev.segue.tools.engine.source.SourceTiming;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** In a project from an engine: the transition's condition, and which settings can go back. */
final class SourceNote extends VBox {
  private static final String STAYS = "This cannot be written back to the engine.";

  private final Workbench workbench;
  private final Label text = Controls.paragraph("", "muted", "small");

  SourceNote(Workbench workbench) {
    this.workbench = workbench;
    text.setId("source-note");
    getChildren().add(text);
  }

  /** {@code source} is null for timing that the engine does not have. */
  void show(@Nullable TransitionSource source, Form form) {
    ArchetypeAssets assets = workbench.archetype().assets();
    boolean isLinked = SourceTiming.isIn(assets);
    List<PolicyField<?>> carried =
        PolicyField.ALL.stream()
            .filter(field -> source != null && source.fields().contains(field.name()))
            .toList();

    form.mark(
        label -> isLinked && carried.stream().noneMatch(field -> field.label().equals(label)),
        STAYS);
    Controls.show(this, isLinked);
    if (source == null) {
      text.setText("The engine has no such transition, so nothing here is written back.");
    } else {
      int others = SourceTiming.places(assets).getOrDefault(source.id(), List.of()).size() - 1;
      text.setText(
          (source.condition().isEmpty() ? "" : "Taken on: " + source.condition() + ". ")
              + "Marked settings are not written back."
              + (others > 0
                  ? " It is one transition with " + Numbers.count(others, "other") + " here."
                  : ""));
    }
  }
}
