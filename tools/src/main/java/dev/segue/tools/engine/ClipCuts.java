package dev.segue.tools.engine;

import com.google.common.primitives.Floats;
import dev.segue.model.validation.Limits;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import dev.segue.tools.engine.source.SourceClip;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Makes a clip from part of another, from an engine's keys, or from nothing. */
final class ClipCuts {
  private static final double USUAL_RATE = 30;

  private ClipCuts() {}

  /** The same clip if the frames are all of it. */
  static Clip range(Clip take, List<Double> frames) {
    if (frames.isEmpty()) {
      return take;
    }
    double rate = rateOf(take);
    int count = (int) Math.round(frames.get(1) - frames.get(0));
    if (count < 0 || count >= take.length() * rate - 0.5) {
      return take;
    }
    double start = Math.max(0, Math.min(frames.get(0) / rate, take.length() - count / rate));
    float[] times = new float[count + 1];
    List<Track> tracks =
        take.tracks().stream()
            .map(
                track ->
                    Track.linear(
                        track.joint(),
                        track.channel(),
                        times,
                        new float[track.width() * times.length]))
            .toList();
    Pose pose = take.skeleton().restPose();
    for (int key = 0; key < times.length; key++) {
      times[key] = (float) (key / rate);
      take.sample(start + times[key], pose);
      for (Track track : tracks) {
        System.arraycopy(
            valueOf(pose, track.joint(), track.channel()),
            0,
            track.values(),
            key * track.width(),
            track.width());
      }
    }
    return new Clip(take.name(), take.skeleton(), tracks);
  }

  /** By the commonest gap between its keys. */
  private static double rateOf(Clip take) {
    return take.tracks().stream()
        .map(Track::times)
        .flatMap(
            times ->
                IntStream.range(1, times.length)
                    .mapToObj(key -> Math.rint(1 / (times[key] - times[key - 1]))))
        .filter(rate -> rate >= 10 && rate <= 240)
        .collect(Collectors.groupingBy(rate -> rate, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.comparingByValue())
        .map(Map.Entry::getKey)
        .orElse(USUAL_RATE);
  }

  /** Empty if the keys are for no bone of the skeleton. */
  static Optional<Clip> fromKeys(SourceClip clip, Skeleton skeleton) {
    List<Track> tracks =
        clip.keys().stream()
            .flatMap(
                keys ->
                    IntStream.of(SourceClip.jointOf(keys.bone(), skeleton))
                        .filter(joint -> joint != Skeleton.NONE)
                        .mapToObj(keys.track()::onJoint))
            .map(track -> lasting(track, (float) clip.length()))
            .toList();
    return tracks.isEmpty()
        ? Optional.empty()
        : Optional.of(new Clip(clip.name(), skeleton, tracks));
  }

  /** The rest pose, for a time. */
  static Clip standIn(Skeleton skeleton, double length) {
    Track still =
        Track.linear(
            0,
            Channel.TRANSLATION,
            new float[] {0},
            valueOf(skeleton.restPose(), 0, Channel.TRANSLATION));
    return new Clip(
        "",
        skeleton,
        List.of(
            lasting(still, (float) Math.max(1 / USUAL_RATE, Math.min(Limits.SECONDS, length)))));
  }

  /** A glTF clip ends at its last key, so the last is held until the engine's length. */
  private static Track lasting(Track track, float length) {
    int keys = track.times().length;
    if (track.times()[keys - 1] >= length) {
      return track;
    }
    float[] times = Arrays.copyOf(track.times(), keys + 1);
    float[] values = Arrays.copyOf(track.values(), (keys + 1) * track.width());
    times[keys] = length;
    System.arraycopy(
        values, (keys - 1) * track.width(), values, keys * track.width(), track.width());
    return Track.linear(track.joint(), track.channel(), times, values);
  }

  private static float[] valueOf(Pose pose, int joint, Channel channel) {
    if (channel == Channel.MORPH_WEIGHTS) {
      return Floats.toArray(
          IntStream.range(0, pose.skeleton().morphCount(joint))
              .mapToObj(target -> pose.morphWeight(joint, target))
              .toList());
    }
    if (channel == Channel.ROTATION) {
      Quaternionf turn = pose.rotation(joint, new Quaternionf());
      return new float[] {turn.x, turn.y, turn.z, turn.w};
    }
    Vector3f vector =
        channel == Channel.SCALE
            ? pose.scale(joint, new Vector3f())
            : pose.translation(joint, new Vector3f());
    return new float[] {vector.x, vector.y, vector.z};
  }
}
