package dev.segue.editor.policy;

import dev.segue.editor.profile.Choices;
import dev.segue.editor.profile.Section;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import dev.segue.runtime.humanoid.HumanBone;
import dev.segue.runtime.humanoid.Humanoid;
import dev.segue.runtime.pose.Skeleton;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;

/** What the rig does while no clip matches. */
final class BreathSection extends Section {
  private final Workbench workbench;
  private final Form form = new Form();
  private final Label outcome = help("");

  BreathSection(Workbench workbench) {
    super("Breath", "/(breath|allowProceduralFallback)");
    this.workbench = workbench;
    form.row(
            "Breathe on a miss",
            Fields.check(
                    () -> policy().allowProceduralFallback(),
                    on -> edit(policy -> policy.withAllowProceduralFallback(on)))
                .id("breath"))
        .row(
            "Frequency (Hz)",
            Fields.number(
                    () -> policy().breathFrequency(),
                    hertz -> edit(policy -> policy.withBreathFrequency(hertz)),
                    0,
                    100)
                .id("breath-frequency"))
        .row(
            "Amplitude (m)",
            Fields.number(
                () -> policy().breathAmplitude(),
                metres -> edit(policy -> policy.withBreathAmplitude(metres)),
                0,
                100));
    form.setMaxWidth(320);
    getChildren().addAll(form, outcome);
  }

  @Override
  protected void refresh() {
    form.refresh();
    Skeleton skeleton = new Choices(workbench).model().skeleton();
    int head = Humanoid.of(skeleton).joint(HumanBone.Head);
    outcome.setText(
        !policy().allowProceduralFallback()
            ? "While no clip matches, the last pose holds. That suits a door or a vehicle."
            : head == Skeleton.NONE
                ? "No bone of this model is named like a head, so the last pose holds while no clip matches."
                : "While no clip matches, the bone "
                    + Names.quote(skeleton.name(head))
                    + " rises and falls.");
  }

  private RigPolicyDefinition policy() {
    return workbench.archetype().assets().rigPolicy().value();
  }

  private void edit(UnaryOperator<RigPolicyDefinition> change) {
    workbench.edit("Change breath", AssetKind.RIG_POLICY, change);
  }
}
