package dev.segue.tools.blend;

import dev.segue.model.BlendPoint;
import dev.segue.model.BlendShape;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.runtime.controller.BlendSpace;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.feature.feet.FootFrame;
import dev.segue.runtime.feature.feet.Footing;
import dev.segue.runtime.pose.JointMask;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.PoseBlender;
import dev.segue.runtime.rig.CompiledArchetype;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;
import org.joml.Vector3f;

/** Plays a blend space half-way between each two neighbouring points, and sees what the feet do. */
public final class BlendSurvey {
  private static final int SAMPLES = 60;

  /** Two points are neighbours if they share most of the place between them. */
  private static final double NEIGHBOURLY = 0.7;

  /**
   * The place between two points.
   *
   * @param slide millimetres a second that a planted foot slides, beyond what the clips do alone
   * @param apart the share of a stride between the two left landings; 0.5 is left on right
   */
  public record Spot(int first, int second, List<Double> at, double slide, double apart) {}

  private final CompiledArchetype archetype;
  private final Motion motion;
  private final BlendFit fit;
  private final PoseBlender blender = new PoseBlender();

  private BlendSurvey(CompiledArchetype archetype, Motion motion) {
    this.archetype = archetype;
    this.motion = motion;
    fit = BlendFit.of(archetype);
  }

  /** Empty for a state that is no blend, or a rig with no feet. */
  public static List<Spot> of(CompiledArchetype archetype, Motion motion) {
    BlendSpaceDefinition definition = motion.definition().blend();
    BlendSpace space = motion.space();
    if (definition == null
        || space == null
        || motion.isStill()
        || archetype.footing().feet().count() == 0) {
      return List.of();
    }
    BlendSurvey survey = new BlendSurvey(archetype, motion);
    List<BlendPoint> points = definition.points();
    double[] own = new double[points.size()];
    for (int point = 0; point < own.length; point++) {
      double[] only = new double[own.length];
      only[point] = 1;
      own[point] = survey.slideAt(only);
    }
    List<Spot> spots = new ArrayList<>();
    double[] shares = new double[points.size()];
    for (int i = 0; i < points.size(); i++) {
      for (int j = i + 1; j < points.size(); j++) {
        List<Double> at = between(points.get(i).at(), points.get(j).at(), definition.shape());
        space.shares(at.get(0), at.size() > 1 ? at.get(1) : 0, shares);
        if (shares[i] + shares[j] >= NEIGHBOURLY) {
          double alone =
              IntStream.range(0, own.length).mapToDouble(point -> shares[point] * own[point]).sum();
          spots.add(
              new Spot(i, j, at, Math.max(0, survey.slideAt(shares) - alone), survey.apart(i, j)));
        }
      }
    }
    return spots;
  }

  /** In a polar plane the way between two points is an arc. */
  private static List<Double> between(List<Double> from, List<Double> to, BlendShape shape) {
    Vector2d a = new Vector2d(from.get(0), from.size() > 1 ? from.get(1) : 0);
    Vector2d b = new Vector2d(to.get(0), to.size() > 1 ? to.get(1) : 0);
    Vector2d middle = a.lerp(b, 0.5, new Vector2d());
    double radius = (a.length() + b.length()) / 2;
    if (shape == BlendShape.Polar
        && a.length() * b.length() > 0
        && a.normalize().add(b.normalize()).length() > 1e-6) {
      a.normalize(radius, middle);
    }
    return Stream.of(middle.x, middle.y)
        .limit(from.size())
        .map(number -> Math.round(100 * number) / 100.0)
        .toList();
  }

  private double apart(int first, int second) {
    Motion.Part a = motion.parts().get(first);
    Motion.Part b = motion.parts().get(second);
    OptionalDouble left = fit.landingOf(a.clip().name());
    OptionalDouble other = fit.landingOf(b.clip().name());
    if (left.isEmpty() || other.isEmpty()) {
      return 0;
    }
    int strides = archetype.footing().stepsOf(a.clip().index()).gait().stridesPerLap();
    boolean keepPace =
        a.inStep()
            && b.inStep()
            && strides == archetype.footing().stepsOf(b.clip().index()).gait().stridesPerLap();
    return keepPace
        ? Math.abs(
            Math.IEEEremainder(
                strides * (left.getAsDouble() - a.offset() - other.getAsDouble() + b.offset()), 1))
        : 0.5;
  }

  private double slideAt(double[] shares) {
    Footing footing = archetype.footing();
    double rate = motion.rateAt(shares);
    Pose pose = new Pose(archetype.skeleton());
    ModelPose model = new ModelPose(archetype.skeleton());
    FootFrame before = new FootFrame(footing.feet());
    FootFrame now = new FootFrame(footing.feet());
    double slide = 0;
    for (int sample = 0; sample <= SAMPLES; sample++) {
      Vector3f ground = new Vector3f();
      blender.begin(pose);
      blender.beginLayer();
      for (int point = 0; point < shares.length; point++) {
        Motion.Part part = motion.parts().get(point);
        ClipSpec clip = part.clip();
        double laps = (part.inStep() ? 1 : clip.lap() > 0 ? 1 / (rate * clip.lap()) : 0) / SAMPLES;
        double progress = part.offset() + sample * laps;
        blender.add(
            archetype.clips().get(clip.index()),
            clip.seconds(clip.timeInState(progress)),
            shares[point]);
        footing.addGround(clip, progress - laps, progress, shares[point], ground);
      }
      blender.endLayer(JointMask.ALL, 1, false);
      model.update(pose);
      now.read(model);
      for (int foot = 0; sample > 0 && foot < footing.feet().count(); foot++) {
        slide += now.slideSince(before, foot, ground, new Vector3f()).length();
      }
      before.copyFrom(now);
    }
    return slide
        * rate
        * archetype.assets().visual().value().scale()
        * 1000
        / footing.feet().count();
  }
}
