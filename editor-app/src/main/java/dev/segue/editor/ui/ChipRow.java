package dev.segue.editor.ui;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.FlowPane;

/**
 * A chip for each of some names. Which of them are lit is for the model to say, after each click.
 */
public final class ChipRow extends FlowPane {
  private final IntConsumer onClick;
  private List<ToggleButton> chips = List.of();

  public ChipRow(IntConsumer onClick) {
    this.onClick = onClick;
    getStyleClass().add("chips");
  }

  /** The chips stay while the names do, so that one keeps the focus. */
  public void show(List<String> names, IntPredicate isLit) {
    if (!names.equals(chips.stream().map(ToggleButton::getText).toList())) {
      chips = names.stream().map(Controls::chip).toList();
      getChildren().setAll(chips);
    }
    for (int i = 0; i < chips.size(); i++) {
      int index = i;
      chips.get(i).setOnAction(event -> onClick.accept(index));
      chips.get(i).setSelected(isLit.test(i));
    }
  }

  /** Gives each chip the hue at its position. */
  public void tint(List<Integer> hues) {
    for (int i = 0; i < chips.size(); i++) {
      Palette.tint(chips.get(i), hues.get(i));
    }
  }
}
