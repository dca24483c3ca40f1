package dev.segue.tools.convert.fbx;

import com.google.common.collect.Lists;
import com.google.common.primitives.Floats;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.TextDecoding;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import dev.segue.tools.convert.glb.GlbBuilder;
import dev.segue.tools.convert.glb.GlbParts;
import dev.segue.tools.convert.glb.Keys;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Turns FBX into glTF, in metres and with Y up. */
public final class FbxConverter {
  private static final int OLDEST = 7000;
  private static final int MOST_NODES = 32_768;

  /** By the file's TimeMode. */
  private static final double[] RATES = {
    30, 120, 100, 60, 50, 48, 30, 30, 29.97, 29.97, 25, 24, 1000, 23.976, 0, 96, 72, 59.94, 119.88
  };

  private final GlbBuilder glb = new GlbBuilder();
  private final Losses losses = new Losses();
  private final Map<FbxObject, FbxNode> nodes = new LinkedHashMap<>();
  private final FbxObject settings;
  private final double metres;

  /** Hears a transform of one of the glTF's nodes. */
  private interface Placer {
    void place(FbxNode node, boolean isHelper, Vector3f place, Quaternionf turn, Vector3f size);
  }

  private FbxConverter(FbxRecord file) {
    settings = new FbxObject(file.get("GlobalSettings"), FbxRecord.NONE);
    metres = settings.number("UnitScaleFactor", 1) / 100;
  }

