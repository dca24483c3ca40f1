package dev.segue.editor.timing.inspector;

import dev.segue.editor.document.edits.OverrideEdits;
import dev.segue.editor.timeline.Bubble;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.Policies;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Focus;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.StateDefinition;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.collections.ObservableList;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The timing of the selected dimensions, edges or changes: a strip with handles, and every field.
 */
public final class InspectorPanel extends StackPane {
  private final Workbench workbench;
  private final Inspection inspection;
  private final Label title = Controls.label("", "strong");
  private final Label remark = Controls.label("", "muted", "small");
  private final Label warning = Controls.paragraph("", "warning", "small");
  private final VBox measurements = new VBox();
  private final Button loopLink;
  private final LoopBar loop;
  private final TransitionStrip strip;
  private final PolicyForm form;
  private final TagSummary tagSummary;
  private final FollowerForm follower;
  private final VBox content;
  private final VBox hint =
      Controls.hint(
          Feather.SLIDERS,
          "Select an edge or a dimension in the graph, or click a clip on the timeline, to tune its timing.");
  private final Redraw redraw;
  private boolean refreshing;

  public InspectorPanel(Workbench workbench) {
    this.workbench = workbench;
    inspection = new Inspection(workbench);
    Bubble bubble = new Bubble();
    loop = new LoopBar(workbench, inspection);
    strip = new TransitionStrip(workbench, inspection, bubble);
    form = new PolicyForm(workbench, inspection);
    tagSummary = new TagSummary(workbench);
    follower = new FollowerForm(workbench);
    Action looping =
        workbench
            .actions()
            .add(
                new Action(MenuName.TRACE, "Loop this change", loop::toggle)
                    .keys("Shortcut+L")
                    .toggles()
                    .group("Playback")
                    .enabledIf(() -> loop.isOn() || inspection.example().isPresent()));
    loopLink =
        Controls.tip(
            Controls.link("", looping::run),
            "Play only this change, again and again  (" + looping.shortcutText() + ")");
    loopLink.setId("loop-change");
    warning.setId("marker-warning");
    warning.setGraphic(Controls.styled(new FontIcon(Feather.ALERT_TRIANGLE), "warning"));
    measurements.setId("measurements");

    HBox.setHgrow(remark, Priority.ALWAYS);
    remark.setPrefWidth(0);
    remark.setMinWidth(0);
    remark.setMaxWidth(Double.MAX_VALUE);

    ScrollPane page =
        Controls.scrolling(
            Controls.styled(new VBox(loop, strip, warning, form, tagSummary, follower), "body"));
    page.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    page.setMinHeight(0);
    VBox.setVgrow(page, Priority.ALWAYS);
    content =
        new VBox(
            Controls.styled(new HBox(title, remark, loopLink), "heading-line"), page, measurements);
    setId("inspector");
    Theme.addStylesheet(this, "inspector.css");
    getChildren().addAll(content, hint, bubble);
    redraw =
        Redraw.on(
            this,
            this::refresh,
            workbench.selection().itemsProperty(),
            workbench.archetype().assetsProperty(),
            workbench.replay().timelineProperty(),
            workbench.compiler().compilationProperty(),
            measurements.getChildren());
    inspection
        .exampleProperty()
        .addListener(
            (property, before, now) -> {
              if (!refreshing) {
                redraw.request();
              }
            });
    // The end of a drag changes nothing that could be observed, but the loop waits for it.
    Focus.onScene(
        this,
        scene ->
            scene.addEventFilter(
                MouseEvent.MOUSE_RELEASED,
                release -> {
                  if (loop.isOn()) {
                    redraw.request();
                  }
                }));
  }

  /** The change that the strip shows, compiled with the latest edit; null where there is none. */
  public ReadOnlyObjectProperty<@Nullable ChangeExample> exampleProperty() {
    return inspection.exampleProperty();
  }

  /** Shows the selected policy with this example, in place of the one that it would pick. */
  public void show(ChangeExample example) {
    redraw.flush();
    if (!inspection.owners().isEmpty()) {
      inspection.choose(example);
    }
  }

  /** Lines below the fields, for what is measured of the example. */
  public ObservableList<Node> measurements() {
    return measurements.getChildren();
  }

  /** Where a handle of the strip is on the screen. */
  public Point2D screenPoint(Handle handle) {
    redraw.flush();
    return strip.screenPoint(handle);
  }

  private void refresh() {
    refreshing = true;
    inspection.update(loop.isOn() || workbench.document().isInGesture());
    boolean timing = !inspection.owners().isEmpty();
    EntityStateGraphDefinition graph = inspection.graph();
    Optional<Selected.Tag> tag =
        workbench.selection().all(Selected.Tag.class).stream()
            .filter(each -> !timing && Policies.exists(graph, each))
            .reduce((first, last) -> last);
    Optional<StateDefinition> followed = FollowerForm.selected(workbench).filter(state -> !timing);
    Controls.show(follower, followed.isPresent());
    followed.ifPresent(state -> title.setText(follower.show(state)));
    content.setVisible(timing || tag.isPresent() || followed.isPresent());
    hint.setVisible(!content.isVisible());
    for (Node part : List.of(strip, form, loopLink, remark, warning)) {
      Controls.show(part, timing);
    }
    Controls.show(measurements, timing && !measurements.getChildren().isEmpty());
    Controls.show(tagSummary, tag.isPresent());
    loop.refresh();
    if (timing) {
      showTiming(graph);
    }
    tag.ifPresent(
        selected -> {
          DimensionDefinition dimension = graph.dimensions().get(selected.dimension());
          title.setText(dimension.name() + ":  " + dimension.tags().get(selected.tag()));
          tagSummary.show(selected);
        });
    refreshing = false;
  }

  private void showTiming(EntityStateGraphDefinition graph) {
    Selected.InDimension owner = inspection.resolved();
    String dimension = graph.dimensions().get(owner.dimension()).name();
    title.setText(
        inspection.owners().size() > 1
            ? inspection.owners().size() + " policies"
            : owner instanceof Selected.Dimension
                ? dimension
                : dimension + ":  " + OverrideEdits.describe(inspection.override()));
    remark.setText(remarkOn(owner));
    loopLink.setText(loop.isOn() ? "stop looping" : "loop this change");
    loopLink.setDisable(!loop.isOn() && inspection.example().isEmpty());
    warning.setText(ShownChange.of(inspection).warning());
    Controls.show(warning, !warning.getText().isEmpty());
    strip.refresh();
    form.refresh();
  }

  private String remarkOn(Selected.InDimension owner) {
    ChangeExample example = inspection.example().orElse(null);
    if (inspection.owners().size() > 1) {
      return "edits go to all of them";
    }
    if (example == null) {
      return inspection.finder(owner).isEmpty() ? "see Problems" : "it has no tags yet";
    }
    if (loop.isOn()
        && inspection.finder(owner).filter(finder -> finder.isOverridden(example)).isPresent()) {
      return "an override times this loop";
    }
    if (example.interest() == 0) {
      return "it picks no new clip";
    }
    return owner instanceof Selected.Dimension
        ? "every change without an override"
        : owner instanceof Selected.Change ? "an edit makes an override" : "";
  }
}
