package dev.segue.bench;

import com.jme3.anim.AnimClip;
import com.jme3.anim.AnimTrack;
import com.jme3.anim.Armature;
import com.jme3.anim.Joint;
import com.jme3.anim.TransformTrack;
import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
import com.jme3.math.Vector3f;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Quaternionf;

/** Our skeletons and clips in jMonkeyEngine's types. */
final class JmeRig {
  private JmeRig() {}

  static Armature armatureOf(Pose pose) {
    Skeleton skeleton = pose.skeleton();
    Joint[] joints = new Joint[skeleton.jointCount()];
    for (int i = 0; i < joints.length; i++) {
      joints[i] = new Joint(skeleton.name(i));
      joints[i].setLocalTransform(transformOf(pose, i));
      if (skeleton.parent(i) != Skeleton.NONE) {
        joints[skeleton.parent(i)].addChild(joints[i]);
      }
    }
    return new Armature(joints);
  }

  /**
   * One track for each joint that either clip moves, which its blend needs, with a key wherever one
   * of the joint's channels has one.
   */
  static Map<Integer, TransformTrack> tracksOf(Clip clip, Clip other) {
    Map<Integer, TransformTrack> tracks = new TreeMap<>();
    for (int joint = 0; joint < clip.skeleton().jointCount(); joint++) {
      if (clip.animates(joint) || other.animates(joint)) {
        tracks.put(joint, trackOf(clip, other, joint));
      }
    }
    return tracks;
  }

  /**
   * Binds tracks to one character's joints. The keys stay shared, which is the peer's best case.
   */
  static AnimClip bind(String name, Map<Integer, TransformTrack> tracks, Armature armature) {
    List<TransformTrack> bound = new ArrayList<>();
    tracks.forEach(
        (joint, track) -> {
          TransformTrack own = track.jmeClone();
          own.setTarget(armature.getJoint(joint));
          bound.add(own);
        });
    AnimClip clip = new AnimClip(name);
    clip.setTracks(bound.toArray(new AnimTrack<?>[0]));
    return clip;
  }

  private static TransformTrack trackOf(Clip clip, Clip other, int joint) {
    Set<Float> keys = new TreeSet<>(List.of(0f, (float) clip.length()));
    clip.tracks().stream()
        .filter(track -> track.joint() == joint)
        .forEach(
            track ->
                IntStream.range(0, track.times().length)
                    .forEach(key -> keys.add(track.times()[key])));
    Set<Channel> driven =
        Stream.concat(clip.tracks().stream(), other.tracks().stream())
            .filter(track -> track.joint() == joint)
            .map(Track::channel)
            .collect(Collectors.toSet());
    float[] times = new float[keys.size()];
    List<Transform> values = new ArrayList<>();
    Pose pose = clip.skeleton().restPose();
    for (float time : keys) {
      times[values.size()] = time;
      clip.sampleJoint(time, joint, pose);
      values.add(transformOf(pose, joint));
    }
    return new TransformTrack(
        null,
        times,
        driven.contains(Channel.TRANSLATION)
            ? values.stream().map(Transform::getTranslation).toArray(Vector3f[]::new)
            : null,
        driven.contains(Channel.ROTATION)
            ? values.stream().map(Transform::getRotation).toArray(Quaternion[]::new)
            : null,
        driven.contains(Channel.SCALE)
            ? values.stream().map(Transform::getScale).toArray(Vector3f[]::new)
            : null);
  }

  private static Transform transformOf(Pose pose, int joint) {
    var t = pose.translation(joint, new org.joml.Vector3f());
    var r = pose.rotation(joint, new Quaternionf());
    var s = pose.scale(joint, new org.joml.Vector3f());
    return new Transform(
        new Vector3f(t.x, t.y, t.z),
        new Quaternion(r.x, r.y, r.z, r.w),
        new Vector3f(s.x, s.y, s.z));
  }
}
