package dev.segue.preview;

import dev.segue.runtime.pose.Deformer;
import dev.segue.runtime.pose.Geometry;
import dev.segue.runtime.pose.Mesh;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import java.util.Arrays;
import java.util.BitSet;
import javafx.collections.ObservableFloatArray;
import javafx.scene.shape.CullFace;
import javafx.scene.shape.MeshView;
import javafx.scene.shape.TriangleMesh;
import javafx.scene.shape.VertexFormat;
import javafx.scene.transform.Affine;
import org.joml.Matrix4f;

/** One mesh of a figure. A deforming mesh is uploaded again; a rigid one is only moved. */
final class MeshPart {
  private final Mesh mesh;
  private final boolean doubleSided;
  private final boolean deforms;
  private final Deformer deformer;
  private final float[] positions;
  private final float[] normals;
  private final TriangleMesh shape = new TriangleMesh(VertexFormat.POINT_NORMAL_TEXCOORD);
  private final MeshView view = new MeshView(shape);
  private final Affine transform = new Affine();
  private final Matrix4f matrix = new Matrix4f();

  /** The vertices that triangles use: JavaFX trips over any other. */
  private final int[] used;

  private final float[] gathered;

  MeshPart(Mesh mesh, boolean doubleSided) {
    this.mesh = mesh;
    this.doubleSided = doubleSided;
    Geometry geometry = mesh.geometry();
    deforms = mesh.skin() != null || !geometry.morphTargets().isEmpty();
    deformer = new Deformer(mesh);
    positions = new float[geometry.positions().length];
    normals = new float[positions.length];
    BitSet inUse = new BitSet();
    Arrays.stream(geometry.triangles()).forEach(inUse::set);
    used = inUse.stream().toArray();
    gathered = new float[used.length == geometry.vertexCount() ? 0 : 3 * used.length];
    setFacesAndTexCoords(geometry);
    if (!deforms) {
      upload(geometry.positions(), geometry.normals());
      view.getTransforms().add(transform);
    }
  }

  Mesh mesh() {
    return mesh;
  }

  MeshView view() {
    return view;
  }

  /** Every vertex in model space, as last posed. */
  float[] positions() {
    return positions;
  }

  void pose(Pose pose, ModelPose modelPose) {
    deformer.deform(pose, modelPose, positions, normals);
    boolean mirrored = modelPose.matrix(mesh.joint(), matrix).determinantAffine() < 0;
    view.setCullFace(doubleSided || mirrored ? CullFace.NONE : CullFace.BACK);
    if (deforms) {
      upload(positions, normals);
    } else {
      Transforms.copy(matrix, transform);
    }
  }

  private void setFacesAndTexCoords(Geometry geometry) {
    int[] compact = new int[geometry.vertexCount()];
    float[] texCoords = new float[2 * used.length];
    for (int i = 0; i < used.length; i++) {
      compact[used[i]] = i;
      if (geometry.texCoords().length > 0) {
        System.arraycopy(geometry.texCoords(), 2 * used[i], texCoords, 2 * i, 2);
      }
    }
    int[] faces = new int[3 * geometry.triangles().length];
    Arrays.setAll(faces, i -> compact[geometry.triangles()[i / 3]]);
    shape.getTexCoords().setAll(texCoords);
    shape.getFaces().setAll(faces);
  }

  private void upload(float[] newPositions, float[] newNormals) {
    upload(newPositions, shape.getPoints());
    upload(newNormals, shape.getNormals());
  }

  /** {@code setAll} would make JavaFX build the whole mesh again, faces included. */
  private void upload(float[] perVertex, ObservableFloatArray to) {
    float[] values = gathered.length == 0 ? perVertex : gathered;
    for (int i = 0; i < gathered.length; i++) {
      gathered[i] = perVertex[3 * used[i / 3] + i % 3];
    }
    if (to.size() == 0) {
      to.setAll(values);
    } else {
      to.set(0, values, 0, values.length);
    }
  }
}
