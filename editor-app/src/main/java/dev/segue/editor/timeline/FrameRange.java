package dev.segue.editor.timeline;

/** Frames from {@code first} to {@code last}, both included. */
public record FrameRange(int first, int last) {
  static FrameRange between(int one, int other) {
    return new FrameRange(Math.min(one, other), Math.max(one, other));
  }
}
