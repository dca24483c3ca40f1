package dev.segue.tools.convert;

import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.feature.ik.JointEdits;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import dev.segue.tools.convert.glb.GlbBuilder;
import dev.segue.tools.convert.glb.GlbParts;
import dev.segue.tools.convert.glb.Keys;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Turns BVH into glTF, standing along Y. */
final class BvhConverter {
  private static final Quaternionfc Z_TO_Y = new Quaternionf().rotationX((float) (-Math.PI / 2));

  private final BvhText bvh;

  private record Local(Vector3f place, Quaternionf turn, Vector3f size) {}

  private BvhConverter(BvhText bvh) {
    this.bvh = bvh;
  }

  static byte[] convert(Path file, String text, String clipName) {
    BvhConverter converter = new BvhConverter(new BvhText(file, text));
    List<float[]> frames = converter.bvh.frames;
    float[] first = frames.isEmpty() ? null : frames.get(0);
    Skeleton zero = converter.skeleton(null, false);
    Skeleton posed = converter.skeleton(first, false);
    Vector3f atZero = upOf(zero);
    Vector3f atFirst = upOf(posed);
    // Some captures lay every bone along one axis, and only their frames stand.
    float[] rest = !isBody(zero) && isBody(posed) ? first : null;
    // BVH names no up axis. A body that is only lying down does not rest along Z too.
    boolean alongZ =
        atFirst.z > Math.abs(atFirst.y) && (rest != null || atZero.z > Math.abs(atZero.y));
    GlbBuilder glb = new GlbBuilder();
    Pose standing = converter.skeleton(rest, alongZ).restPose();
    if (rest != null) {
      straighten(standing);
    }
    GlbParts.addSkeleton(glb, standing);
    GlbParts.addClip(
        glb, clipName, frames.isEmpty() ? List.of() : converter.tracks(alongZ), joint -> joint);
    return glb.toBytes();
  }

  /** Retargeting takes the trunk to rest upright, and a frame may lean. */
  private static void straighten(Pose pose) {
    Skeleton skeleton = pose.skeleton();
    Humanoid body = Humanoid.of(skeleton);
    int hips = body.joint(HumanBone.Hips);
    ModelPose placed = new ModelPose(skeleton);
    for (int tip :
        IntStream.iterate(
                body.joint(HumanBone.Head),
                joint -> skeleton.parent(joint) > hips,
                skeleton::parent)
            .sorted()
            .toArray()) {
      Vector3f bone =
          placed
              .position(tip, new Vector3f())
              .sub(placed.position(skeleton.parent(tip), new Vector3f()));
      if (bone.lengthSquared() > 0) {
        new JointEdits()
            .turn(
                pose,
                placed,
                skeleton.parent(tip),
                new Quaternionf().rotationTo(bone.normalize(), new Vector3f(0, 1, 0)));
        placed.updateBelow(pose, skeleton.parent(tip));
      }
    }
  }

  /** From the left foot to the head; zero without them. */
  private static Vector3f upOf(Skeleton skeleton) {
    return between(skeleton, HumanBone.LeftFoot, HumanBone.Head);
  }

  /** Whether the head and the feet are on opposite sides of the hips. */
  private static boolean isBody(Skeleton skeleton) {
    return between(skeleton, HumanBone.Hips, HumanBone.Head)
            .dot(between(skeleton, HumanBone.Hips, HumanBone.LeftFoot))
        <= 0;
  }

  private static Vector3f between(Skeleton skeleton, HumanBone from, HumanBone to) {
    Humanoid body = Humanoid.of(skeleton);
    ModelPose placed = new ModelPose(skeleton);
    return body.has(from, to)
        ? placed
            .position(body.joint(to), new Vector3f())
            .sub(placed.position(body.joint(from), new Vector3f()))
        : new Vector3f();
  }

  /** In the pose of a frame, or of none. */
  private Skeleton skeleton(float @Nullable [] frame, boolean alongZ) {
    Skeleton.Builder builder = Skeleton.builder();
    int column = 0;
    for (BvhText.Joint joint : bvh.joints) {
      Local local = localOf(joint, frame, column, alongZ);
      builder.add(joint.name(), joint.parent(), local.place(), local.turn(), local.size());
      column += joint.channels().size();
    }
    return builder.build();
  }

  private List<Track> tracks(boolean alongZ) {
    float[] times = new float[bvh.frames.size()];
    for (int frame = 1; frame < times.length; frame++) {
      times[frame] = (float) (frame * bvh.frameTime);
    }
    List<Track> tracks = new ArrayList<>();
    int column = 0;
    for (int index = 0; index < bvh.joints.size(); index++) {
      BvhText.Joint joint = bvh.joints.get(index);
      Keys keys = new Keys(times);
      for (float[] frame : joint.channels().isEmpty() ? List.<float[]>of() : bvh.frames) {
        Local local = localOf(joint, frame, column, alongZ);
        keys.add(local.place(), local.turn(), local.size());
      }
      tracks.addAll(
          keys.tracks(
              index,
              channel -> joint.channels().stream().anyMatch(name -> channelOf(name) == channel)));
      column += joint.channels().size();
    }
    return tracks;
  }

  private static Channel channelOf(String name) {
    return name.endsWith("rotation")
        ? Channel.ROTATION
        : name.startsWith("scal", 1) ? Channel.SCALE : Channel.TRANSLATION;
  }

  private static Local localOf(
      BvhText.Joint joint, float @Nullable [] frame, int column, boolean alongZ) {
    Local local = new Local(new Vector3f(joint.offset()), new Quaternionf(), new Vector3f(1));
    for (int i = 0; frame != null && i < joint.channels().size(); i++) {
      int axis = joint.channels().get(i).charAt(0) - 'x';
      float value = frame[column + i];
      switch (channelOf(joint.channels().get(i))) {
        case ROTATION ->
            local
                .turn()
                .rotateAxis((float) Math.toRadians(value), new Vector3f().setComponent(axis, 1));
        case SCALE -> local.size().setComponent(axis, value);
        default -> local.place().setComponent(axis, value);
      }
    }
    if (alongZ && joint.parent() == Skeleton.NONE) {
      local.place().rotate(Z_TO_Y);
      local.turn().premul(Z_TO_Y);
    }
    return local;
  }
}
