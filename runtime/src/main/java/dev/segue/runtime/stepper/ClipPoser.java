package dev.segue.runtime.stepper;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.controller.StateMixer;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.JointMask;
import dev.segue.runtime.pose.Pool;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.PoseBlender;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns a controller's playing clips into a pose, layer by layer. Immutable. */
public final class ClipPoser {
  private record Layer(JointMask mask, double weight, boolean additive) {}

  private final List<Clip> clips;

  /**
   * Those that have played. The list makes each on first use, and is slower to ask. Clips are
   * immutable, so threads may race here.
   */
  private final @Nullable Clip[] played;

  private final Layer[] layers;
  private final Pool<PoseBlender> blenders = new Pool<>(PoseBlender::new);

  public ClipPoser(Skeleton skeleton, List<Clip> clips, AnimationProfileDefinition profile) {
    this.clips = clips;
    played = new Clip[clips.size()];
    layers =
        profile.layers().stream()
            .map(layer -> new Layer(maskOf(layer, skeleton), layer.weight(), layer.additive()))
            .toArray(Layer[]::new);
  }

  public List<Clip> clips() {
    return clips;
  }

  public void pose(StateMachine machine, Pose out) {
    PoseBlender blender = blenders.take();
    blender.begin(out);
    if (layers.length == 0) {
      out.setToRest();
    }
    for (int id = 0; id < layers.length; id++) {
      StateMixer mixer = machine.layer(id).mixer();
      blender.beginLayer();
      for (int i = 0; i < mixer.count(); i++) {
        StateCopy copy = mixer.copy(i);
        List<Motion.Part> parts = copy.motion().parts();
        for (int part = 0; part < parts.size(); part++) {
          if (copy.share(part) > 0) {
            blender.add(
                clip(parts.get(part).clip().index()),
                copy.secondsOf(part),
                copy.weight() * copy.share(part));
          }
        }
      }
      blender.endLayer(layers[id].mask(), layers[id].weight(), layers[id].additive());
    }
    blenders.give(blender);
  }

  private Clip clip(int index) {
    Clip clip = played[index];
    if (clip == null) {
      clip = clips.get(index);
      played[index] = clip;
    }
    return clip;
  }

  private static JointMask maskOf(LayerDefinition layer, Skeleton skeleton) {
    return layer.mask().isEmpty()
        ? JointMask.ALL
        : JointMask.below(skeleton, layer.mask().stream().mapToInt(skeleton::indexOf).toArray());
  }
}
