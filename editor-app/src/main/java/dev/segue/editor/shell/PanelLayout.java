package dev.segue.editor.shell;

import dev.segue.editor.timeline.TimelinePanel;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Focus;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Settings;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** The panels of the present job in their places, with dividers that each job remembers. */
final class PanelLayout extends StackPane {
  static final String JOB = "layout";
  static final String MAXIMISE = "Maximise or restore the panel";
  static final String RESET = "Reset the layout";

  private final Workbench workbench;
  private final Settings settings;
  private final Redraw placing;
  private final Map<Place, Node> panels;
  private final ObjectProperty<Job> job = new SimpleObjectProperty<>();
  private final BooleanProperty maximised = new SimpleBooleanProperty();
  private final Map<Job, String> lastPages = new EnumMap<>(Job.class);
  private final Map<SplitPane, Job.Split> splits = new LinkedHashMap<>();
  private final List<PanelSlot> slots = new ArrayList<>();

  /**
   * Until the first pose is drawn only the preview shows, since styling all the rest takes most of
   * a start.
   */
  private boolean isStarting = true;

  /** Whether the dividers stand where they should, and so are worth remembering. */
  private boolean isPlaced;

  PanelLayout(Workbench workbench, Map<Place, Node> panels) {
    this.workbench = workbench;
    this.panels = panels;
    settings = workbench.settings();
    panels.forEach((place, panel) -> Action.namePanel(panel, place.title()));
    String last = settings.text(JOB, Job.Tune.name()).get();
    job.set(
        Stream.of(Job.values())
            .filter(each -> each.name().equals(last))
            .findFirst()
            .orElse(Job.Tune));
    workbench.navigation().show(job.get().firstPage());
    // A split pane moves its dividers whenever it finds a new size, so they are put back after
    // that.
    placing =
        Redraw.on(
            this,
            () ->
                Platform.runLater(
                    () -> {
                      place();
                      isPlaced = true;
                    }));
    layoutBoundsProperty()
        .addListener(
            (property, before, now) -> {
              remember();
              isPlaced = false;
              placing.request();
            });
    arrange(job.get().cells());
    // Whoever asks for a page wants to see it.
    workbench
        .navigation()
        .page()
        .addListener(
            (property, before, now) -> {
              if (slots.stream().noneMatch(slot -> slot.holds(Place.PAGES))) {
                toggleMaximised();
              }
            });
    ActionGroup layouts = workbench.actions(MenuName.VIEW, "Layout");
    for (Job each : Job.values()) {
      layouts
          .add(each + " layout", () -> switchTo(each))
          .keys(each.key)
          .checkedWhen(job.isEqualTo(each));
    }
    layouts.add(MAXIMISE, this::toggleMaximised).keys("Shift+Space").checkedWhen(maximised);
    layouts.add(RESET, this::reset);
    ActionGroup window = workbench.actions(MenuName.VIEW, "Window");
    window.add("Next panel", () -> moveFocus(1)).keys("F6");
    window.add("Previous panel", () -> moveFocus(-1)).keys("Shift+F6");
  }

  /** A chip for each job, and one to restore a maximised panel. */
  Node switcher() {
    ToggleButton restore =
        Controls.tip(Controls.chip("Restore"), "Show the other panels again  (Shift+Space)");
    restore.visibleProperty().bind(maximised);
    restore.setOnAction(
        event -> {
          restore.setSelected(false);
          toggleMaximised();
        });
    HBox row = Controls.styled(new HBox(restore), "jobs");
    for (Job each : Job.values()) {
      ToggleButton chip =
          Controls.tip(Controls.chip(each.name()), each.purpose + "  (" + each.key + ")");
      chip.setId("job-" + Names.key(each.name()));
      chip.setSelected(each == job.get());
      job.addListener((property, before, now) -> chip.setSelected(each == now));
      chip.setOnAction(
          event -> {
            chip.setSelected(true);
            switchTo(each);
          });
      row.getChildren().add(chip);
    }
    row.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    return row;
  }

  void showAll() {
    isStarting = false;
    slots.forEach(PanelSlot::fill);
  }

  void remember() {
    if (isPlaced) {
      forEachDivider((name, divider, usual) -> settings.setNumber(name, divider.getPosition()));
    }
  }

  private void switchTo(Job next) {
    remember();
    lastPages.put(job.get(), workbench.navigation().page().get());
    job.set(next);
    settings.text(JOB, Job.Tune.name()).set(next.name());
    maximised.set(false);
    arrange(next.cells());
    workbench.navigation().show(lastPages.getOrDefault(next, next.firstPage()));
    focus(Place.PAGES);
  }

  private void toggleMaximised() {
    PanelSlot chosen =
        slots.stream()
            .filter(Focus::isIn)
            .findFirst()
            .or(() -> slots.stream().filter(slot -> slot.holds(Place.PREVIEW)).findFirst())
            .orElse(slots.get(0));
    Node focused = getScene().getFocusOwner();
    remember();
    maximised.set(!maximised.get());
    arrange(maximised.get() ? chosen.slot() : job.get().cells());
    if (focused != null && focused.getScene() != null) {
      focused.requestFocus();
    }
  }

  private void reset() {
    switchTo(job.get());
    forEachDivider((name, divider, usual) -> settings.setNumber(name, usual));
    place();
  }

  private void arrange(Job.Cell cells) {
    splits.clear();
    slots.clear();
    isPlaced = false;
    if (panels.get(Place.TIMELINE) instanceof TimelinePanel timeline) {
      timeline.showOnly(job.get().lanes());
    }
    Node top = nodeOf(cells);
    slots.stream()
        .filter(slot -> !isStarting || slot.holds(Place.PREVIEW))
        .forEach(PanelSlot::fill);
    getChildren().setAll(top);
    place();
    placing.request();
  }

  private Node nodeOf(Job.Cell cell) {
    if (cell instanceof Job.Split split) {
      SplitPane pane = new SplitPane();
      pane.setOrientation(split.orientation());
      pane.setId("split-" + splits.size());
      splits.put(pane, split);
      split.cells().forEach(inner -> pane.getItems().add(nodeOf(inner)));
      return pane;
    }
    PanelSlot slot =
        new PanelSlot((Job.Slot) cell, place -> Objects.requireNonNull(panels.get(place)));
    slots.add(slot);
    return slot;
  }

  private void place() {
    forEachDivider((name, divider, usual) -> divider.setPosition(settings.number(name, usual)));
  }

  private interface DividerWork {
    void run(String name, SplitPane.Divider divider, double usual);
  }

  private void forEachDivider(DividerWork work) {
    splits.forEach(
        (pane, split) -> {
          for (int i = 0; i < split.shares().size(); i++) {
            work.run(
                JOB + "." + job.get() + "." + pane.getId() + "." + i,
                pane.getDividers().get(i),
                split.shares().get(i));
          }
        });
  }

  private void focus(Place place) {
    slots.stream().filter(slot -> slot.holds(place)).forEach(PanelSlot::takeFocus);
  }

  private void moveFocus(int by) {
    int present =
        IntStream.range(0, slots.size())
            .filter(i -> Focus.isIn(slots.get(i)))
            .findFirst()
            .orElse(-by);
    slots.get(Math.floorMod(present + by, slots.size())).takeFocus();
  }
}
