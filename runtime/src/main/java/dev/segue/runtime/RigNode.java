package dev.segue.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.jspecify.annotations.Nullable;

/**
 * A node of a small, engine-neutral scene tree. A game makes one as an entity's root, {@link
 * EntityRigBuilder} fills it, and the game mirrors what it needs in its own scene. The rig moves,
 * shows and hides the nodes that it made; any other may be hung on them. Reading allocates nothing.
 */
public final class RigNode {
  /** Where a node that the rig drives gets its state. */
  interface Driver {
    Matrix4f localMatrix(Matrix4f out);

    default boolean isShown() {
      return true;
    }
  }

  private final String name;
  private final List<RigNode> children = new ArrayList<>();
  private final List<RigNode> childrenView = Collections.unmodifiableList(children);
  private final List<Object> components = new ArrayList<>();
  private final Matrix4f local = new Matrix4f();
  private @Nullable RigNode parent;
  private @Nullable Driver driver;
  private @Nullable Runnable makeChildren;
  private boolean active = true;

  /** An active node at its parent's origin, with no parent yet. */
  public RigNode(String name) {
    this.name = Objects.requireNonNull(name, "A node needs a name.");
  }

  /** Its name, which need not be unique. */
  public String name() {
    return name;
  }

  /** Null for a root. */
  public @Nullable RigNode parent() {
    return parent;
  }

  /** In the order in which they were added. Not to be changed. */
  public List<RigNode> children() {
    Runnable pending = makeChildren;
    if (pending != null) {
      makeChildren = null;
      pending.run();
    }
    return childrenView;
  }

  /** The first child of exactly this name, or null. */
  public @Nullable RigNode child(String childName) {
    for (int i = 0; i < children().size(); i++) {
      if (children.get(i).name.equals(childName)) {
        return children.get(i);
      }
    }
    return null;
  }

  /**
   * Takes a node from any parent that it has, and returns it.
   *
   * @throws IllegalArgumentException if it is this node or above it
   */
  public RigNode addChild(RigNode child) {
    for (RigNode above = this; above != null; above = above.parent) {
      if (above.equals(child)) {
        throw new IllegalArgumentException(
            "The node " + child.name + " cannot be put below itself.");
      }
    }
    if (!equals(child.parent)) {
      child.detach();
      children.add(child);
      child.parent = this;
    }
    return child;
  }

  /** Takes this node from its parent, if it has one. */
  public void detach() {
    if (parent != null) {
      parent.children.remove(this);
      parent = null;
    }
  }

  /** Attaches any object, such as the engine's own node, and returns it. */
  public <T> T addComponent(T component) {
    components.add(Objects.requireNonNull(component, "A component cannot be null."));
    return component;
  }

  /** The first component of a type, or null. */
  public <T> @Nullable T component(Class<T> type) {
    for (int i = 0; i < components.size(); i++) {
      if (type.isInstance(components.get(i))) {
        return type.cast(components.get(i));
      }
    }
    return null;
  }

  /** Whether it is to be drawn: neither the game, an overlay nor a LOD hides it or a node above. */
  public boolean isActive() {
    for (RigNode node = this; node != null; node = node.parent) {
      if (!node.active || (node.driver != null && !node.driver.isShown())) {
        return false;
      }
    }
    return true;
  }

  /** The game's own switch for this node and all below it. */
  public void setActive(boolean on) {
    active = on;
  }

  /**
   * Places this node in its parent.
   *
   * @throws IllegalStateException if the rig moves it
   */
  public void setLocalMatrix(Matrix4fc matrix) {
    if (driver != null) {
      throw new IllegalStateException(
          "The rig moves the node " + name + ". Move the root, or a child of your own.");
    }
    local.set(matrix);
  }

  /** Fills {@code out} with its transform in its parent, and returns it. */
  public Matrix4f localMatrix(Matrix4f out) {
    return out.set(currentLocal());
  }

  /** Fills {@code out} with its transform through every node above it, and returns it. */
  public Matrix4f worldMatrix(Matrix4f out) {
    localMatrix(out);
    for (RigNode above = parent; above != null; above = above.parent) {
      out.mulLocal(above.currentLocal());
    }
    return out;
  }

  @Override
  public String toString() {
    return name;
  }

  void drive(@Nullable Driver newDriver) {
    driver = newDriver;
  }

  /** A crowd that reads only poses never pays for a node for each joint. */
  void makeChildrenOnDemand(Runnable maker) {
    makeChildren = maker;
  }

  void removeComponents(Class<?> type) {
    components.removeIf(type::isInstance);
  }

  private Matrix4f currentLocal() {
    return driver == null ? local : driver.localMatrix(local);
  }
}
