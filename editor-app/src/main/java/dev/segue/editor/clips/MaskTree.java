package dev.segue.editor.clips;

import dev.segue.editor.ui.Controls;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TreeCell;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A layer's mask as the model's tree of joints. A ticked joint brings all that is below it. */
final class MaskTree extends VBox {
  private final TreeView<Integer> tree = new TreeView<>();
  private final Label summary = Controls.paragraph("", "muted", "small", "help");
  private final Consumer<List<String>> write;
  private Skeleton skeleton = Model.EMPTY.skeleton();
  private List<String> mask = List.of();

  MaskTree(Consumer<List<String>> write) {
    this.write = write;
    getStyleClass().add("mask-tree");
    tree.setId("mask");
    tree.setShowRoot(false);
    tree.setCellFactory(unused -> new JointCell());
    tree.addEventFilter(
        KeyEvent.KEY_PRESSED,
        key -> {
          TreeItem<Integer> item = tree.getSelectionModel().getSelectedItem();
          if ((key.getCode() == KeyCode.SPACE || key.getCode() == KeyCode.ENTER) && item != null) {
            key.consume();
            toggle(item.getValue());
          }
        });
    setVgrow(tree, Priority.ALWAYS);
    getChildren()
        .addAll(
            Controls.header("Mask", Controls.link("Whole body", () -> write.accept(List.of()))),
            tree,
            summary);
  }

  void show(Skeleton joints, List<String> masked) {
    boolean other = !joints.equals(skeleton);
    if (other || !masked.equals(mask) || summary.getText().isEmpty()) {
      skeleton = joints;
      mask = masked;
      if (other) {
        tree.setRoot(build());
      }
      tree.refresh();
      List<String> missing = mask.stream().filter(name -> skeleton.indexOf(name) < 0).toList();
      summary.setText(
          skeleton.jointCount() == 0
              ? "Choose a model under Visual to see its joints."
              : !missing.isEmpty()
                  ? "The model lacks " + String.join(", ", missing) + "."
                  : mask.isEmpty()
                      ? "With no joint ticked, the layer moves the whole body."
                      : "The layer moves " + String.join(", ", mask) + " and all below.");
    }
  }

  /** The smallest mask with one joint added or taken away; its relatives stay as they were. */
  static List<String> toggled(Skeleton skeleton, List<String> mask, int joint) {
    Set<Integer> tops =
        mask.stream()
            .map(skeleton::indexOf)
            .filter(index -> index >= 0)
            .collect(Collectors.toCollection(TreeSet::new));
    boolean wasOn = tops.stream().anyMatch(top -> skeleton.isAtOrBelow(joint, top));
    Set<Integer> next = new TreeSet<>();
    for (int other = 0; other < skeleton.jointCount(); other++) {
      int candidate = other;
      boolean on =
          skeleton.isAtOrBelow(candidate, joint)
              ? !wasOn
              : tops.stream().anyMatch(top -> skeleton.isAtOrBelow(candidate, top));
      // A mask cannot leave out part of a joint's subtree, so the joints above one that goes, go
      // too.
      boolean above = wasOn && skeleton.isAtOrBelow(joint, candidate);
      if (on && !above && next.stream().noneMatch(top -> skeleton.isAtOrBelow(candidate, top))) {
        next.add(candidate);
      }
    }
    return next.stream().map(skeleton::name).filter(name -> !name.isBlank()).toList();
  }

  private void toggle(int joint) {
    write.accept(toggled(skeleton, mask, joint));
  }

  private TreeItem<Integer> build() {
    TreeItem<Integer> root = new TreeItem<>(Skeleton.NONE);
    List<TreeItem<Integer>> items = new ArrayList<>();
    for (int joint = 0; joint < skeleton.jointCount(); joint++) {
      TreeItem<Integer> item = new TreeItem<>(joint);
      items.add(item);
      TreeItem<Integer> parent =
          skeleton.parent(joint) < 0 ? root : items.get(skeleton.parent(joint));
      parent.getChildren().add(item);
      item.setExpanded(true);
    }
    return root;
  }

  private final class JointCell extends TreeCell<Integer> {
    private final CheckBox box = new CheckBox();

    JointCell() {
      box.setMnemonicParsing(false);
      box.setFocusTraversable(false);
      box.setOnAction(event -> toggle(getItem()));
    }

    @Override
    protected void updateItem(@Nullable Integer joint, boolean empty) {
      super.updateItem(joint, empty);
      boolean real = joint != null && joint >= 0 && joint < skeleton.jointCount();
      setGraphic(real ? box : null);
      if (joint != null && real) {
        List<Integer> tops =
            mask.stream().map(skeleton::indexOf).filter(index -> index >= 0).toList();
        box.setText(skeleton.name(joint).isBlank() ? "(unnamed)" : skeleton.name(joint));
        box.setSelected(tops.stream().anyMatch(top -> skeleton.isAtOrBelow(joint, top)));
        box.setIndeterminate(
            !box.isSelected() && tops.stream().anyMatch(top -> skeleton.isAtOrBelow(top, joint)));
      }
    }
  }
}
