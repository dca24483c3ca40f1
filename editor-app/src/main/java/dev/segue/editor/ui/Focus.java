package dev.segue.editor.ui;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Scene;
import org.jspecify.annotations.Nullable;

/**
 * Whether the keys go to a node or to something in it. JavaFX's own focusWithin will not do: it is
 * false while a popup is in front, and true for a list whose cell merely has the list's cursor.
 */
public final class Focus {
  private Focus() {}

  public static boolean isIn(Node node) {
    return node.getScene() != null && contains(node, node.getScene().getFocusOwner());
  }

  static ObservableValue<Boolean> in(Node node) {
    return node.sceneProperty()
        .flatMap(Scene::focusOwnerProperty)
        .map(owner -> contains(node, owner))
        .orElse(false);
  }

  private static boolean contains(Node node, @Nullable Node inner) {
    return inner != null && (inner.equals(node) || contains(node, inner.getParent()));
  }
}
