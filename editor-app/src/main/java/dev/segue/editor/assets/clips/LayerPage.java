package dev.segue.editor.assets.clips;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.EntryEdits;
import dev.segue.editor.document.edits.Hues;
import dev.segue.editor.document.edits.LayerEdits;
import dev.segue.editor.ui.ChipRow;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/**
 * One layer: its name, weight and blending, the dimensions that it sees, its mask and its entries.
 */
final class LayerPage extends BorderPane {
  private final Workbench workbench;
  private final IntSupplier index;
  private final Form form = new Form(3);
  private final ChipRow seen = new ChipRow(this::toggleSeen);
  private final ToggleButton showsMask = Controls.chip("Mask");
  private final EntryTable entries;
  private final MaskTree mask;

  LayerPage(Workbench workbench, IntSupplier index) {
    this.workbench = workbench;
    this.index = index;
    entries = new EntryTable(workbench, index);
    mask = new MaskTree(joints -> change("Change mask", layer -> layer.withMask(joints)));
    form.row(
            "Name",
            Fields.text(
                    () -> layer().name(),
                    name ->
                        refusable(
                            "Rename layer",
                            profile -> LayerEdits.rename(profile, index.getAsInt(), name)))
                .id("layer-name"))
        .row(
            "Weight",
            "How strongly the layer shows over those below it.",
            Fields.percent(
                    () -> layer().weight(),
                    weight ->
                        refusable(
                            "Change layer weight",
                            profile -> LayerEdits.setWeight(profile, index.getAsInt(), weight)))
                .id("layer-weight"))
        .row(
            "Additive",
            "Adds each clip's change from its first frame to the layers below, in place of replacing them.",
            Fields.check(
                    () -> layer().additive(),
                    on -> change("Change blending", layer -> layer.withAdditive(on)))
                .id("layer-additive"));
    showsMask.setId("show-mask");
    showsMask.selectedProperty().addListener((property, before, now) -> refresh());
    Label sees =
        Controls.tip(
            Controls.label("Sees", "muted", "caption"),
            "The layer reacts only to changes in these dimensions.");
    sees.setMinWidth(USE_PREF_SIZE);
    HBox.setHgrow(seen, Priority.ALWAYS);
    seen.setPrefWrapLength(100);
    setTop(
        Controls.styled(
            new VBox(form, Controls.styled(new HBox(sees, seen, showsMask), "sees")),
            "layer-form"));
    setCenter(entries);
  }

  void refresh() {
    LayerDefinition layer = layer();
    form.refresh();
    List<String> dimensions = DimensionEdits.names(workbench.archetype().graph());
    seen.show(dimensions, at -> LayerEdits.sees(layer, dimensions.get(at)));
    seen.tint(Hues.of(workbench.archetype().graph()));
    showsMask.setText(
        layer.mask().isEmpty()
            ? "Mask: whole body"
            : "Mask: "
                + (layer.mask().size() == 1
                    ? layer.mask().get(0)
                    : layer.mask().size() + " parts"));
    setRight(showsMask.isSelected() ? mask : null);
    if (showsMask.isSelected()) {
      mask.show(new Choices(workbench).model().skeleton(), layer.mask());
    }
    entries.refresh(layer);
  }

  private void toggleSeen(int position) {
    GraphNames names = new GraphNames(workbench.archetype().graph());
    String dimension = names.dimensionNames().get(position);
    boolean sees = !LayerEdits.sees(layer(), dimension);
    workbench.edit(
        "Change what a layer sees",
        AssetKind.ANIMATION,
        profile -> EntryEdits.setSeen(profile, names, index.getAsInt(), dimension, sees));
    refresh();
  }

  private LayerDefinition layer() {
    List<LayerDefinition> layers = workbench.archetype().animation().layers();
    return index.getAsInt() < layers.size()
        ? layers.get(index.getAsInt())
        : LayerDefinition.DEFAULT;
  }

  private void change(String step, UnaryOperator<LayerDefinition> change) {
    workbench.edit(
        step, AssetKind.ANIMATION, profile -> LayerEdits.update(profile, index.getAsInt(), change));
  }

  /** The refusal goes to the field, which shows it in place. */
  private void refusable(String step, UnaryOperator<AnimationProfileDefinition> change) {
    workbench.document().edit(step, workbench.editOf(AssetKind.ANIMATION, change));
  }
}
