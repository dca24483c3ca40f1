package dev.segue.runtime.load.gltf;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.segue.runtime.pose.Geometry;
import dev.segue.runtime.pose.Influences;
import dev.segue.runtime.pose.Mesh;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.pose.Skin;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindPoseTest {
  @ParameterizedTest
  @CsvSource({"0, 0", "1, 1", "1, 0"})
  void aLegThatRestsInAKickStandsOnTheFloor(float meshHeight, float boundAbout) {
    Skeleton.Builder builder = Skeleton.builder();
    int node = builder.add("Body", Skeleton.NONE, 0, meshHeight, 0);
    int hips = builder.add("Hips", Skeleton.NONE, 0, 0.9f, 0);
    int thigh =
        builder.add("Thigh", hips, new Vector3f(), new Quaternionf().rotateX(1), new Vector3f(1));
    int foot = builder.add("Foot", thigh, 0, -0.9f, 0);
    Matrix4f atTheHips = new Matrix4f().translation(0, boundAbout - 1, 0);
    Skin skin =
        new Skin(
            new int[] {hips, thigh},
            List.of(atTheHips, atTheHips),
            new Influences(new int[] {0, 1}, new float[] {1, 1}, 1));
    float[] none = {};
    Geometry points = new Geometry(new float[6], none, none, none, new int[0], List.of());
    List<Mesh> meshes = List.of(new Mesh(node, points, 0, skin));

    Skeleton skeleton = builder.standingIn(BindPose.of(builder.build(), meshes)).build();

    Vector3f standing = ModelPose.standing(skeleton).position(foot, new Vector3f());
    assertEquals(0, standing.distance(0, 0.1f, 0), 1e-5);
  }
}
