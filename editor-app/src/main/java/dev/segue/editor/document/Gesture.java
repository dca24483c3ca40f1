package dev.segue.editor.document;

import java.util.function.UnaryOperator;

/** An edit in progress, such as a drag. However often it is updated, it is one undo step. */
public interface Gesture {
  /**
   * Shows the edit's present state. The function gets the workspace as it was before the gesture.
   * Does nothing once the gesture is over.
   */
  void update(UnaryOperator<Workspace> edit);

  void commit();

  /** Puts everything back. The window does this when Esc is pressed. */
  void cancel();

  /** False once it was committed or cancelled. */
  boolean isActive();
}
