package dev.segue.runtime.pose;

import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Every node of a model's scene, parents first. Each is called a joint, whether or not a skin uses
 * it. Immutable, and shared by all characters of the model.
 *
 * <p>It also lays out a pose as one array: all rotations, then translations, scales and morph
 * weights. Everything after the rotations blends linearly, in one loop.
 */
public final class Skeleton {
  /** The parent of a root, and the index of a name that no joint has. */
  public static final int NONE = -1;

  private static final int LONGEST_PATH = 256;

  final int[] parents;
  final float[] rest;
  final int[] everyJoint;
  private final float[] standing;
  private final Memo memo = new Memo();
  private final List<String> names;
  private final Map<String, Integer> byExactName = new HashMap<>();
  private final Map<String, Integer> byLooseName = new HashMap<>();
  private final BitSet skinJoints;
  private final int[] morphStarts;
  private final int[] subtreeEnds;

  private Skeleton(Builder builder) {
    List<Node> nodes = builder.nodes;
    int count = nodes.size();
    parents = nodes.stream().mapToInt(Node::parent).toArray();
    everyJoint = IntStream.range(0, count).toArray();
    names = nodes.stream().map(Node::name).toList();
    skinJoints = (BitSet) builder.skinJoints.clone();
    morphStarts = new int[count + 1];
    morphStarts[0] = 10 * count;
    for (int joint = 0; joint < count; joint++) {
      float[] weights = builder.morphWeights.get(joint);
      morphStarts[joint + 1] = morphStarts[joint] + (weights == null ? 0 : weights.length);
    }
    rest = new float[morphStarts[count]];
    for (int joint = 0; joint < count; joint++) {
      Node node = nodes.get(joint);
      Pose.put(rest, rotationAt(joint), node.rotation());
      Pose.put(rest, translationAt(joint), node.translation());
      Pose.put(rest, scaleAt(joint), node.scale());
      // A mesh's node often has the name of the bone that moves it, and then people mean the bone.
      if (skinJoints.get(joint)) {
        index(joint);
      }
    }
    for (int joint = 0; joint < count; joint++) {
      index(joint);
    }
    subtreeEnds = new int[count];
    for (int joint = count - 1; joint >= 0; joint--) {
      subtreeEnds[joint] = Math.max(subtreeEnds[joint], joint + 1);
      if (parents[joint] != NONE) {
        subtreeEnds[parents[joint]] = Math.max(subtreeEnds[parents[joint]], subtreeEnds[joint]);
      }
    }
    builder.morphWeights.forEach(
        (joint, weights) -> System.arraycopy(weights, 0, rest, morphStarts[joint], weights.length));
    standing = builder.standing == null ? rest : builder.standing;
  }

  public static Builder builder() {
    return new Builder();
  }

  public int jointCount() {
    return parents.length;
  }

  /** Always less than {@code joint}; {@link #NONE} for a root. */
  public int parent(int joint) {
    return parents[joint];
  }

  /** Empty for a node that has no name. */
  public String name(int joint) {
    return names.get(joint);
  }

  public List<String> names() {
    return names;
  }

  /**
   * The joint of this name, or {@link #NONE}. An exact match wins, and then a skin's joint. A name
   * may also be the end of a path, such as Arm/Hand.
   */
  public int indexOf(String name) {
    Integer exact = byExactName.get(name);
    int named = exact != null ? exact : byLooseName.getOrDefault(Names.key(name), NONE);
    return named == NONE && name.contains("/") ? indexOfPath(List.of(name.split("/", -1))) : named;
  }

  /**
   * What {@link #indexOf} finds a joint by: its name, or else the shortest path that tells it from
   * its namesakes. Empty if there is none.
   */
  public String reference(int joint) {
    String path = name(joint);
    for (int above = parents[joint];
        !name(joint).isBlank() && indexOf(path) != joint;
        above = parents[above]) {
      if (above == NONE || path.length() > LONGEST_PATH) {
        return "";
      }
      path = name(above) + "/" + path;
    }
    return path;
  }

  private int indexOfPath(List<String> path) {
    for (int joint = 0; joint < parents.length; joint++) {
      int part = path.size() - 1;
      for (int at = joint;
          part >= 0 && at != NONE && Names.same(name(at), path.get(part));
          at = parents[at]) {
        part--;
      }
      if (part < 0) {
        return joint;
      }
    }
    return NONE;
  }

  /** Whether a skin lists this joint. */
  public boolean isSkinJoint(int joint) {
    return skinJoints.get(joint);
  }

  public boolean hasSkin() {
    return !skinJoints.isEmpty();
  }

