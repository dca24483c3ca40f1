package dev.segue.runtime.load.library;

import static dev.segue.runtime.pose.Skeleton.NONE;

import dev.segue.runtime.body.humanoid.BodySide;
import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Bakes clips of one model for another. Each mapped bone turns in model space as its source does,
 * so bone axes and extra bones do not matter. The target keeps its own bone lengths.
 */
public final class Retargeter {
  static final List<List<HumanBone>> LIMBS =
      List.of(
          List.of(HumanBone.LeftUpperArm, HumanBone.LeftLowerArm, HumanBone.LeftHand),
          List.of(HumanBone.LeftUpperLeg, HumanBone.LeftLowerLeg, HumanBone.LeftFoot));

  private static final int KEYS_A_SECOND = 60;
  private static final int MOST_KEYS = 36_000;

  private record Feet(Soles target, Soles source) {}

  private final BoneBinding binding;
  private final Skeleton target;
  private final Pose reference;
  private final ModelPose atRest;
  private final RestMatch rest;
  private final Quaternionf facing;
  private final Quaternionf[] offsets;
  private final float scale;
  private final int hips;

  /** A root that the source lacks, which takes over the steady part of the hips' travel. */
  private final int spareRoot;

  private final int[] travellers;

  /** Hands and feet that hang from a control, each with the bone that it must stay on. */
  private final Map<Integer, Integer> looseEnds = new TreeMap<>();

  private final @Nullable Feet feet;

  public Retargeter(Model targetModel, Model sourceModel, Map<String, String> boneMap) {
    target = targetModel.skeleton();
    binding = new BoneBinding(target, sourceModel.skeleton(), boneMap);
    reference = target.standingPose();
    atRest = ModelPose.standing(target);
    ModelPose sourceRest = ModelPose.standing(binding.source());
    rest = new RestMatch(binding, atRest, sourceRest);
    facing = rest.facing();
    offsets = rest.offsets();
    scale = rest.scale();
    hips = rest.stemEnd();
    int root = rest.joint(HumanBone.Root);
    spareRoot = rest.isMapped(hips) && !rest.isMapped(root) ? root : NONE;
    travellers = rest.mapped().filter(joint -> target.isAtOrBelow(hips, joint)).toArray();
    findLooseEnds();
    List<Integer> ankles =
        BodySide.PAIR.stream().map(side -> rest.joint(HumanBone.LeftFoot.on(side))).toList();
    feet =
        rest.isMapped(hips) && ankles.stream().allMatch(rest::isMapped)
            ? new Feet(
                new Soles(targetModel, atRest, ankles),
                new Soles(sourceModel, sourceRest, ankles.stream().map(binding::sourceOf).toList()))
            : null;
  }

  private void findLooseEnds() {
    for (BodySide side : BodySide.PAIR) {
      for (List<HumanBone> limb : LIMBS) {
        int middle = rest.joint(limb.get(1).on(side));
        int end = rest.joint(limb.get(2).on(side));
        if (rest.isMapped(middle) && rest.isMapped(end) && !target.isAtOrBelow(end, middle)) {
          looseEnds.put(end, middle);
        }
      }
    }
  }

  /** The joints that a standing pose takes from their rest, and that a clip must so hold there. */
  private static BitSet changedJoints(Pose pose) {
    Pose rest = pose.skeleton().restPose();
    BitSet changed = new BitSet();
    for (int joint = 0; joint < pose.skeleton().jointCount(); joint++) {
      changed.set(
          joint,
          !pose.rotation(joint, new Quaternionf()).equals(rest.rotation(joint, new Quaternionf()))
              || !pose.translation(joint, new Vector3f())
                  .equals(rest.translation(joint, new Vector3f())));
    }
    return changed;
  }

