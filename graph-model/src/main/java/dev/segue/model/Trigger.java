package dev.segue.model;

/** Whether a change waits for a running hold. */
public enum Trigger {
  /** Waits for the hold. */
  OnChange,
  /** Passes the hold, unless the policy has an exit time. */
  OnEvent
}
