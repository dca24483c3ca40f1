package dev.segue.runtime.pose;

import java.util.Arrays;
import java.util.List;

/**
 * Blends layers of playing clips into a pose. It is only scratch space, so one serves every
 * character on a thread, whatever their skeletons:
 *
 * <pre>{@code
 * PoseBlender blender = PoseBlender.ofThisThread();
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
  /** The most clips in one layer. */
  public static final int MAX_CLIPS = 8;

  private static final float FULL_WEIGHT = 1 - 1e-6f;
  private static final Pose NO_POSE = Skeleton.builder().build().restPose();
  private static final Clip NO_CLIP = new Clip("", NO_POSE.skeleton(), List.of());
  private static final ThreadLocal<PoseBlender> OF_THREAD =
      ThreadLocal.withInitial(PoseBlender::new);

  private final Clip[] clips = new Clip[MAX_CLIPS];
  private final float[] seconds = new float[MAX_CLIPS];
  private final float[] weights = new float[MAX_CLIPS];
  private int count;
  private Pose out = NO_POSE;
  private boolean outIsAtRest;
  private float[] layer = {};
  private float[] sample = {};
  private float[] reference = {};

  public static PoseBlender ofThisThread() {
    return OF_THREAD.get();
  }

  /** Puts a pose at rest, and makes it the one that the next layers go onto. */
  public void begin(Pose pose) {
    pose.setToRest();
    out = pose;
    outIsAtRest = true;
    if (layer.length < pose.values.length) {
      layer = new float[pose.values.length];
      sample = new float[pose.values.length];
      reference = new float[pose.values.length];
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
    for (; at > 0 && clips[at - 1].name().hashCode() > clip.name().hashCode(); at--) {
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
    if (share > 0) {
      if (additive) {
        addChanges(mask, share);
      } else {
        replace(mask, share);
      }
      outIsAtRest = false;
    }
    Arrays.fill(clips, 0, count, NO_CLIP);
    count = 0;
  }

  private void replace(JointMask mask, float share) {
    Skeleton skeleton = out.skeleton();
    boolean inPlace = outIsAtRest && share >= FULL_WEIGHT && mask.containsAll();
    float[] below = outIsAtRest ? skeleton.rest : out.values;
    float[] mixed = inPlace ? out.values : layer;
    float total = 0;
    for (int i = 0; i < count; i++) {
      float[] into = i == 0 ? mixed : sample;
      if (i > 0 || !inPlace) {
        PoseArrays.copy(skeleton, below, into);
      }
      if (outIsAtRest) {
        clips[i].sampleOverRest(seconds[i], into);
      } else {
        clips[i].sampleOver(seconds[i], into);
      }
      total += weights[i];
      if (i > 0) {
        PoseArrays.blend(skeleton, mixed, sample, weights[i] / total);
      }
    }
    if (!inPlace) {
      applyLayer(mask, share);
    }
  }

  private void addChanges(JointMask mask, float share) {
    Skeleton skeleton = out.skeleton();
    float total = 0;
    for (int i = 0; i < count; i++) {
      float[] into = i == 0 ? layer : sample;
      PoseArrays.copy(skeleton, skeleton.rest, reference);
      clips[i].sampleOverRest(0, reference);
      PoseArrays.copy(skeleton, skeleton.rest, into);
      clips[i].sampleOverRest(seconds[i], into);
      PoseArrays.subtract(skeleton, into, reference);
      total += weights[i];
      if (i > 0) {
        PoseArrays.blend(skeleton, layer, sample, weights[i] / total);
      }
    }
    PoseArrays.addTo(skeleton, layer, out.values);
    applyLayer(mask, share);
  }

  private void applyLayer(JointMask mask, float share) {
    if (share < FULL_WEIGHT) {
      PoseArrays.blend(out.skeleton(), layer, out.values, 1 - share);
    }
    mask.copy(out.skeleton(), layer, out.values);
  }
}
