package dev.segue.model;

/** What makes a procedural rule start its effects. */
public enum RuleTrigger {
  /** Its condition begins to hold. */
  Condition,
  /** A state enters while its condition holds. */
  StateEnter,
  /** A state exits while its condition holds. */
  StateExit
}
