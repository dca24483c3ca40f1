package dev.segue.model.trace.io;

/**
 * An Enter or an Exit at a frame: one line of {@code replay --format jsonl}, and of a baseline.
 * Only the frame, the type, the layer and the state are ever compared.
 *
 * @param time nanoseconds on the trace's clock
 */
public record BaselineEvent(
    int frame,
    long time,
    boolean enter,
    int layerId,
    int stateId,
    String state,
    double timeInState,
    double weight) {

  /** An event of which only the compared fields and the time are known. */
  public static BaselineEvent of(int frame, long time, boolean enter, int layerId, String state) {
    return new BaselineEvent(frame, time, enter, layerId, 0, state, 0, 0);
  }
}
