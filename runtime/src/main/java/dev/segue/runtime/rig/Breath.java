package dev.segue.runtime.rig;

import dev.segue.model.RigPolicyDefinition;
import dev.segue.runtime.controller.ClipMixer;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.humanoid.HumanBone;
import dev.segue.runtime.humanoid.Humanoid;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import org.joml.Vector3f;

/** The fallback that keeps a rig alive while no clip matches: a sine on the head's local Y. */
public record Breath(int head, double frequency, double amplitude) {
  private static final ThreadLocal<Vector3f> SCRATCH = ThreadLocal.withInitial(Vector3f::new);

  static Breath of(RigPolicyDefinition policy, Skeleton skeleton, double scale) {
    int head =
        policy.allowProceduralFallback()
            ? Humanoid.of(skeleton).joint(HumanBone.Head)
            : Skeleton.NONE;
    return new Breath(head, policy.breathFrequency(), policy.breathAmplitude() / scale);
  }

  /** 1 during a miss; it then fades out with the clips that the miss froze. */
  static double weightIn(StateMachine machine) {
    if (machine.layerCount() == 0 || machine.layer(0).mixer().target() == null) {
      return 1;
    }
    ClipMixer mixer = machine.layer(0).mixer();
    double live = 0;
    for (int i = 0; i < mixer.count(); i++) {
      live += mixer.copy(i).isFrozen() ? 0 : mixer.copy(i).weight();
    }
    return live > 1 - 1e-9 ? 0 : 1 - live;
  }

  void apply(StateMachine machine, Pose pose) {
    double weight = head == Skeleton.NONE ? 0 : weightIn(machine);
    if (weight > 0) {
      double lift =
          weight
              * amplitude
              * StrictMath.sin(2 * Math.PI * frequency * Nanos.toSeconds(machine.nanosSinceMiss()));
      pose.setTranslation(head, pose.translation(head, SCRATCH.get()).add(0, (float) lift, 0));
    }
  }
}
