package dev.segue.model;

/** What an IK rule moves. */
public enum IkGoal {
  /** Each foot meets the ground under it, and the hips sink to let it. */
  Feet,
  /** The left hand reaches for a target. */
  LeftHand,
  /** The right hand reaches for a target. */
  RightHand,
  /** The head turns to a target. */
  LookAt
}
