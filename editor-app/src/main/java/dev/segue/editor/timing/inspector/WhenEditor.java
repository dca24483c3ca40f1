package dev.segue.editor.timing.inspector;

import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.Selected;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.FlowPane;
import org.jspecify.annotations.Nullable;

/** The {@code when} tags of one override: a chip for each, and a menu that adds one. */
final class WhenEditor extends FlowPane {

  private final Inspection inspection;
  private final Label title =
      Controls.tip(
          Controls.label("When", "muted"),
          "The override applies only while the game asks for all of these tags.");
  private final MenuButton add;
  private @Nullable List<String> shown;

  WhenEditor(Inspection inspection) {

    this.inspection = inspection;
    add =
        TagMenus.button(
            "",
            "Apply this override only with a tag of another dimension",
            () ->
                TagMenus.byDimension(
                    inspection.graph(), inspection.primary().dimension(), false, this::add));
    add.setId("add-condition");
    getStyleClass().add("conditions");
    setPrefWrapLength(120);
  }

  void refresh() {
    Controls.show(
        this,
        inspection.owners().size() == 1 && !(inspection.resolved() instanceof Selected.Dimension));
    List<String> when = inspection.override().when();
    if (!when.equals(shown)) {
      shown = when;
      add.setText(when.isEmpty() ? "always" : "and…");
      getChildren().setAll(title);
      for (String tag : when) {
        Button chip =
            Controls.button(
                tag + "  ×", () -> set(when.stream().filter(other -> !other.equals(tag)).toList()));
        getChildren().add(Controls.tip(Controls.styled(chip, "chip"), "Remove this condition"));
      }
      getChildren().add(add);
    }
  }

  /** A set has one tag of a dimension, so this one replaces any other of its own. */
  private void add(TagRef tag) {
    GraphNames names = new GraphNames(inspection.graph());
    String bare = names.tagNames(tag.dimension()).get(tag.tag());
    List<String> when = new ArrayList<>(inspection.override().when());
    when.removeIf(
        other ->
            names.find(other).filter(found -> found.dimension() == tag.dimension()).isPresent());
    when.add(names.matches(bare).size() == 1 ? bare : names.qualified(tag));
    set(when);
  }

  private void set(List<String> when) {
    inspection.editOverride(
        "Set conditions",
        (graph, edge) ->
            OverrideEdits.setConditions(graph, edge.dimension(), edge.override(), when),
        UnaryOperator.identity());
  }
}
