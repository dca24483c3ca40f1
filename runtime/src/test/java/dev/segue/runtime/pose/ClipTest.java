package dev.segue.runtime.pose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClipTest {
  private static final float[] SECOND = {0, 1};

  private final Skeleton skeleton = Rigs.chain("Hips", "Spine", "Head");
  private final Pose pose = skeleton.restPose();

  @ParameterizedTest
  @CsvSource({
    "LINEAR, -1, 2",
    "LINEAR, 1.5, 3",
    "LINEAR, 2.5, 6",
    "LINEAR, 11, 0",
    "STEP, 1.99, 2",
    "STEP, 2, 4",
    "STEP, 9, 8"
  })
  void findsUnevenKeysAndClampsAtTheEnds(Interpolation interpolation, double seconds, float x) {
    float[] values = {2, 0, 0, 4, 0, 0, 8, 0, 0, 0, 0, 0};
    Clip clip =
        clipOf(new Track(1, Channel.TRANSLATION, interpolation, new float[] {1, 2, 3, 10}, values));

    clip.sample(seconds, pose);

    assertThat(pose.translation(1, new Vector3f()).x).isEqualTo(x);
    assertThat(clip.length()).isEqualTo(10);
  }

  @Test
  void aSplineFollowsItsTangents() {
    // x = t³ on 0 to 2, whose slopes are 0 and 12.
    float[] values = {9, 0, 0, 0, 0, 0, 0, 0, 0, 12, 0, 0, 8, 0, 0, 9, 0, 0};
    clipOf(
            new Track(
                0, Channel.TRANSLATION, Interpolation.CUBIC_SPLINE, new float[] {0, 2}, values))
        .sample(1.5, pose);

    assertThat(pose.translation(0, new Vector3f()).x).isCloseTo(3.375f, within(1e-5f));
  }

  @Test
  void rotationKeysAreASphericalInterpolationTheShortWay() {
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      Quaternionf from = Rigs.randomRotation(random);
      Quaternionf to =
          i % 2 == 0
              ? Rigs.randomRotation(random)
              : new Quaternionf(from).rotateX(random.nextFloat());
      float t = random.nextFloat();

      clipOf(Rigs.turning(0, from, to)).sample(t, pose);

      Quaternionf sampled = pose.rotation(0, new Quaternionf());
      assertThat(Rigs.degreesOffSlerp(sampled, from, to, t)).isLessThan(0.01);
      assertThat(sampled.lengthSquared()).isCloseTo(1, within(1e-4f));
    }
  }

  @Test
  void oneJointSamplesAsTheWholeClipDoes() {
    Clip clip =
        clipOf(
            Track.linear(0, Channel.TRANSLATION, SECOND, 0, 0, 0, 2, 0, 0),
            Track.linear(1, Channel.TRANSLATION, SECOND, 0, 0, 0, 4, 0, 0),
            Rigs.turning(1, new Quaternionf(), new Quaternionf().rotateY(1)));
    pose.setScale(1, new Vector3f(7));

    clip.sampleJoint(0.5, 1, pose);

    assertThat(pose.translation(1, new Vector3f())).isEqualTo(new Vector3f(2, 0, 0));
    assertThat(pose.rotation(1, new Quaternionf()).angle()).isCloseTo(0.5f, within(1e-4f));
    assertThat(pose.scale(1, new Vector3f())).isEqualTo(new Vector3f(1));
    assertThat(pose.translation(0, new Vector3f())).isEqualTo(new Vector3f(0, 1, 0));
  }

  @Test
  void rebindsByNameAndKeepsItsLength() {
    Skeleton other = Rigs.chain("Root", "Neck", "hips");
    Clip clip =
        clipOf(
            Track.linear(0, Channel.TRANSLATION, SECOND, 0, 0, 0, 2, 0, 0),
            Track.linear(2, Channel.TRANSLATION, new float[] {3}, 1, 1, 1));

    Clip rebound = clip.reboundTo(other);

    assertThat(rebound.tracks()).extracting(Track::joint).containsExactly(2);
    assertThat(rebound.length()).isEqualTo(3);
  }

  private Clip clipOf(Track... tracks) {
    return new Clip("Clip", skeleton, List.of(tracks));
  }
}
