package dev.segue.model.problem;

/** How much a finding matters. */
public enum Severity {
  /** The file cannot be used as it is. */
  ERROR,
  /** The file works, though perhaps not as its author meant. */
  WARNING
}
