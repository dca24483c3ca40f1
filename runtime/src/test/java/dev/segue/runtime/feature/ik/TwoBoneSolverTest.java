package dev.segue.runtime.feature.ik;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.segue.runtime.body.gait.Foot;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TwoBoneSolverTest {
  private static final int END = 5;

  private final Random random = new Random(1);

  @ParameterizedTest
  @CsvSource({
    "1, 1, 1",
    "0.01, 0.01, 0.01",
    "100, 100, 100",
    "-1, 1, 1",
    "1, 1.3, 1",
    "-0.7, 1, 1.2"
  })
  void theEndReachesItsTargetUnderAnyScaleOfTheBody(float x, float y, float z) {
    for (int i = 0; i < 200; i++) {
      Pose pose = bentLimb(new Vector3f(x, y, z));
      ModelPose model = derived(pose);
      Vector3f target = reachable(pose);
      new TwoBoneSolver().solve(pose, model, limb(), target);
      assertThat(derived(pose).position(END, new Vector3f()).distance(target) / y)
          .isLessThan(1e-3f);
    }
  }

  @ParameterizedTest
  @CsvSource({"1", "-1"})
  void theEndKeepsTheRotationThatItWasGiven(float mirror) {
    for (int i = 0; i < 200; i++) {
      Pose pose = bentLimb(new Vector3f(mirror, 1, 1));
      ModelPose model = derived(pose);
      Quaternionf turn = i % 2 == 0 ? new Quaternionf() : turnUpTo(1);
      Matrix4f expected =
          model.matrix(END, new Matrix4f()).rotateLocal(turn).setTranslation(0, 0, 0);
      new JointEdits().turn(pose, model, END, turn);
      new TwoBoneSolver().solve(pose, model, limb(), reachable(pose));
      assertThat(
              derived(pose)
                  .matrix(END, new Matrix4f())
                  .setTranslation(0, 0, 0)
                  .equals(expected, 1e-4f))
          .isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "-1, 0", "1, -1.5", "-1, -1.5"})
  void aStraightKneeBendsTheWayThatItsThighFaces(float facing, float raised) {
    Skeleton.Builder builder = Skeleton.builder();
    int hips = builder.add("hips", Skeleton.NONE, 0, 0.9f, 0);
    for (String side : List.of("_l", "_r")) {
      int thigh =
          builder.add("thigh" + side, hips, (side.equals("_l") ? 0.1f : -0.1f) * facing, 0, 0);
      builder.add("foot" + side, builder.add("shin" + side, thigh, 0, -0.4f, 0), 0, -0.4f, 0);
    }
    Pose pose = builder.build().restPose();
    Foot foot = Foot.allOf(pose.skeleton()).get(0);
    TwoBoneSolver.Limb leg = TwoBoneSolver.Limb.leg(foot, derived(pose));
    Quaternionf kick = new Quaternionf().rotationX(raised * facing);
    pose.setRotation(foot.hip(), kick);
    ModelPose model = derived(pose);
    Vector3f hip = model.position(foot.hip(), new Vector3f());

    new TwoBoneSolver()
        .solve(pose, model, leg, model.position(foot.ankle(), new Vector3f()).lerp(hip, 0.2f));

    // The knee of a 3-4-5 triangle, 0.24 m out of line.
    assertThat(
            derived(pose)
                .position(foot.knee(), new Vector3f())
                .sub(hip)
                .dot(kick.transform(new Vector3f(0, 0, facing))))
        .isCloseTo(0.24f, within(1e-3f));
  }

  /** With a twist bone in each half. */
  private static TwoBoneSolver.Limb limb() {
    return new TwoBoneSolver.Limb(1, 3, END, new Vector3f(0, 0, 1));
  }

  private Pose bentLimb(Vector3f scale) {
    Skeleton.Builder builder = Skeleton.builder();
    for (int joint = 0; joint <= END; joint++) {
      builder.add("j" + joint, joint - 1, 0, -0.2f, 0);
    }
    Pose pose = builder.build().restPose();
    pose.setScale(0, scale);
    for (int joint = 0; joint <= END; joint++) {
      pose.setRotation(joint, turnUpTo(joint < 2 ? 3 : 0.1f));
    }
    pose.setRotation(3, new Quaternionf().rotationX(0.6f + random.nextFloat()));
    return pose;
  }

  /** Where the end is when the limb is bent another way. */
  private Vector3f reachable(Pose pose) {
    Pose other = new Pose(pose.skeleton());
    other.copyFrom(pose);
    other.setRotation(1, pose.rotation(1, new Quaternionf()).mul(turnUpTo(0.6f)));
    other.setRotation(3, new Quaternionf().rotationX(0.6f + random.nextFloat()));
    return derived(other).position(END, new Vector3f());
  }

  private Quaternionf turnUpTo(float angle) {
    return new Quaternionf()
        .rotationXYZ(
            random.nextFloat(-angle, angle),
            random.nextFloat(-angle, angle),
            random.nextFloat(-angle, angle));
  }

  private static ModelPose derived(Pose pose) {
    ModelPose model = new ModelPose(pose.skeleton());
    model.update(pose);
    return model;
  }
}
