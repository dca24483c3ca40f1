package dev.segue.editor.assets.rig;

import dev.segue.editor.assets.forms.Section;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Subject;
import dev.segue.model.MovementDefinition;
import dev.segue.model.RigPolicyDefinition;
import javafx.scene.control.Label;

/** How the capsule moves. */
final class MovementSection extends Section {
  private final Policy policy;
  private final Form form = new Form();
  private final Label outcome = help("");

  MovementSection(Policy policy) {
    super("Movement", "/movement");
    this.policy = policy;
    Subject<MovementDefinition> movement =
        policy
            .subject("Change movement")
            .part(RigPolicyDefinition::movement, RigPolicyDefinition::withMovement);
    FieldKind<Double> size = FieldKind.number(0, 1000);
    form.row(
            "Gravity (m/s²)",
            movement
                .field(MovementDefinition::gravity, MovementDefinition::withGravity, size)
                .id("gravity"))
        .row(
            "Step height (m)",
            "The highest edge that it walks up or down.",
            movement
                .field(MovementDefinition::stepHeight, MovementDefinition::withStepHeight, size)
                .id("step-height"))
        .row(
            "Slope limit (°)",
            "The steepest ground that it can stand on.",
            movement.field(
                MovementDefinition::slopeLimit,
                MovementDefinition::withSlopeLimit,
                FieldKind.number(0, 89)))
        .row(
            "Travel by the feet",
            "A loop without root motion travels at the speed that its planted feet imply.",
            movement
                .field(
                    MovementDefinition::impliedTravel,
                    MovementDefinition::withImpliedTravel,
                    Fields::check)
                .id("implied-travel"));
    form.setMaxWidth(320);
    getChildren().addAll(form, outcome);
  }

  @Override
  protected void refresh() {
    form.refresh();
    outcome.setText(
        policy.workbench().replay().archetype().movement().hasCapsule()
            ? "Choose the stage \"course\" under Drive to try the stairs, the ramp and the wall."
            : "This archetype has no capsule, so it stays where it is. Give it one under Visual ▸ Model.");
  }
}
