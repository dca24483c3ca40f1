package dev.segue.editor.shell;

/** This machine cannot show a window. The message says what is missing. */
public final class NoDisplayException extends RuntimeException {
  private static final long serialVersionUID = 1;

  NoDisplayException(String message) {
    super(message);
  }
}
