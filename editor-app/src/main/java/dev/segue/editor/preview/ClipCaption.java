package dev.segue.editor.preview;

import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.controller.StateMixer;
import java.util.StringJoiner;

/** What is playing, in words: a line for each layer that shows anything, the base layer last. */
final class ClipCaption {
  private static final int MOST_CLIPS = 3;

  private ClipCaption() {}

  static String of(StateMachine machine) {
    StringJoiner lines = new StringJoiner("\n");
    for (int id = machine.layerCount() - 1; id >= 0; id--) {
      StateMixer mixer = machine.layer(id).mixer();
      if (id == 0 && mixer.target() == null) {
        lines.add("No clip for these tags");
      } else if (mixer.count() > 0) {
        lines.add(clipsOf(mixer));
      }
    }
    return lines.toString();
  }

  private static String clipsOf(StateMixer mixer) {
    StringJoiner clips = new StringJoiner("  ·  ");
    int skipped = Math.max(0, mixer.count() - MOST_CLIPS);
    if (skipped > 0) {
      clips.add(skipped + " older");
    }
    for (int i = skipped; i < mixer.count(); i++) {
      clips.add(
          mixer.copy(i).motion().name()
              + inside(mixer.copy(i), mixer.count() == 1)
              // A narrow picture wraps the caption, which should break between clips.
              + "\u00a0\u00a0"
              + Math.round(100 * mixer.copy(i).weight())
              + "\u00a0%");
    }
    return clips.toString();
  }

  private static String inside(StateCopy copy, boolean alone) {
    return copy.motion().hasVariants()
        ? " (" + copy.leadClip().name() + ")"
        : alone && copy.motion().space() != null ? " (" + TimingWords.shares(copy) + ")" : "";
  }
}
