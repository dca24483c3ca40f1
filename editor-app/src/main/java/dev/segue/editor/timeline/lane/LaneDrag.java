package dev.segue.editor.timeline.lane;

/**
 * A drag along a lane, which has begun a gesture of the document. It ends when that does, as by
 * Esc.
 *
 * @param release commits the gesture
 */
public record LaneDrag(Move move, Runnable release) {
  /** Follows the pointer. */
  @FunctionalInterface
  public interface Move {
    /**
     * Returns what to show beside the pointer, which is {@code nanos} later than where it was
     * pressed.
     */
    String to(LaneSpot spot, long nanos);
  }
}
