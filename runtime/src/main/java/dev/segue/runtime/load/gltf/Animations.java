package dev.segue.runtime.load.gltf;

import dev.segue.model.text.Names;
import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Interpolation;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads a model's animations as clips of its skeleton. */
final class Animations {
  private static final Map<String, Channel> CHANNELS =
      Map.of(
          "translation", Channel.TRANSLATION,
          "rotation", Channel.ROTATION,
          "scale", Channel.SCALE,
          "weights", Channel.MORPH_WEIGHTS);

  private final Element root;
  private final Accessors accessors;
  private final SceneNodes nodes;
  private final Skeleton skeleton;
  private final ModelLimits limits;

  Animations(
      Element root, Accessors accessors, SceneNodes nodes, Skeleton skeleton, ModelLimits limits) {
    this.skeleton = skeleton;
    this.root = root;
    this.accessors = accessors;
    this.nodes = nodes;
    this.limits = limits;
  }

  /** An unnamed clip is called by its index, and a name that is used again gets a number. */
  List<Clip> read() {
    List<Element> animations = root.get("animations").items();
    Set<String> taken = new HashSet<>();
    animations.forEach(animation -> taken.add(givenName(animation)));
    Map<String, Integer> uses = new HashMap<>();
    List<Clip> clips = new ArrayList<>();
    for (Element animation : animations) {
      String given = givenName(animation);
      String name = given;
      if (uses.merge(given, 1, Integer::sum) > 1) {
        name = given + " (" + uses.get(given) + ")";
        while (!taken.add(name)) {
          name = given + " (" + uses.merge(given, 1, Integer::sum) + ")";
        }
      }
      clips.add(clip(name, animation));
    }
    return clips;
  }

  private static String givenName(Element animation) {
    String name = animation.get("name").text("");
    return name.isBlank() ? "clip" + animation.index() : name;
  }

  private Clip clip(String name, Element animation) {
    List<Track> tracks = new ArrayList<>();
    float length = 0;
    for (Element source : animation.get("channels").items()) {
      Element target = source.get("target");
      Channel channel = CHANNELS.get(target.get("path").text(""));
      if (channel == null || !target.get("node").isPresent()) {
        continue; // An extension's target.
      }
      Element sampler = source.get("sampler").in(animation.get("samplers"));
      float[] times = times(sampler.get("input"));
      length = Math.max(length, times[times.length - 1]);
      int joint = nodes.jointNamedBy(target.get("node"));
      if (joint != Skeleton.NONE && skeleton.widthOf(joint, channel) > 0) {
        tracks.add(track(joint, channel, sampler, times));
      }
    }
    return new Clip(name, skeleton, tracks, length);
  }

  private float[] times(Element input) {
    float[] times = accessors.floats(input, 1);
    if (times.length == 0) {
      throw input.damaged("has no keys");
    }
    limits.addNumbers(input, times.length);
    for (int key = 1; key < times.length; key++) {
      if (times[key] < times[key - 1]) {
        throw input.damaged("has times that run backwards, at key " + key);
      }
    }
    return times;
  }

  private Track track(int joint, Channel channel, Element sampler, float[] times) {
    Interpolation interpolation = interpolation(sampler.get("interpolation"));
    int width = skeleton.widthOf(joint, channel);
    Element output = sampler.get("output");
    float[] values = accessors.floats(output, channel == Channel.MORPH_WEIGHTS ? 1 : width);
    long needed = (long) times.length * interpolation.valuesPerKey() * width;
    if (values.length != needed) {
      throw output.damaged(
          "has " + values.length + " numbers, where its " + times.length + " keys need " + needed);
    }
    limits.addNumbers(output, needed);
    return new Track(joint, channel, interpolation, times, values);
  }

  private static Interpolation interpolation(Element field) {
    return switch (field.text("LINEAR")) {
      case "LINEAR" -> Interpolation.LINEAR;
      case "STEP" -> Interpolation.STEP;
      case "CUBICSPLINE" -> Interpolation.CUBIC_SPLINE;
      default ->
          throw field.damaged(
              "is " + Names.quote(field.text("")) + ", not LINEAR, STEP or CUBICSPLINE");
    };
  }
}
