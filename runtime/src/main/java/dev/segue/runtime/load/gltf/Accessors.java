package dev.segue.runtime.load.gltf;

import dev.segue.model.text.Names;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/**
 * Unpacks accessors: interleaved, quantized or sparse. Each method takes a field that names one.
 */
final class Accessors {
  private static final Map<String, Integer> WIDTHS =
      Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

  private final Element accessors;
  private final Element views;
  private final Buffers buffers;
  private final ModelLimits limits;
  private final Map<Integer, float[]> unpacked = new HashMap<>();

  Accessors(Element root, Buffers buffers, ModelLimits limits) {
    this.accessors = root.get("accessors");
    this.views = root.get("bufferViews");
    this.buffers = buffers;
    this.limits = limits;
  }

  /** How many elements the accessor claims to have. */
  int count(Element reference) {
    return reference.in(accessors).get("count").integer();
  }

  boolean hasData(Element reference) {
    return reference.in(accessors).get("bufferView").isPresent();
  }

  /** Finite numbers, {@code width} to an element. The array is shared by all who ask. */
  float[] floats(Element reference, int width) {
    Element accessor = checked(reference, width);
    float[] known = unpacked.get(accessor.index());
    if (known != null) {
      return known;
    }
    ComponentType type = ComponentType.of(accessor.get("componentType"));
    boolean normalized = accessor.get("normalized").isTrue();
    float[] numbers = new float[reserve(accessor, width)];
    Elements dense =
        hasData(reference) && !accessor.get("sparse").isPresent()
            ? locate(accessor, accessor, numbers.length / width, width)
            : null;
    if (dense != null
        && type == ComponentType.FLOAT
        && dense.stride() == width * Float.BYTES
        && numbers.length > 0) {
      // Nearly every accessor is of this kind, and needs only copying.
      dense.bytes().position(dense.offset()).asFloatBuffer().get(numbers);
    } else {
      unpack(
          accessor,
          width,
          (at, value) -> numbers[at] = (float) (normalized ? type.normalize(value) : value));
    }
    for (float number : numbers) {
      if (!Float.isFinite(number)) {
        throw accessor.damaged("holds a number that is not finite, for " + reference.path());
      }
    }
    unpacked.put(accessor.index(), numbers);
    return numbers;
  }

  /** Whole numbers, for the caller to check against the range that they index. */
  int[] integers(Element reference, int width) {
    Element accessor = checked(reference, width);
    int[] numbers = new int[reserve(accessor, width)];
    unpack(accessor, width, (at, value) -> numbers[at] = Double.isNaN(value) ? -1 : (int) value);
    return numbers;
  }

  private Element checked(Element reference, int width) {
    Element accessor = reference.in(accessors);
    String type = accessor.get("type").text("");
    if (WIDTHS.getOrDefault(type, 0) != width) {
      throw reference.damaged(
          "needs " + width + " numbers an element, but has " + Names.quote(type));
    }
    return accessor;
  }

  /** The length of the array to unpack into, once the claimed count has proved possible. */
  private int reserve(Element accessor, int width) {
    int count = accessor.get("count").integer();
    if (accessor.get("bufferView").isPresent()) {
      locate(accessor, accessor, count, width);
    }
    limits.addNumbers(accessor, (long) count * width);
    return count * width;
  }

  private interface Sink {
    void accept(int at, double value);
  }

  private record Elements(ByteBuffer bytes, int offset, int stride, ComponentType type) {
    double get(int element, int component) {
      return type.read(bytes, offset + element * stride + component * type.size);
    }
  }

  private void unpack(Element accessor, int width, Sink sink) {
    int count = accessor.get("count").integer();
    if (accessor.get("bufferView").isPresent()) {
      Elements dense = locate(accessor, accessor, count, width);
      for (int element = 0; element < count; element++) {
        for (int c = 0; c < width; c++) {
          sink.accept(element * width + c, dense.get(element, c));
        }
      }
    }
    Element sparse = accessor.get("sparse");
    int replaced = sparse.get("count").integer(0);
    if (replaced > count) {
      throw sparse.damaged("replaces " + replaced + " of only " + count + " elements");
    }
    if (replaced > 0) {
      Elements indices = locate(sparse.get("indices"), sparse.get("indices"), replaced, 1);
      Elements values = locate(sparse.get("values"), accessor, replaced, width);
      for (int i = 0; i < replaced; i++) {
        double element = indices.get(i, 0);
        if (!(element >= 0 && element < count)) {
          throw sparse.damaged("has an index that is out of range for " + count + " elements");
        }
        for (int c = 0; c < width; c++) {
          sink.accept(((int) element) * width + c, values.get(i, c));
        }
      }
    }
  }

  /** Finds the bytes of {@code holder}, whose component type {@code typed} gives. */
  private Elements locate(Element holder, Element typed, int count, int width) {
    ComponentType type = ComponentType.of(typed.get("componentType"));
    Element view = holder.get("bufferView").in(views);
    ByteBuffer bytes = buffers.bytesOf(view);
    int size = width * type.size;
    int stride = view.get("byteStride").integer(0);
    if (stride != 0 && stride < size) {
      throw view.get("byteStride").damaged("is less than the " + size + " bytes of an element");
    }
    stride = Math.max(stride, size);
    int offset = holder.get("byteOffset").integer(0);
    if (count > 0 && offset + (count - 1L) * stride + size > bytes.limit()) {
      throw holder.damaged(
          "claims "
              + count
              + " elements, more than the "
              + bytes.limit()
              + " bytes of its view hold");
    }
    return new Elements(bytes, offset, stride, type);
  }
}
