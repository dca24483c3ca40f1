package dev.segue.editor.assets.clips;

import dev.segue.editor.document.edits.LayerEdits;
import dev.segue.editor.ui.ChipRow;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.LayerDefinition;
import dev.segue.model.asset.AssetKind;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.kordamp.ikonli.feather.Feather;

/** The Clip table tab: a page for each layer, lowest first, and one for the clips' own settings. */
public final class ClipTablePanel extends BorderPane {
  private final Workbench workbench;
  private final ChipRow layerChips = new ChipRow(this::show);
  private final ToggleButton clipsChip = Controls.chip("Clip settings");
  private final Button lower =
      Controls.iconButton(Feather.ARROW_LEFT, "Move the layer down", () -> move(-1));
  private final Button raise =
      Controls.iconButton(
          Feather.ARROW_RIGHT, "Move the layer up: later layers play on top", () -> move(1));
  private final Button remove =
      Controls.iconButton(Feather.TRASH_2, "Delete the layer", this::remove);
  private final LayerPage layerPage;
  private final Node clipsPage;
  private final Node empty;
  private final Redraw redraw;
  private int layer;
  private boolean showsClips;
  private List<Selected> followed = List.of();

  public ClipTablePanel(Workbench workbench) {
    this.workbench = workbench;
    Theme.addStylesheet(this, "clips.css");
    setId("clip-table");
    layerPage = Controls.styled(new LayerPage(workbench, () -> layer), "content");
    clipsPage = Controls.styled(new ClipSettingsTable(workbench), "content");
    empty =
        Controls.hint(
            Feather.LAYERS,
            "A layer is a table that says which clip plays for which tags.",
            Controls.button("Add layer", this::add));
    redraw =
        Redraw.on(
            this,
            this::refresh,
            workbench.compiler().compilationProperty(),
            workbench.archetype().assetsProperty(),
            workbench.selection().itemsProperty());
    Button add = Controls.iconButton(Feather.PLUS, "Add a layer on top", this::add);
    add.setId("add-layer");
    clipsChip.setId("show-clip-settings");
    clipsChip.setOnAction(
        event -> {
          showsClips = true;
          redraw.request();
        });
    HBox.setHgrow(layerChips, Priority.ALWAYS);
    layerChips.setPrefWrapLength(100);
    setTop(
        Controls.styled(
            Controls.toolbar(layerChips, add, lower, raise, remove, clipsChip), "layer-bar"));
  }

  private List<LayerDefinition> layers() {
    return workbench.archetype().animation().layers();
  }

  private void refresh() {
    if (!workbench.selection().items().equals(followed)) {
      followed = workbench.selection().items();
      workbench.selection().primary().ifPresent(this::follow);
    }
    layer = Math.max(0, Math.min(layer, layers().size() - 1));
    List<String> names =
        IntStream.range(0, layers().size())
            .mapToObj(
                at -> layers().get(at).name().isBlank() ? "Layer " + at : layers().get(at).name())
            .toList();
    layerChips.show(names, index -> !showsClips && index == layer);
    clipsChip.setSelected(showsClips);
    lower.setDisable(showsClips || layer == 0);
    raise.setDisable(showsClips || layer >= names.size() - 1);
    remove.setDisable(showsClips || names.isEmpty());
    setCenter(showsClips ? clipsPage : names.isEmpty() ? empty : layerPage);
    if (!showsClips && !names.isEmpty()) {
      layerPage.refresh();
    }
  }

  private void follow(Selected item) {
    if (item instanceof Selected.Layer chosen) {
      layer = chosen.layer();
      showsClips = false;
    } else if (item instanceof Selected.Entry entry) {
      layer = entry.layer();
      showsClips = false;
    } else if (item instanceof Selected.Clip) {
      showsClips = true;
    }
  }

  private void show(int index) {
    follow(new Selected.Layer(index));
    workbench.selection().set(new Selected.Layer(index));
    redraw.request();
  }

  private void add() {
    if (workbench.edit("Add layer", AssetKind.ANIMATION, LayerEdits::add)) {
      show(layers().size() - 1);
    }
  }

  private void move(int by) {
    int from = layer;
    if (workbench.edit(
        "Move layer", AssetKind.ANIMATION, profile -> LayerEdits.move(profile, from, from + by))) {
      show(from + by);
    }
  }

  private void remove() {
    int index = layer;
    LayerDefinition doomed = layers().get(index);
    String loss =
        "It has "
            + doomed.entries().size()
            + (doomed.entries().size() == 1 ? " entry, which goes" : " entries, which go")
            + " with it.";
    if (doomed.entries().isEmpty()
        || Dialogs.confirm(this, "Delete the layer " + doomed.name() + "?", loss, "Delete")) {
      workbench.edit(
          "Delete layer", AssetKind.ANIMATION, profile -> LayerEdits.remove(profile, index));
    }
  }
}
