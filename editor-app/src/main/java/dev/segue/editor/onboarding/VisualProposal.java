package dev.segue.editor.onboarding;

import dev.segue.editor.convert.ModelFormat;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;

/** A visual profile from the names in a model. */
final class VisualProposal {
  private VisualProposal() {}

  static EntityRigVisualProfileDefinition of(Model model, ModelFormat format) {
    Skeleton skeleton = model.skeleton();
    int root = ClipSettingsProposal.rootOf(skeleton);
    return EntityRigVisualProfileDefinition.builder()
        .scale(ScaleProposal.of(model, format))
        .rootJoint(root == skeleton.topmostJoint() ? null : skeleton.name(root))
        .build();
  }
}
