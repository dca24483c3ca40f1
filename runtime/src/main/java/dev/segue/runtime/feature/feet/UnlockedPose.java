package dev.segue.runtime.feature.feet;

import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import java.util.function.Consumer;

/**
 * A character's pose before its foot locks. The locks read it in every step, so it is kept for the
 * rest of the frame, and the clips are blended once.
 */
final class UnlockedPose {
  private final StateMachine machine;
  private final Consumer<Pose> poser;
  private final int[] chain;
  private final Pose pose;
  private final ModelPose legs;
  private final FootFrame frame;
  private long revision = -1;

  UnlockedPose(Feet feet, StateMachine machine, Consumer<Pose> poser) {
    this.machine = machine;
    this.poser = poser;
    chain = feet.chain;
    pose = feet.skeleton.restPose();
    legs = new ModelPose(feet.skeleton);
    frame = new FootFrame(feet);
  }

  Pose pose() {
    refresh();
    return pose;
  }

  /** Only the feet and the joints above them are derived. */
  ModelPose legs() {
    refresh();
    return legs;
  }

  FootFrame feet() {
    refresh();
    return frame;
  }

  private void refresh() {
    if (revision != machine.revision()) {
      poser.accept(pose);
      legs.update(pose, chain);
      frame.read(legs);
      revision = machine.revision();
    }
  }
}
