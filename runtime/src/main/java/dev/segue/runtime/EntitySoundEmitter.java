package dev.segue.runtime;

/** Takes the sounds that a rig asks for. Implement it to hand their ids to audio middleware. */
@FunctionalInterface
public interface EntitySoundEmitter {
  /** Called during an update, with the id as the marker or the clip spells it. */
  void emit(String soundId);
}
