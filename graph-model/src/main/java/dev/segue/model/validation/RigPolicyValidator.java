package dev.segue.model.validation;

import dev.segue.model.RigPolicyDefinition;

/** Checks a rig policy. */
final class RigPolicyValidator {
  private RigPolicyValidator() {}

  static void validate(RigPolicyDefinition policy, Checks checks) {
    checks.notNegative("/breathFrequency", policy.breathFrequency());
    checks.notNegative("/breathAmplitude", policy.breathAmplitude());
  }
}
