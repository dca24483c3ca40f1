package dev.segue.editor.assets.visual;

import dev.segue.editor.assets.forms.ModelField;
import dev.segue.editor.assets.forms.Section;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Subject;
import dev.segue.model.CapsuleDefinition;
import dev.segue.model.EntityKind;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.pose.Model;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.control.Label;

/** The model, its scale and root, and the capsule. */
final class ModelSection extends Section {
  private final Visuals visuals;
  private final Form model = new Form();
  private final Form capsule = new Form();
  private final Form size = new Form();
  private final Label facts = help("");
  private final Label capsuleNote = help("");

  ModelSection(Visuals visuals) {
    super("Model", "/(model|scale|rootJoint|capsule)");
    this.visuals = visuals;
    model
        .row(
            "Model",
            "FBX, BVH and Draco glTF are converted to a .glb in the project.",
            ModelField.ofArchetype(visuals.workbench()).id("visual-model-file"))
        .row(
            "Scale",
            "Turns the model's units into metres: 0.01 for centimetres.",
            Fields.number(
                    () -> visuals.profile().scale(),
                    scale -> visuals.edit("Change scale", visual -> visual.withScale(scale)),
                    1e-6,
                    1e6)
                .id("visual-scale"))
        .row(
            "Root joint",
            "The joint that carries root motion.",
            Fields.choice(
                    () -> visuals.profile().rootJoint(),
                    joint ->
                        visuals.edit("Change root joint", visual -> visual.withRootJoint(joint)),
                    visuals.choices()::nodes)
                .orNone("the topmost"));
    capsule.row(
        "Collides",
        Fields.check(() -> visuals.profile().capsule() != null, this::setCollides)
            .id("visual-capsule"));
    Subject<CapsuleDefinition> shape =
        new Subject<>(visuals::profile, change -> visuals.edit("Change capsule", change))
            .part(
                visual -> Objects.requireNonNullElse(visual.capsule(), CapsuleDefinition.DEFAULT),
                EntityRigVisualProfileDefinition::withCapsule);
    size.row(
            "Radius (m)",
            shape
                .field(
                    CapsuleDefinition::radius,
                    CapsuleDefinition::withRadius,
                    FieldKind.number(0.001, 1000))
                .id("capsule-radius"))
        .row(
            "Half height (m)",
            "Half of the straight part between the two caps.",
            shape.field(
                CapsuleDefinition::halfHeight,
                CapsuleDefinition::withHalfHeight,
                FieldKind.number(0, 1000)));
    for (Form form : List.of(model, capsule, size)) {
      form.getColumnConstraints().get(0).setMinWidth(100);
      form.setMaxWidth(520);
    }
    getChildren().addAll(model, facts, Controls.header("Capsule"), capsule, size, capsuleNote);
  }

  @Override
  protected void refresh() {
    List.of(model, capsule, size).forEach(Form::refresh);
    Model shown = visuals.choices().model();
    facts.setText(
        shown.skeleton().jointCount() == 0
            ? "With no model, the archetype is a source of sound."
            : String.join(
                " · ",
                Numbers.count(shown.skeleton().jointCount(), "node"),
                Numbers.count(
                    shown.meshes().stream()
                        .mapToLong(mesh -> mesh.geometry().triangles().length / 3)
                        .sum(),
                    "triangle"),
                Numbers.count(shown.clips().size(), "clip")));
    CapsuleDefinition present = visuals.profile().capsule();
    EntityKind kind = visuals.workbench().archetype().assets().archetype().value().kind();
    Controls.show(size, present != null);
    capsuleNote.setText(
        kind != EntityKind.Player && kind != EntityKind.AiCharacter
            ? "Only a Player or an AiCharacter gets a capsule, and this archetype is " + kind + "."
            : present == null
                ? "With a capsule, root motion moves it through the stage."
                : String.format(
                    Locale.ROOT,
                    "It stands %.2f m tall.",
                    2 * (present.radius() + present.halfHeight())));
  }

  private void setCollides(boolean on) {
    CapsuleDefinition fitted =
        on
            ? Objects.requireNonNullElse(visuals.proposal().capsule(), CapsuleDefinition.DEFAULT)
            : null;
    visuals.edit(on ? "Add capsule" : "Remove capsule", visual -> visual.withCapsule(fitted));
  }
}
