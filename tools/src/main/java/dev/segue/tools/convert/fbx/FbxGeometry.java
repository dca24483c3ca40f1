package dev.segue.tools.convert.fbx;

import com.google.common.collect.Lists;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Floats;
import dev.segue.runtime.pose.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4d;
import org.joml.Vector3d;

/** A mesh's polygons as triangles, with a part for each material. */
final class FbxGeometry {
  /** A number for each corner, and the array that it points into. */
  private record Layer(double[] values, int[] ofCorner, int width) {
    List<Double> at(int corner) {
      return values.length == 0 || ofCorner[corner] < 0
          ? Collections.nCopies(values.length == 0 ? 0 : width, 0.0)
          : Doubles.asList(values)
              .subList(width * ofCorner[corner], width * ofCorner[corner] + width);
    }

    /** Empty if the mesh has no such layer. */
    Stream<List<Double>> at(List<Integer> corners) {
      return values.length == 0 ? Stream.empty() : corners.stream().map(this::at);
    }
  }

  /** {@code points} has the file's control point for each vertex. */
  record Part(int material, Geometry geometry, int[] points) {}

  private final FbxRecord record;
  private final double[] places;
  private final int[] points;
  private final int[] polygons;
  private final Map<Integer, List<Integer>> cornersByMaterial = new TreeMap<>();

  FbxGeometry(FbxRecord record) {
    this.record = record;
    places = record.array("Vertices");
    double[] indices = record.array("PolygonVertexIndex");
    points =
        Arrays.stream(indices).mapToInt(index -> index < 0 ? ~(int) index : (int) index).toArray();
    polygons = new int[points.length];
    double[] materials = record.get("LayerElementMaterial").array("Materials");
    for (int corner = 0, first = 0, polygon = 0; corner < points.length; corner++) {
      polygons[corner] = polygon;
      // The last corner of a polygon is negative.
      if (indices[corner] < 0) {
        int material =
            materials.length == 0 ? 0 : (int) materials[Math.min(polygon, materials.length - 1)];
        triangulate(
            first,
            corner + 1,
            cornersByMaterial.computeIfAbsent(material, unused -> new ArrayList<>()));
        first = corner + 1;
        polygon++;
      }
    }
    cornersByMaterial.values().removeIf(List::isEmpty);
  }

  int pointCount() {
    return places.length / 3;
  }

  /** Each shape has an offset for every control point. */
  List<Part> parts(Matrix4d transform, List<double[]> shapes) {
    Layer normals = layer("Normal", "Normals", "NormalsIndex", 3);
    Layer texCoords = layer("UV", "UV", "UVIndex", 2);
    Layer colors = layer("Color", "Colors", "ColorIndex", 4);
    Matrix4d forNormals = transform.normal(new Matrix4d());
    List<Part> parts = new ArrayList<>();
    for (Map.Entry<Integer, List<Integer>> material : cornersByMaterial.entrySet()) {
      List<Integer> corners =
          transform.determinant3x3() < 0 ? Lists.reverse(material.getValue()) : material.getValue();
      Map<List<Object>, Integer> vertices = new HashMap<>();
      List<Integer> firsts = new ArrayList<>();
      int[] triangles = new int[corners.size()];
      for (int i = 0; i < triangles.length; i++) {
        int corner = corners.get(i);
        List<Object> vertex =
            List.of(points[corner], normals.at(corner), texCoords.at(corner), colors.at(corner));
        triangles[i] = vertices.computeIfAbsent(vertex, unused -> firsts.size());
        if (triangles[i] == firsts.size()) {
          firsts.add(corner);
        }
      }
      int[] used = firsts.stream().mapToInt(corner -> points[corner]).toArray();
      List<Geometry.MorphTarget> targets = new ArrayList<>();
      for (double[] shape : shapes) {
        float[] offsets = vectors(pointsOf(shape, used).map(transform::transformDirection));
        targets.add(new Geometry.MorphTarget(offsets, new float[0]));
      }
      Geometry geometry =
          new Geometry(
              vectors(pointsOf(places, used).map(transform::transformPosition)),
              vectors(
                  normals
                      .at(firsts)
                      .map(normal -> new Vector3d(Doubles.toArray(normal)))
                      .map(normal -> forNormals.transformDirection(normal).normalize())
                      .map(normal -> normal.isFinite() ? normal : new Vector3d(0, 1, 0))),
              Floats.toArray(
                  texCoords.at(firsts).flatMap(uv -> Stream.of(uv.get(0), 1 - uv.get(1))).toList()),
              Floats.toArray(colors.at(firsts).flatMap(List::stream).toList()),
              triangles,
              targets);
      parts.add(new Part(material.getKey(), geometry, used));
    }
    return parts;
  }

