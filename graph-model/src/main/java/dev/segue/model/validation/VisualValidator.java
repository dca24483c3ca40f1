package dev.segue.model.validation;

import dev.segue.model.EntityRigVisualProfileDefinition;
import org.jspecify.annotations.Nullable;

/** Checks a visual profile against its model. */
final class VisualValidator {
  private VisualValidator() {}

  static void validate(
      EntityRigVisualProfileDefinition visual, @Nullable ModelFacts model, Checks checks) {
    checks.positive("/scale", visual.scale());
    String rootJoint = visual.rootJoint();
    if (model != null && rootJoint != null) {
      checks.inModel("/rootJoint", rootJoint, model.nodeNames(), "joint");
    }
  }
}