  /** The same motion on the target, with the same name and length. */
  public Clip retarget(Clip clip) {
    int keys = (int) Math.min(MOST_KEYS, Math.ceil(clip.length() * KEYS_A_SECOND - 1e-3)) + 1;
    BitSet turned = changedJoints(reference);
    BitSet moved = changedJoints(reference);
    rest.mapped().forEach(turned::set);
    Arrays.stream(travellers).forEach(moved::set);
    looseEnds.keySet().forEach(moved::set);
    if (spareRoot != NONE) {
      moved.set(spareRoot);
    }
    KeyRecorder recorder = new KeyRecorder(keys, turned, moved);
    Frame frame = new Frame(clip);
    Vector3f stride = frame.strideOfHips();
    // A late start stays one, so that it can be trimmed.
    double start = clip.lateStart();
    for (int key = 0; key < keys; key++) {
      double share = key / Math.max(1.0, keys - 1);
      double time = start + (clip.length() - start) * share;
      frame.solve(time, new Vector3f(stride).mul((float) share));
      recorder.record(key, time, frame.pose);
    }
    List<Track> tracks = recorder.tracks();
    clip.reboundTo(target).tracks().stream()
        .filter(track -> track.channel() == Channel.MORPH_WEIGHTS)
        .forEach(tracks::add);
    return new Clip(clip.name(), target, tracks, clip.length());
  }

  /** The buffers in which one clip is solved. */
  private final class Frame {
    private final Clip clip;
    private final Pose sourcePose = binding.source().restPose();
    private final ModelPose source = new ModelPose(binding.source());
    private final Pose pose = target.restPose();
    private final ModelPose placed = new ModelPose(target);

    Frame(Clip clip) {
      this.clip = clip;
    }

    /** How far the hips get over the floor from the clip's start to its end. */
    Vector3f strideOfHips() {
      if (spareRoot == NONE) {
        return new Vector3f();
      }
      sample(0);
      Vector3f start = destination(hips);
      sample(clip.length());
      return destination(hips).sub(start).mul(1, 0, 1);
    }

    void solve(double time, Vector3f rootTravel) {
      sample(time);
      pose.copyFrom(reference);
      turnBones();
      placed.update(pose);
      if (spareRoot != NONE) {
        moveTo(spareRoot, rest.targetPosition(spareRoot).add(rootTravel));
      }
      for (int joint : travellers) {
        moveTo(joint, destination(joint));
      }
      attachLooseEnds();
      if (feet != null) {
        // Legs of other proportions reach another height, so the hips make up the difference.
        float clearance = Math.max(0, feet.source().lowest(source) - feet.source().floor());
        float error = feet.target().floor() + scale * clearance - feet.target().lowest(placed);
        moveTo(hips, placed.position(hips, new Vector3f()).add(0, error, 0));
        attachLooseEnds();
      }
    }

    private void sample(double time) {
      clip.sample(time, sourcePose);
      source.update(sourcePose);
    }

    private void turnBones() {
      Quaternionf[] world = new Quaternionf[target.jointCount()];
      for (int joint = 0; joint < world.length; joint++) {
        int parent = target.parent(joint);
        Quaternionf above = parent == NONE ? new Quaternionf() : new Quaternionf(world[parent]);
        if (rest.isMapped(joint)) {
          world[joint] = source.rotation(binding.sourceOf(joint), new Quaternionf());
          world[joint].premul(facing).mul(offsets[joint]);
          pose.setRotation(joint, above.invert().mul(world[joint]));
        } else {
          world[joint] = above.mul(pose.rotation(joint, new Quaternionf()));
        }
      }
    }

    private Vector3f destination(int joint) {
      Vector3f now = source.position(binding.sourceOf(joint), new Vector3f()).rotate(facing);
      return now.sub(rest.sourcePosition(joint)).mul(scale).add(rest.targetPosition(joint));
    }

    private void attachLooseEnds() {
      looseEnds.forEach(
          (end, bone) -> {
            Matrix4f motion = placed.matrix(bone, new Matrix4f());
            motion.mul(atRest.matrix(bone, new Matrix4f()).invertAffine());
            moveTo(end, rest.targetPosition(end).mulPosition(motion));
          });
    }

    private void moveTo(int joint, Vector3f position) {
      position.mulPosition(placed.matrix(target.parent(joint), new Matrix4f()).invertAffine());
      if (position.isFinite()) {
        pose.setTranslation(joint, position);
        placed.updateBelow(pose, joint);
      }
    }
  }
}
