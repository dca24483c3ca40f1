package dev.segue.editor.shell;

import dev.segue.editor.document.AssetSlot;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The archetype's assets, each of which opens its page. */
final class AssetList extends VBox {
  private final Workbench workbench;
  private final List<AssetRow> rows = new ArrayList<>();

  private record AssetRow(
      String page,
      ToggleButton button,
      Label detail,
      Function<ArchetypeAssets, Asset<?>> asset,
      Function<ArchetypeAssets, String> summary) {}

  AssetList(Workbench workbench) {
    this.workbench = workbench;
    add(
        "Overview",
        Navigation.ARCHETYPE,
        ArchetypeAssets::archetype,
        assets -> assets.archetype().value().kind().name());
    add(
        "State graph",
        Navigation.GRAPH,
        ArchetypeAssets::graph,
        assets -> Numbers.count(assets.graph().value().dimensions().size(), "dimension"));
    add(
        "Animation",
        Navigation.CLIP_TABLE,
        ArchetypeAssets::animation,
        assets -> Numbers.count(clipsInUse(assets), "clip"));
    add(
        "Library",
        Navigation.LIBRARY,
        ArchetypeAssets::animation,
        assets -> Numbers.count(assets.animation().value().library().animSets().size(), "animset"));
    add(
        "Visual",
        Navigation.VISUAL,
        ArchetypeAssets::visual,
        assets -> Numbers.count(assets.visual().value().sockets().size(), "socket"));
    add(
        "Sound",
        Navigation.SOUND,
        ArchetypeAssets::sound,
        assets -> Numbers.count(assets.sound().value().events().size(), "sound"));
    add(
        "Rig policy",
        Navigation.RIG_POLICY,
        ArchetypeAssets::rigPolicy,
        assets ->
            Numbers.count(
                (long) assets.rigPolicy().value().ik().size()
                    + assets.rigPolicy().value().procedural().rules().size(),
                "rule"));
    getStyleClass().add("asset-list");
    getChildren().add(Controls.header("Archetype"));
    rows.forEach(row -> getChildren().add(row.button()));
    Redraw.on(
        this,
        this::refresh,
        workbench.archetype().assetsProperty(),
        workbench.document().workspaceProperty(),
        workbench.navigation().page());
  }

  private void add(
      String title,
      String page,
      Function<ArchetypeAssets, Asset<?>> asset,
      Function<ArchetypeAssets, String> summary) {

    Label name = Controls.label(title);
    name.setMinWidth(USE_PREF_SIZE);
    Label detail = Controls.label("");
    HBox line = new HBox(6, name, Controls.spacer(), detail);
    line.setAlignment(Pos.CENTER_LEFT);
    ToggleButton button = Controls.styled(new ToggleButton("", line), "row");
    button.setId("asset-" + page.toLowerCase(Locale.ROOT).replace(' ', '-'));
    button.setAccessibleText(title);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setMinWidth(0);

    button.setOnAction(
        event -> {
          button.setSelected(true);
          workbench.navigation().show(page);
        });
    rows.add(new AssetRow(page, button, detail, asset, summary));
  }

  private void refresh() {
    ArchetypeAssets assets = workbench.archetype().assets();
    Workspace workspace = workbench.document().workspace();
    for (AssetRow row : rows) {
      Asset<?> asset = row.asset().apply(assets);
      boolean broken =
          (!assets.has(asset) || workspace.isUnreadable(asset.path()))
              && (asset.kind().equals(AssetKind.ARCHETYPE)
                  || AssetSlot.of(asset.kind()).fileOf(assets.archetype()).isPresent());
      List<String> users =
          !assets.has(asset)
              ? List.of()
              : workspace.archetypesUsing(asset.path()).stream()
                  .map(user -> user.archetype().path().getFileName().toString())
                  .toList();
      String text =
          broken
              ? "unreadable"
              : !assets.has(asset)
                  ? "none"
                  : users.size() > 1 ? "shared by " + users.size() : row.summary().apply(assets);
      row.detail()
          .setText(text + (assets.has(asset) && workspace.isUnsaved(asset.path()) ? " •" : ""));
      row.detail().getStyleClass().setAll("label", "small", broken ? "danger" : "muted");
      row.button().setSelected(row.page().equals(workbench.navigation().page().get()));
      Controls.tip(
          row.button(),
          broken
              ? "See Problems."
              : !assets.has(asset)
                  ? "The first edit makes one."
                  : asset.path()
                      + (users.size() > 1 ? "\nUsed by " + String.join(", ", users) : ""));
    }
  }

  private static long clipsInUse(ArchetypeAssets assets) {
    return assets.animation().value().layers().stream()
        .flatMap(layer -> layer.entries().stream())
        .flatMap(entry -> StateEdits.clipsOf(assets.animation().value(), entry).stream())
        .distinct()
        .count();
  }
}
