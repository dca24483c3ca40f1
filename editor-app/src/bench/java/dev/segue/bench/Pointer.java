package dev.segue.bench;

import javafx.event.EventType;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;

/** Mouse events for a benchmark to fire. */
final class Pointer {
  private Pointer() {}

  /** At a point of the scene. The button is down, unless this is its release. */
  static MouseEvent event(EventType<MouseEvent> type, MouseButton button, double x, double y) {
    boolean down = !type.equals(MouseEvent.MOUSE_RELEASED);
    boolean primary = down && button == MouseButton.PRIMARY;
    boolean secondary = down && button == MouseButton.SECONDARY;
    return new MouseEvent(
        type, x, y, 0, 0, button, 1, false, false, false, false, primary, false, secondary, false,
        false, false, null);
  }
}
