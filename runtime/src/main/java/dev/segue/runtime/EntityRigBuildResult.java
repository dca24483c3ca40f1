package dev.segue.runtime;

import org.jspecify.annotations.Nullable;

/** The parts of a built rig. */
public final class EntityRigBuildResult {
  private final RigNode root;
  private final EntityRigController controller;
  private final @Nullable RigNode visualRoot;
  private final @Nullable RigAnimator animator;
  private final AudioEventPlayer audioPlayer;

  EntityRigBuildResult(
      RigNode root,
      EntityRigController controller,
      @Nullable RigNode visualRoot,
      @Nullable RigAnimator animator,
      AudioEventPlayer audioPlayer) {
    this.root = root;
    this.controller = controller;
    this.visualRoot = visualRoot;
    this.animator = animator;
    this.audioPlayer = audioPlayer;
  }

  /** The node that it was built on. */
  public RigNode root() {
    return root;
  }

  /** Update it once a frame. */
  public EntityRigController controller() {
    return controller;
  }

  /** The root's child named Visual; null for an archetype with no model. */
  public @Nullable RigNode visualRoot() {
    return visualRoot;
  }

  /** Null for an archetype with no model. */
  public @Nullable RigAnimator animator() {
    return animator;
  }

  /** It plays the rig's sounds, unless the builder was given an emitter. */
  public AudioEventPlayer audioPlayer() {
    return audioPlayer;
  }
}