  private Layer layer(String kind, String valuesName, String indexName, int width) {
    FbxRecord element = record.get("LayerElement" + kind);
    String mapping = element.get("MappingInformationType").text(0);
    double[] index =
        element.get("ReferenceInformationType").text(0).equals("Direct")
            ? new double[0]
            : element.array(indexName);
    double[] values = element.array(valuesName);
    return new Layer(
        values,
        IntStream.range(0, points.length)
            .map(
                corner ->
                    switch (mapping) {
                      case "ByPolygonVertex" -> corner;
                      case "ByPolygon" -> polygons[corner];
                      case "AllSame" -> 0;
                      default -> points[corner];
                    })
            .map(at -> index.length == 0 ? at : at < index.length ? (int) index[at] : -1)
            .map(at -> (long) width * at + width <= values.length ? at : -1)
            .toArray(),
        width);
  }

  /**
   * Cuts off ears, so that a concave polygon keeps its outline. A huge one is taken to be convex.
   */
  private void triangulate(int first, int end, List<Integer> out) {
    List<Integer> left = new ArrayList<>(IntStream.range(first, end).boxed().toList());
    Vector3d normal = new Vector3d();
    for (int corner = first; corner < end; corner++) {
      normal.add(placeOf(corner).cross(placeOf(corner + 1 == end ? first : corner + 1)));
    }
    while (left.size() >= 3) {
      int size = left.size();
      int ear =
          size == 3 || size > 200
              ? size - 2
              : IntStream.range(1, size + 1)
                      .filter(at -> isEar(left, at, normal))
                      .findFirst()
                      .orElse(1)
                  % size;
      out.addAll(
          List.of(left.get((ear + size - 1) % size), left.get(ear), left.get((ear + 1) % size)));
      left.remove(ear);
    }
  }

  private boolean isEar(List<Integer> corners, int at, Vector3d normal) {
    int a = corners.get(at - 1);
    int b = corners.get(at % corners.size());
    int c = corners.get((at + 1) % corners.size());
    return turn(a, b, c, normal) > 0
        && corners.stream()
            .noneMatch(
                other ->
                    other != a
                        && other != b
                        && other != c
                        && turn(a, b, other, normal) > 0
                        && turn(b, c, other, normal) > 0
                        && turn(c, a, other, normal) >= 0);
  }

  private double turn(int a, int b, int c, Vector3d normal) {
    return placeOf(b).sub(placeOf(a)).cross(placeOf(c).sub(placeOf(a))).dot(normal);
  }

  private Vector3d placeOf(int corner) {
    return pointOf(places, points[corner]);
  }

  private static Stream<Vector3d> pointsOf(double[] values, int[] points) {
    return Arrays.stream(points).mapToObj(point -> pointOf(values, point));
  }

  private static Vector3d pointOf(double[] values, int point) {
    return new Vector3d(values[3 * point], values[3 * point + 1], values[3 * point + 2]);
  }

  private static float[] vectors(Stream<Vector3d> vectors) {
    return Floats.toArray(
        Doubles.asList(
            vectors
                .flatMapToDouble(vector -> DoubleStream.of(vector.x, vector.y, vector.z))
                .toArray()));
  }
}