  /** The topmost skin joint, or the first root if there is no skin; {@link #NONE} if empty. */
  public int topmostJoint() {
    return parents.length == 0 ? NONE : Math.max(0, skinJoints.nextSetBit(0));
  }

  /** Whether {@code joint} is {@code ancestor} or lies below it. */
  public boolean isAtOrBelow(int joint, int ancestor) {
    int at = joint;
    while (at > ancestor) {
      at = parents[at];
    }
    return at == ancestor;
  }

  /** These joints and all above them, parents first. */
  public int[] withAncestors(int... joints) {
    return Arrays.stream(joints)
        .flatMap(joint -> IntStream.iterate(joint, each -> each != NONE, this::parent))
        .distinct()
        .sorted()
        .toArray();
  }

  /** How many morph weights this joint's mesh has. */
  public int morphCount(int joint) {
    return morphStarts[joint + 1] - morphStarts[joint];
  }

  /** A new pose, at rest. */
  public Pose restPose() {
    return new Pose(this);
  }

  /**
   * A new pose in which the rig stands upright on flat feet. Measure a body in this one, since a
   * model may rest in any frame of a clip.
   */
  public Pose standingPose() {
    Pose pose = new Pose(this);
    System.arraycopy(standing, 0, pose.values, 0, standing.length);
    return pose;
  }

  /** One past the last joint below this one. */
  int subtreeEnd(int joint) {
    return subtreeEnds[joint];
  }

  int rotationAt(int joint) {
    return 4 * joint;
  }

  int translationAt(int joint) {
    return 4 * parents.length + 3 * joint;
  }

  int scaleAt(int joint) {
    return 7 * parents.length + 3 * joint;
  }

  int morphAt(int joint) {
    return morphStarts[joint];
  }

  int offsetOf(int joint, Channel channel) {
    return switch (channel) {
      case ROTATION -> rotationAt(joint);
      case TRANSLATION -> translationAt(joint);
      case SCALE -> scaleAt(joint);
      case MORPH_WEIGHTS -> morphAt(joint);
    };
  }

  /** How many numbers a value of this channel has. */
  public int widthOf(int joint, Channel channel) {
    return switch (channel) {
      case ROTATION -> 4;
      case TRANSLATION, SCALE -> 3;
      case MORPH_WEIGHTS -> morphCount(joint);
    };
  }

  private void index(int joint) {
    String name = names.get(joint);
    if (!name.isEmpty()) {
      byExactName.putIfAbsent(name, joint);
      byLooseName.putIfAbsent(Names.key(name), joint);
    }
  }

  private record Node(
      String name, int parent, Vector3f translation, Quaternionf rotation, Vector3f scale) {}

  /** Collects joints, each after its parent. */
  public static final class Builder {
    private final List<Node> nodes = new ArrayList<>();
    private final BitSet skinJoints = new BitSet();
    private final Map<Integer, float[]> morphWeights = new HashMap<>();
    private float @Nullable [] standing;

    private Builder() {}

    /** Adds a joint that rests unturned at an offset from its parent, and returns its index. */
    public int add(String name, int parent, float x, float y, float z) {
      return add(name, parent, new Vector3f(x, y, z), new Quaternionf(), new Vector3f(1));
    }

    /** Adds a joint with its rest transform, and returns its index. */
    public int add(
        String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
      if (parent < NONE || parent >= nodes.size()) {
        throw new IllegalArgumentException("The parent of " + name + " must be added before it");
      }
      float[] unit = {rotation.x(), rotation.y(), rotation.z(), rotation.w()};
      Rotations.normalize(unit, 0);
      Quaternionf turn = new Quaternionf(unit[0], unit[1], unit[2], unit[3]);
      // Exporters leave noise on scales of 1, and a scale of exactly 1 costs nothing.
      Vector3f size = scale.distance(1, 1, 1) <= Clip.NOISE ? new Vector3f(1) : new Vector3f(scale);
      nodes.add(new Node(name, parent, new Vector3f(translation), turn, size));
      return nodes.size() - 1;
    }

    public void markSkinJoint(int joint) {
      skinJoints.set(joint);
    }

    /** Gives a joint morph targets, with their weights at rest. */
    public void setMorphWeights(int joint, float... weights) {
      morphWeights.put(joint, weights.clone());
    }

    /** Takes a pose of these same joints as the standing one, in place of the rest pose. */
    public Builder standingIn(Pose pose) {
      standing = pose.values.clone();
      return this;
    }

    public Skeleton build() {
      return new Skeleton(this);
    }
  }

  public Memo memo() {
    return memo;
  }
}
