package dev.segue.editor.graph.paint;

import org.jspecify.annotations.Nullable;

/**
 * What one dimension is doing at the playhead. Names are those of nodes.
 *
 * @param active the tag that is playing, or {@code none}
 * @param fade the change that is fading in, if any
 * @param waiting the change that is asked for and has to wait, if any
 */
public record LiveState(String active, @Nullable Fade fade, @Nullable Wait waiting) {

  /**
   * A fade to the active tag.
   *
   * @param override the position of the override that times it, or -1
   * @param progress from 0 to 1
   */
  public record Fade(String from, int override, double progress) {}

  /** A wait for another tag; the text says for how long. */
  public record Wait(String to, String text) {}
}
