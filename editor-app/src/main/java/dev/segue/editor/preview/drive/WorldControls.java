package dev.segue.editor.preview.drive;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import dev.segue.preview.Viewport;
import dev.segue.runtime.world.Stage;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** For the Drive panel: play mode, and the stage of the trace. */
public final class WorldControls extends VBox {
  private final Workbench workbench;
  private final LiveTrace live;
  private final PlayMode play;
  private final Label keys = Controls.paragraph("", "muted", "small");
  private final Field<String> stage;

  /** The steering keys go by the camera of {@code viewport}. */
  public WorldControls(Workbench workbench, LiveTrace live, Viewport viewport) {
    super(4);
    this.workbench = workbench;
    this.live = live;
    play = new PlayMode(workbench, live, this, viewport);
    Action action =
        workbench
            .actions()
            .add(
                Action.toggle(MenuName.TRACE, "Play mode", play.on())
                    .keys("F5")
                    .group("Traces")
                    .enabledIf(workbench.archetype()::isOpen));
    ToggleButton chip =
        Controls.chip(
            "Play mode",
            "Steer the character with the keyboard, as a player will ("
                + action.shortcutText()
                + ")",
            play.on());
    chip.setId("play-mode");

    stage =
        Fields.choice(
                this::stageName,
                this::setStage,
                () -> Stage.BUILT_IN.stream().map(Stage::name).toList())
            .id("stage");
    Controls.named(stage, "Stage");
    stage.setAccessibleText("Stage");

    HBox.setHgrow(stage, Priority.ALWAYS);
    HBox row = new HBox(6, chip, stage);
    row.setAlignment(Pos.CENTER_LEFT);
    getChildren().addAll(row, keys);
    Redraw.on(this, this::refresh, workbench.replay().timelineProperty(), play.on());
  }

  private void refresh() {
    stage.refresh();
    Controls.show(stage, workbench.replay().archetype().movement().hasCapsule());
    Controls.show(keys, play.on().get());
    if (play.on().get()) {
      keys.setText(
          KeyMaps.of(workbench.replay().archetype()).stream()
              .filter(line -> line.key() != null)
              .map(
                  line ->
                      line.key()
                          + "\u00a0"
                          + Stream.of(line.press(), line.tag(), line.input().name())
                              .filter(Objects::nonNull)
                              .findFirst()
                              .orElseThrow())
              .collect(Collectors.joining(" · ", "", " · Esc\u00a0ends")));
    }
  }

  private String stageName() {
    return Objects.requireNonNullElse(
        workbench.traces().trace().header().stage(), Stage.FLOOR.name());
  }

  private void setStage(String chosen) {
    String name = chosen.equals(Stage.FLOOR.name()) ? null : chosen;
    if (live.isOn()) {
      live.setStage(name);
      return;
    }
    Path file = workbench.editableTrace();
    Trace trace = workbench.traces().trace();
    workbench.edit(
        "Change stage",
        workspace -> workspace.withTrace(file, trace.withHeader(trace.header().withStage(name))));
  }
}
