package dev.segue.runtime.feature.movement;

import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Pool;
import dev.segue.runtime.pose.Skeleton;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * An archetype's clips with their root motion taken out, and the paths that they travel. Immutable.
 */
public final class RootMotion {
  private record Options(int root, boolean loop, double scale) {}

  /** How much a layer adds to the travel: nothing if its mask leaves out the root. */
  record Layer(double weight, boolean additive) {}

  private final List<Clip> originals;
  private final @Nullable Clip[] inPlace;
  private final @Nullable RootPath[] paths;
  private final Layer[] layers;

  /**
   * The clips that key the root, a joint above it or a leg. Others leave the travel to the layers
   * below.
   */
  private final BitSet steering = new BitSet();

  private final boolean travels;
  private final Pool<Travel[]> scratch =
      new Pool<>(() -> new Travel[] {new Travel(), new Travel()});

  /** {@code clips} go by {@link ClipSpec#index}; only those that an entry plays are looked at. */
  public RootMotion(
      ArchetypeAssets assets, Skeleton skeleton, CompiledController controller, List<Clip> clips) {
    EntityRigVisualProfileDefinition visual = assets.visual().value();
    String rootName = visual.rootJoint();
    int root =
        rootName == null || rootName.isBlank()
            ? skeleton.topmostJoint()
            : skeleton.indexOf(rootName);
    originals = clips;
    inPlace = new Clip[clips.size()];
    paths = new RootPath[clips.size()];
    for (CompiledLayer layer : controller.layers()) {
      // Where states disagree about looping, the one-shot's reading of a clip is the safer.
      for (ClipSpec spec :
          layer.clips().sorted(Comparator.comparing(clip -> !clip.loop())).toList()) {
        if (layer.id() > 0) {
          steering.set(spec.index(), steers(clips.get(spec.index()), root));
        }
        if (spec.rootMotion() && !spec.isStill() && root != Skeleton.NONE) {
          RootMotionSplit.Result split =
              split(clips.get(spec.index()), new Options(root, spec.loop(), visual.scale()));
          inPlace[spec.index()] = split.inPlace();
          paths[spec.index()] = split.path();
        } else if (spec.cycles() && assets.rigPolicy().value().movement().impliedTravel()) {
          paths[spec.index()] = impliedPath(clips.get(spec.index()));
        }
      }
    }
    travels = Arrays.stream(paths).anyMatch(Objects::nonNull);
    layers =
        assets.animation().value().layers().stream()
            .map(
                layer ->
                    new Layer(moves(layer, root, skeleton) ? layer.weight() : 0, layer.additive()))
            .toArray(Layer[]::new);
  }

  /** The clips to pose with: each plays on the spot if it asks for root motion. */
  public List<Clip> clipsInPlace() {
    return new AbstractList<>() {
      @Override
      public Clip get(int index) {
        Clip clip = inPlace[index];
        return clip != null ? clip : originals.get(index);
      }

      @Override
      public int size() {
        return inPlace.length;
      }
    };
  }

  /** Whether any clip that an entry plays carries the character. */
  public boolean travels() {
    return travels;
  }

  @Nullable RootPath pathOf(ClipSpec clip) {
    return clip.rootMotion() || clip.cycles() ? paths[clip.index()] : null;
  }

  /**
   * Adds how far over the ground a clip carries the character between two values of its progress,
   * times a weight.
   */
  public Vector3f addTravel(ClipSpec clip, double from, double to, double weight, Vector3f sum) {
    RootPath path = pathOf(clip);
    if (path != null) {
      Travel[] work = scratch.take();
      Travel travel = path.between(clip, from, to, work[0], work[1]);
      sum.add((float) (weight * travel.x()), 0, (float) (weight * travel.z()));
      scratch.give(work);
    }
    return sum;
  }

  /** Whether a layer has any say in where the character goes. */
  public boolean isMovedBy(int layer) {
    return layers[layer].weight() > 0;
  }

  boolean steers(ClipSpec clip) {
    return steering.get(clip.index());
  }

  private static boolean steers(Clip clip, int root) {
    Skeleton skeleton = clip.skeleton();
    List<Foot> feet = Foot.allOf(skeleton);
    return clip.tracks().stream()
        .anyMatch(
            track ->
                skeleton.isAtOrBelow(root, track.joint())
                    || feet.stream()
                        .anyMatch(foot -> foot.hasLeg() && foot.hip() == track.joint()));
  }

  Layer layer(int id) {
    return layers[id];
  }

  private static RootMotionSplit.Result split(Clip clip, Options options) {
    return clip.memo()
        .get(
            RootMotionSplit.Result.class,
            options,
            () -> RootMotionSplit.of(clip, options.root(), options.loop(), options.scale()));
  }

  private static RootPath impliedPath(Clip clip) {
    return clip.memo().get(RootPath.class, () -> ImpliedTravel.of(clip));
  }

  private static boolean moves(LayerDefinition layer, int root, Skeleton skeleton) {
    return layer.mask().isEmpty()
        || layer.mask().stream()
            .anyMatch(joint -> skeleton.isAtOrBelow(root, skeleton.indexOf(joint)));
  }
}
