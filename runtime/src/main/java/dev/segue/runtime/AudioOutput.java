package dev.segue.runtime;

import dev.segue.model.SoundEventDefinition;
import java.nio.file.Path;

/** The game's audio engine. The runtime decides what to play, and opens no device itself. */
@FunctionalInterface
public interface AudioOutput {
  /**
   * Plays one file once.
   *
   * @param sound its row of the sound profile, which has the id and the category
   * @param volume from 0 to 1
   * @param pitch a factor on the playback rate
   */
  void play(SoundEventDefinition sound, Path file, double volume, double pitch);
}