  /** A lone take with Mixamo's name gets {@code clipName}. */
  public static byte[] convert(Path file, byte[] bytes, String clipName, List<Finding> warnings) {
    try {
      FbxRecord root =
          bytes.length > 0 && bytes[0] == 'K'
              ? BinaryFbx.read(bytes)
              : AsciiFbx.read(TextDecoding.decode(bytes));
      long version = root.get("FBXHeaderExtension").get("FBXVersion").whole(0);
      if (version > 0 && version < OLDEST) {
        throw new BadInputException(
            file,
            0,
            "This FBX is too old to read: it is from before FBX 2011.",
            "Export it again as binary FBX 2014 or later (in Blender, \"FBX 7.4 binary\"), or as glTF 2.0.");
      }
      FbxConverter converter = new FbxConverter(root);
      converter.convert(root, file, clipName);
      warnings.addAll(converter.losses.warnings(file));
      return converter.glb.toBytes();
    } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
      String reason =
          e instanceof IndexOutOfBoundsException || e instanceof NumberFormatException
              ? "its numbers do not fit together"
              : e.getMessage();
      throw new BadInputException(
          file,
          0,
          "This cannot be read as FBX: " + reason + ".",
          "Check that it is whole, or export it again, as plain glTF 2.0 if you can.");
    }
  }

  private void convert(FbxRecord root, Path file, String clipName) {
    Map<Long, FbxObject> objects = FbxObject.allOf(root);
    collectNodes(Objects.requireNonNull(objects.get(0L)));
    double stated = RATES[Math.floorMod((int) settings.number("TimeMode", 0), RATES.length)];
    double rate =
        Math.max(1, Math.min(120, stated > 0 ? stated : settings.number("CustomFrameRate", 30)));
    // Files since 2019.5 may count time in other ticks.
    double ticks =
        root.get("FBXHeaderExtension").get("OtherFlags").get("TCDefinition").number(0, 127) == 127
            ? FbxCurve.TICKS_A_SECOND
            : 141_120_000;
    Map<FbxObject, FbxTake> takes = new LinkedHashMap<>();
    objects.values().stream()
        .filter(object -> object.is("AnimationStack"))
        .forEach(stack -> takes.put(stack, new FbxTake(stack, rate, ticks, losses)));
    takes.values().removeIf(take -> take.times.length == 0);
    objects.values().stream()
        .filter(object -> object.is("Constraint") && !takes.isEmpty())
        .flatMap(constraint -> constraint.sources.stream())
        .filter(link -> link.property().startsWith("Constrained"))
        .map(FbxObject.Link::other)
        .filter(node -> takes.values().stream().noneMatch(take -> take.drives(node)))
        .forEach(
            node -> losses.add(node, "follows a constraint, which is not evaluated", Losses.BAKE));
    addSkeleton(takes.values());
    FbxMeshes meshes =
        new FbxMeshes(glb, nodes, metres, new FbxMaterials(glb, file, losses), losses);
    nodes.values().forEach(meshes::add);
    takes.forEach(
        (stack, take) -> {
          float[] times =
              Floats.toArray(
                  Arrays.stream(take.times).mapToObj(time -> time - take.times[0]).toList());
          List<Track> tracks = new ArrayList<>(tracksOf(take, times));
          tracks.addAll(meshes.tracksOf(take, times));
          GlbParts.addClip(
              glb,
              takes.size() == 1 && stack.name().endsWith("mixamo.com") ? clipName : stack.name(),
              tracks,
              joint -> joint);
        });
  }

  /** Depth first. */
  private void collectNodes(FbxObject scene) {
    Deque<FbxNode> pending = new ArrayDeque<>();
    Lists.reverse(scene.sources("Model")).forEach(top -> pending.push(new FbxNode(top, null)));
    while (!pending.isEmpty()) {
      FbxNode node = pending.pop();
      if (nodes.putIfAbsent(node.object, node) == null) {
        Lists.reverse(node.object.sources("Model"))
            .forEach(child -> pending.push(new FbxNode(child, node)));
      }
    }
    if (nodes.isEmpty() || nodes.size() > MOST_NODES) {
      throw new IllegalArgumentException(
          nodes.isEmpty() ? "it has no nodes" : "it has more nodes than the limit of 32,768");
    }
  }

  private void addSkeleton(Collection<FbxTake> takes) {
    Set<FbxNode> stretched = new HashSet<>();
    for (FbxTake take : Stream.concat(Stream.of(FbxTake.REST), takes.stream()).toList()) {
      for (double time :
          nodes.values().stream().anyMatch(FbxNode::undoesParentScale)
              ? take.times
              : new double[0]) {
        localsAt(take, time)
            .forEach(
                (node, local) -> {
                  if (!local.isUniform()) {
                    stretched.add(node);
                  }
                });
      }
    }
    int next = 1;
    for (FbxNode node : nodes.values()) {
      node.helper =
          node.undoesParentScale() && stretched.contains(node.parent) ? next++ : Skeleton.NONE;
      node.joint = next++;
    }
    Skeleton.Builder builder = Skeleton.builder();
    Matrix3f axes =
        new Matrix3f(axis("CoordAxis", 0), axis("UpAxis", 1), axis("FrontAxis", 2)).transpose();
    float hand = axes.determinant();
    axes = hand == 0 ? new Matrix3f() : axes.scale(hand, 1, 1);
    builder.add(
        "RootNode",
        Skeleton.NONE,
        new Vector3f(),
        axes.getNormalizedRotation(new Quaternionf()),
        new Vector3f(hand < 0 ? -1 : 1, 1, 1));
    place(
        FbxTake.REST,
        0,
        (node, isHelper, place, turn, size) ->
            builder.add(
                node.object.name() + (isHelper ? "_helper" : ""),
                !isHelper && node.helper != Skeleton.NONE
                    ? node.helper
                    : node.parent == null ? 0 : node.parent.joint,
                place,
                turn,
                size));
    GlbParts.addSkeleton(glb, builder.build().restPose());
  }

  private Vector3f axis(String name, int usual) {
    return new Vector3f()
        .setComponent(
            Math.floorMod((int) settings.number(name, usual), 3),
            settings.number(name + "Sign", 1) < 0 ? -1 : 1);
  }

  private Map<FbxNode, FbxNode.Local> localsAt(FbxTake take, double time) {
    Map<FbxNode, FbxNode.Local> locals = new HashMap<>();
    for (FbxNode node : nodes.values()) {
      locals.put(node, node.at(take, time, locals.getOrDefault(node.parent, FbxNode.Local.ROOT)));
    }
    return locals;
  }

  private void place(FbxTake take, double time, Placer placer) {
    Map<FbxNode, FbxNode.Local> locals = localsAt(take, time);
    for (FbxNode node : nodes.values()) {
      FbxNode.Local local = Objects.requireNonNull(locals.get(node));
      Vector3f place = local.place().mul(metres, new Vector3d()).get(new Vector3f());
      Vector3f undone = new Vector3f(1);
      for (int axis = 0; axis < 3 && node.undoesParentScale(); axis++) {
        double size = locals.getOrDefault(node.parent, FbxNode.Local.ROOT).size().get(axis);
        undone.setComponent(axis, (float) (Math.abs(size) < 1e-6 ? 1 : 1 / size));
      }
      if (node.helper != Skeleton.NONE) {
        placer.place(node, true, new Vector3f(place), new Quaternionf(), new Vector3f(undone));
        place.zero();
        undone.set(1);
      }
      placer.place(
          node,
          false,
          place,
          new Quaternionf(local.turn()),
          local.size().get(new Vector3f()).mul(undone));
    }
  }

  private List<Track> tracksOf(FbxTake take, float[] times) {
    Map<Integer, Keys> keys = new TreeMap<>();
    Set<FbxNode> moved = new HashSet<>();
    nodes.values().stream()
        .filter(
            node ->
                take.drives(node.object)
                    || (node.undoesParentScale() && moved.contains(node.parent)))
        .forEachOrdered(moved::add);
    for (double time : take.times) {
      place(
          take,
          time,
          (node, isHelper, place, turn, size) -> {
            if (moved.contains(node)) {
              keys.computeIfAbsent(isHelper ? node.helper : node.joint, unused -> new Keys(times))
                  .add(place, turn, size);
            }
          });
    }
    return keys.entrySet().stream()
        .flatMap(joint -> joint.getValue().tracks(joint.getKey(), channel -> true).stream())
        .toList();
  }
}
