package dev.segue.runtime.procedural;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Offsets for joints, by their place in {@code Archetype.jointNames()}. A position becomes base +
 * offset and a rotation base × offset, in the order of writing. The rig applies it to its own pose.
 */
public final class PoseDelta {
  private static final class Offset {
    private final Vector3f position = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private int joint;
  }

  private final List<Offset> offsets = new ArrayList<>();
  private int size;

  /** An empty delta. */
  public PoseDelta() {}

  /** Adds to a joint's position, in its parent's space and the model's units. */
  public void addPosition(int joint, Vector3fc offset) {
    offsetOf(joint).position.add(offset);
  }

  /** Turns a joint about its own axes, after any turn that was added before. */
  public void addRotation(int joint, Quaternionfc offset) {
    offsetOf(joint).rotation.mul(offset);
  }

  /** How many joints have an offset. */
  public int size() {
    return size;
  }

  /** One of those joints, in the order in which each was first written. */
  public int joint(int index) {
    return offsets.get(Objects.checkIndex(index, size)).joint;
  }

  /** Applies the offsets of {@link #joint joint(index)} to its local position and rotation. */
  public void apply(int index, Vector3f position, Quaternionf rotation) {
    Offset offset = offsets.get(Objects.checkIndex(index, size));
    position.add(offset.position);
    rotation.mul(offset.rotation);
  }

  /** Adds a later delta's offsets after its own. */
  public void combine(PoseDelta later) {
    for (int i = 0; i < later.size; i++) {
      Offset theirs = later.offsets.get(i);
      addPosition(theirs.joint, theirs.position);
      addRotation(theirs.joint, theirs.rotation);
    }
  }

  /** Removes every offset. */
  public void clear() {
    size = 0;
  }

  void reserve(int joints) {
    while (offsets.size() < joints) {
      offsets.add(new Offset());
    }
  }

  private Offset offsetOf(int joint) {
    if (joint < 0) {
      throw new IllegalArgumentException("A joint's index is 0 or more, not " + joint + ".");
    }
    for (int i = 0; i < size; i++) {
      if (offsets.get(i).joint == joint) {
        return offsets.get(i);
      }
    }
    reserve(size + 1);
    Offset offset = offsets.get(size++);
    offset.joint = joint;
    offset.position.zero();
    offset.rotation.identity();
    return offset;
  }
}
