package dev.segue.model.validation;

import dev.segue.model.MovementDefinition;
import dev.segue.model.RigPolicyDefinition;

/** Checks a rig policy. */
final class RigPolicyValidator {
  private RigPolicyValidator() {}

  static void validate(RigPolicyDefinition policy, Checks checks) {
    checks.notNegative("/breathFrequency", policy.breathFrequency());
    checks.notNegative("/breathAmplitude", policy.breathAmplitude());
    MovementDefinition movement = policy.movement();
    checks.range("/movement/gravity", movement.gravity(), 0, 1000, "Give m/s², from 0 to 1,000.");
    checks.range(
        "/movement/stepHeight", movement.stepHeight(), 0, 100, "Give metres, from 0 to 100.");
    checks.range(
        "/movement/slopeLimit", movement.slopeLimit(), 0, 85, "Give degrees, from 0 to 85.");
  }
}
