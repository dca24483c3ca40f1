package dev.segue.runtime.load.gltf;

import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.runtime.pose.Affine;
import dev.segue.runtime.pose.Mesh;
import dev.segue.runtime.pose.Skeleton;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Checks the node tree, and orders the default scene's part of it into a skeleton. */
final class SceneNodes {
  private static final int NONE = Skeleton.NONE;

  private final Element root;
  private final ModelLimits limits;
  private final List<Element> nodes;
  private final int[] parents;
  private final int[] joints;
  private final Skeleton.Builder builder = Skeleton.builder();
  private final List<Element> shown = new ArrayList<>();

  SceneNodes(Element root, ModelLimits limits) {
    this.root = root;
    this.limits = limits;
    if (root.get("nodes").size() > ModelLimits.MAX_NODES) {
      throw root.get("nodes")
          .refusal("The model has more nodes than the limit of 65,536.", "Merge or remove some.");
    }
    nodes = root.get("nodes").items();
    parents = new int[nodes.size()];
    joints = new int[nodes.size()];
    Arrays.fill(parents, NONE);
    Arrays.fill(joints, NONE);
    linkParents();
    refuseCycles();
    for (int top : sceneRoots()) {
      shown.addAll(addTree(top));
    }
    addSkinJoints();
  }

  /** It stands as these meshes were bound to it. */
  Skeleton skeletonOf(List<Mesh> meshes) {
    return builder.standingIn(BindPose.of(builder.build(), meshes)).build();
  }

  int jointCount() {
    return Arrays.stream(joints).max().orElse(NONE) + 1;
  }

  /** The nodes of the scene, in the skeleton's order. */
  List<Element> shown() {
    return shown;
  }

  /** The joint for the node that a field names, or {@link Skeleton#NONE} outside the scene. */
  int jointNamedBy(Element reference) {
    return jointOf(reference.in(root.get("nodes")));
  }

  int jointOf(Element node) {
    return joints[node.index()];
  }

  private int indexNamedBy(Element reference) {
    return reference.in(root.get("nodes")).index();
  }

  private void linkParents() {
    for (Element node : nodes) {
      for (Element reference : node.get("children").items()) {
        int child = indexNamedBy(reference);
        if (parents[child] != NONE && parents[child] != node.index()) {
          // A cycle that hangs from the scene is also a node with two parents: name the cycle.
          throw isAtOrAbove(child, node.index()) || isAtOrAbove(child, parents[child])
              ? cycleAt(child)
              : reference.damaged(
                  "gives " + describe(child) + " a second parent, or closes a cycle");
        }
        parents[child] = node.index();
      }
    }
  }

  private boolean isAtOrAbove(int ancestor, int node) {
    int at = node;
    for (int steps = 0; at != NONE && at != ancestor && steps < parents.length; steps++) {
      at = parents[at];
    }
    return at == ancestor;
  }

  private void refuseCycles() {
    int[] walk = new int[parents.length];
    for (int start = 0; start < parents.length; start++) {
      int at = start;
      while (at != NONE && walk[at] == 0) {
        walk[at] = start + 1;
        at = parents[at];
      }
      if (at != NONE && walk[at] == start + 1) {
        throw cycleAt(at);
      }
    }
  }

  private BadInputException cycleAt(int node) {
    return nodes
        .get(node)
        .refusal(
            "The nodes form a cycle: " + describe(node) + " is its own ancestor.",
            "Mend the hierarchy, and export the model again.");
  }

  private String describe(int node) {
    String name = nodes.get(node).get("name").text("");
    return "node " + node + (name.isEmpty() ? "" : " (" + Names.quote(name) + ")");
  }

  /** A file with no scene, such as a library of clips, shows all its nodes. */
  private int[] sceneRoots() {
    Element scenes = root.get("scenes");
    if (scenes.size() == 0) {
      return IntStream.range(0, parents.length).filter(node -> parents[node] == NONE).toArray();
    }
    Element scene = root.get("scene").isPresent() ? root.get("scene").in(scenes) : scenes.item(0);
    return scene.get("nodes").items().stream().mapToInt(n -> topOf(indexNamedBy(n))).toArray();
  }

  private int topOf(int node) {
    int at = node;
    while (parents[at] != NONE) {
      at = parents[at];
    }
    return at;
  }

  /** Some exporters leave a skin's joints out of the scene, though its mesh needs them. */
  private void addSkinJoints() {
    BitSet seen = new BitSet();
    for (Element node : shown) {
      if (node.get("skin").isPresent()) {
        seen.set(node.get("skin").in(root.get("skins")).index());
      }
    }
    for (Element skin : root.get("skins").items()) {
      for (Element reference : skin.get("joints").items()) {
        int node = indexNamedBy(reference);
        if (joints[node] == NONE && seen.get(skin.index())) {
          addTree(topOf(node));
        }
        if (joints[node] != NONE) {
          builder.markSkinJoint(joints[node]);
        }
      }
    }
  }

  /** Depth first and without recursion, since a chain may be 65,536 nodes long. */
  private List<Element> addTree(int top) {
    List<Element> added = new ArrayList<>();
    Deque<Integer> pending = new ArrayDeque<>(List.of(top));
    while (!pending.isEmpty()) {
      Element node = nodes.get(pending.pop());
      if (jointOf(node) == NONE) {
        add(node);
        added.add(node);
        Element children = node.get("children");
        for (int i = children.size() - 1; i >= 0; i--) {
          pending.push(children.item(i).integer());
        }
      }
    }
    return added;
  }

  private void add(Element node) {
    Vector3f translation = new Vector3f(node.get("translation").floats(0, 0, 0));
    float[] turn = node.get("rotation").floats(0, 0, 0, 1);
    Quaternionf rotation = new Quaternionf(turn[0], turn[1], turn[2], turn[3]);
    Vector3f scale = new Vector3f(node.get("scale").floats(1, 1, 1));
    if (node.get("matrix").isPresent()) {
      Matrix4f matrix = new Matrix4f().set(node.get("matrix").floats(new float[16]));
      Affine.decompose(matrix, translation, rotation, scale);
      if (!scale.isFinite() || !rotation.isFinite()) {
        throw node.get("matrix").damaged("has numbers too large to use");
      }
    }
    int parent = parents[node.index()] == NONE ? NONE : joints[parents[node.index()]];
    int joint = builder.add(node.get("name").text(""), parent, translation, rotation, scale);
    joints[node.index()] = joint;
    if (node.get("mesh").isPresent()) {
      builder.setMorphWeights(joint, morphWeights(node, node.get("mesh").in(root.get("meshes"))));
    }
  }

  private float[] morphWeights(Element node, Element mesh) {
    int count = 0;
    for (Element primitive : mesh.get("primitives").items()) {
      count = Math.max(count, primitive.get("targets").size());
      limits.addMesh(primitive);
    }
    limits.addNumbers(node, count);
    Element given = node.get("weights").isPresent() ? node.get("weights") : mesh.get("weights");
    float[] weights = new float[count];
    for (int i = 0; i < Math.min(count, given.size()); i++) {
      weights[i] = (float) given.item(i).number(0);
    }
    return weights;
  }
}
