package dev.segue.tools.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.segue.runtime.pose.Channel;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Track;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClipCutsTest {
  @Test
  void aRangeOfATakeKeepsItsBlendShapes() {
    Skeleton.Builder builder = Skeleton.builder();
    int face = builder.add("Face", Skeleton.NONE, 0, 0, 0);
    builder.setMorphWeights(face, 0, 0);
    Skeleton skeleton = builder.build();
    Track weights = Track.linear(face, Channel.MORPH_WEIGHTS, new float[] {0, 2}, 0, 1, 1, 0);

    Clip cut = ClipCuts.range(new Clip("Take", skeleton, List.of(weights)), List.of(15.0, 45.0));

    Pose pose = skeleton.restPose();
    cut.sample(0.25, pose);
    assertThat(cut.length()).isCloseTo(1, within(1e-6));
    assertThat(pose.morphWeight(face, 0)).isCloseTo(0.375f, within(1e-6f));
    assertThat(pose.morphWeight(face, 1)).isCloseTo(0.625f, within(1e-6f));
  }
}
