package dev.segue.tools.blend;

import dev.segue.model.BlendPoint;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.text.Names;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.joml.Vector2d;
import org.joml.Vector3f;

/** Fits a blend space to its clips' feet. */
public final class BlendFit {
  /** In metres a second. Anything slower stands. */
  private static final double STANDING = 0.05;

  private final Function<String, Clip> clips;
  private final ToDoubleFunction<String> speeds;
  private final double scale;

  /**
   * {@code speeds} are the clips' own settings, and {@code scale} turns the model's units into
   * metres.
   */
  public BlendFit(Function<String, Clip> clips, ToDoubleFunction<String> speeds, double scale) {
    this.clips = clips;
    this.speeds = speeds;
    this.scale = scale;
  }

  public static BlendFit of(CompiledArchetype archetype) {
    List<ClipSpec> specs = archetype.controller().clips();
    List<String> names = specs.stream().map(ClipSpec::name).toList();
    return new BlendFit(
        name -> archetype.clips().get(Names.indexOf(names, name)),
        name -> specs.get(Names.indexOf(names, name)).speed(),
        archetype.assets().visual().value().scale());
  }

  /** The metres a second over the ground that a clip's feet imply: to the right, and forwards. */
  public Vector2d velocityOf(String name) {
    Clip clip = clips.apply(name);
    Vector3f ground = FootContacts.of(clip).groundVelocity(new Vector3f());
    Vector2d velocity = new Vector2d(-ground.x, ground.z).mul(scale * speeds.applyAsDouble(name));
    return velocity.length() < STANDING ? velocity.zero() : velocity;
  }

  /**
   * Each point at its clip's speed, or in a plane at its velocity. On a line, walking backwards is
   * below 0.
   */
  public BlendSpaceDefinition placedBySpeed(BlendSpaceDefinition space) {
    return space.withPoints(
        space.points().stream()
            .map(
                point -> {
                  Vector2d velocity = velocityOf(point.clip());
                  double signed =
                      velocity.y < -Math.abs(velocity.x) ? -velocity.length() : velocity.length();
                  return point.withAt(
                      space.by().size() == 1
                          ? List.of(rounded(signed))
                          : List.of(rounded(velocity.x), rounded(velocity.y)));
                })
            .toList());
  }

  /**
   * Offsets with which every left foot lands as that of the first walking point does. A clip that
   * takes no steps gets its own pace.
   */
  public BlendSpaceDefinition linedUp(BlendSpaceDefinition space) {
    OptionalDouble beat =
        space.points().stream()
            .flatMapToDouble(point -> landingOf(point.clip()).stream())
            .findFirst();
    return beat.isEmpty()
        ? space
        : space.withPoints(
            space.points().stream().map(point -> onBeat(point, beat.getAsDouble())).toList());
  }

  /** The share of a clip, as it is played, at which its left foot first lands. */
  public OptionalDouble landingOf(String name) {
    Clip clip = clips.apply(name);
    boolean backwards = speeds.applyAsDouble(name) < 0;
    return velocityOf(name).length() == 0
        ? OptionalDouble.empty()
        : FootContacts.of(clip).footsteps(true).stream()
            .filter(step -> step.foot() == 0)
            .mapToDouble(
                step -> backwards ? 1 - step.end() / clip.length() : step.start() / clip.length())
            .map(share -> share - Math.floor(share))
            .min();
  }

  private BlendPoint onBeat(BlendPoint point, double beat) {
    OptionalDouble landing = landingOf(point.clip());
    if (landing.isEmpty()) {
      return point.withInStep(false);
    }
    double offset = rounded((landing.getAsDouble() - beat + 1) % 1);
    return point.withInStep(true).withOffset(offset == 1 ? 0 : offset);
  }

  private static double rounded(double number) {
    return Math.round(100 * number) / 100.0;
  }
}
