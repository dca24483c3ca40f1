package dev.segue.runtime.pose;

import java.util.Arrays;
import java.util.List;

/**
 * Blends layers of playing clips into a pose. It is only scratch space, so one serves many
 * characters in turn, whatever their skeletons:
 *
 * <pre>{@code
 * blender.begin(pose);
 * blender.beginLayer();
 * blender.add(walk, 0.4, 0.75);
 * blender.add(run, 0.1, 0.25);
 * blender.endLayer(JointMask.ALL, 1, false);
 * }</pre>
 *
 * <p>Weight that is missing from 1, and any channel that a clip does not drive, shows the layers
 * below; under the first layer lies the rest pose.
 */
public final class PoseBlender {
  /** The most clips in one layer: eight copies, of 32 points each. */
  public static final int MAX_CLIPS = 256;

  private static final float FULL_WEIGHT = 1 - 1e-6f;
  private static final Pose NO_POSE = Skeleton.builder().build().restPose();
  private static final Clip NO_CLIP = new Clip("", NO_POSE.skeleton(), List.of());

  private final Clip[] clips = new Clip[MAX_CLIPS];
  private final float[] seconds = new float[MAX_CLIPS];
  private final float[] weights = new float[MAX_CLIPS];
  private int count;
  private Pose out = NO_POSE;
  private boolean outIsAtRest;
  private float[] layer = {};
  private float[] sample = {};
  private float[] reference = {};
  private int[] joints = {};

  /**
   * Makes a pose the one that the next layers go onto. Until the first has ended, it holds
   * anything.
   */
  public void begin(Pose pose) {
    out = pose;
    outIsAtRest = true;
    if (layer.length < pose.values.length) {
      layer = new float[pose.values.length];
      sample = new float[pose.values.length];
      reference = new float[pose.values.length];
      joints = new int[pose.values.length];
    }
  }

  public void beginLayer() {
    count = 0;
  }

  /** Adds a clip of the pose's skeleton, at a time on its own timeline. */
  public void add(Clip clip, double atSeconds, double weight) {
    if (!((float) weight > 0)) {
      return;
    }
    // Three rotations blend a little differently in each order. With an order that depends on the
    // clips alone, the pose does not jump when a layer reorders its states.
    int at = count++;
    for (; at > 0 && clips[at - 1].name().compareTo(clip.name()) > 0; at--) {
      clips[at] = clips[at - 1];
      seconds[at] = seconds[at - 1];
      weights[at] = weights[at - 1];
    }
    clips[at] = clip;
    seconds[at] = (float) atSeconds;
    weights[at] = (float) weight;
  }

  /**
   * Blends the layer's clips onto the pose.
   *
   * @param weight the layer's own weight, from 0 to 1
   * @param additive whether to add each clip's change from its first frame
   */
  public void endLayer(JointMask mask, double weight, boolean additive) {
    float total = 0;
    for (int i = 0; i < count; i++) {
      total += weights[i];
    }
    float share = Math.min(total, 1) * (float) weight;
    if (share >= FULL_WEIGHT && outIsAtRest && !additive && mask.containsAll()) {
      mixOverRest(out.values);
    } else {
      if (outIsAtRest) {
        out.setToRest();
      }
      if (share > 0) {
        if (additive) {
          mixChanges();
        } else if (outIsAtRest) {
          mixOverRest(layer);
        } else {
          mixOverLayers();
        }
        applyLayer(mask, share);
      }
    }
    outIsAtRest &= share <= 0;
    Arrays.fill(clips, 0, count, NO_CLIP);
    count = 0;
  }

  /** The usual case, in which everything that all the clips hold alike can be skipped. */
  private void mixOverRest(float[] mixed) {
    clips[0].sample(seconds[0], mixed);
    int turning = count > 1 ? listTurningJoints() : 0;
    int linearStart = clips[0].linearStart;
    int linearEnd = clips[0].linearEnd;
    float total = weights[0];
    for (int i = 1; i < count; i++) {
      linearStart = Math.min(linearStart, clips[i].linearStart);
      linearEnd = Math.max(linearEnd, clips[i].linearEnd);
      clips[i].sampleUpTo(seconds[i], sample, linearEnd);
      total += weights[i];
      Rotations.blend(mixed, sample, joints, turning, weights[i] / total);
      PoseArrays.lerp(mixed, sample, linearStart, linearEnd, weights[i] / total);
    }
  }

  /** Fills {@link #joints} with those whose rotation may differ between clips, and counts them. */
  private int listTurningJoints() {
    Skeleton skeleton = out.skeleton();
    for (int i = 0; i < count; i++) {
      if (clips[i].holds.length == 0) {
        System.arraycopy(skeleton.everyJoint, 0, joints, 0, skeleton.jointCount());
        return skeleton.jointCount();
      }
    }
    long[] first = clips[0].holds;
    long[] second = clips[1].holds;
    int listed = 0;
    for (int joint = 0; joint < first.length; joint++) {
      if (first[joint] != second[joint]
          || first[joint] == Rotations.MOVING
          || (count > 2 && differsLater(joint))) {
        joints[listed++] = joint;
      }
    }
    return listed;
  }

  private boolean differsLater(int joint) {
    for (int i = 2; i < count; i++) {
      if (clips[i].holds[joint] != clips[0].holds[joint]) {
        return true;
      }
    }
    return false;
  }

  private void mixOverLayers() {
    float total = 0;
    for (int i = 0; i < count; i++) {
      float[] into = i == 0 ? layer : sample;
      PoseArrays.copy(out.skeleton(), out.values, into);
      clips[i].sampleOver(seconds[i], into);
      total += weights[i];
      if (i > 0) {
        PoseArrays.blend(out.skeleton(), layer, sample, weights[i] / total);
      }
    }
  }

  private void mixChanges() {
    Skeleton skeleton = out.skeleton();
    float total = 0;
    for (int i = 0; i < count; i++) {
      float[] into = i == 0 ? layer : sample;
      clips[i].sample(0, reference);
      clips[i].sample(seconds[i], into);
      PoseArrays.subtract(skeleton, into, reference);
      total += weights[i];
      if (i > 0) {
        PoseArrays.blend(skeleton, layer, sample, weights[i] / total);
      }
    }
    PoseArrays.addTo(skeleton, layer, out.values);
  }

  private void applyLayer(JointMask mask, float share) {
    if (share < FULL_WEIGHT) {
      PoseArrays.blend(out.skeleton(), layer, out.values, 1 - share);
    }
    mask.copy(out.skeleton(), layer, out.values);
  }
}
