package dev.segue.editor.cli;

/** What a command exits with. */
public final class ExitStatus {
  public static final int OK = 0;

  /** A check failed, or there is a difference. */
  public static final int FAILED = 1;

  public static final int BAD_INPUT = 2;

  private ExitStatus() {}
}
