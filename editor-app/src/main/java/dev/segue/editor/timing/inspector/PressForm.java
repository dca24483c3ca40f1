package dev.segue.editor.timing.inspector;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.NamesField;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.DimensionEdits;
import dev.segue.editor.document.edits.PressEdits;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.Durations;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Subject;
import dev.segue.editor.workbench.ClipMarkers;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.ClipMarker;
import dev.segue.model.DimensionDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.Motion;
import dev.segue.tools.replay.ClipWindow;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/**
 * For an arrow: the press that takes it, and its window. For a dimension: its clock, and what
 * cancels it.
 */
final class PressForm extends VBox {
  private static final String BY_GAME = "(by the game)";
  private static final String ANY_TIME = "(any time)";
  private static final String NEW_INPUT = "New input…";
  private static final String NEW_WINDOW = "New window";
  private final Workbench workbench;
  private final Inspection inspection;
  private final WindowBar windows;
  private final Form arrow = new Form(2);
  private final Form dimension = new Form(2);
  private boolean asking;

  PressForm(Workbench workbench, Inspection inspection, Region beside) {
    super(4);
    this.workbench = workbench;
    this.inspection = inspection;
    windows = new WindowBar(workbench);
    arrow
        .row(
            "On press",
            "A press of this input makes the change, and the dimension keeps the tag until the move ends.",
            Fields.choice(
                    () -> Objects.requireNonNullElse(inspection.override().press(), BY_GAME),
                    this::choosePress,
                    () ->
                        Stream.of(
                                List.of(BY_GAME),
                                PressEdits.inputs(inspection.graph()),
                                List.of(NEW_INPUT))
                            .flatMap(List::stream)
                            .toList())
                .id("press"))
        .row(
            "Window",
            "The press counts only during this part of the outgoing clip.",
            Fields.choice(
                    () -> Objects.requireNonNullElse(inspection.override().window(), ANY_TIME),
                    this::setWindow,
                    this::windowNames)
                .id("window"));
    Subject<DimensionDefinition> subject = new Subject<>(this::definition, this::change);
    dimension
        .row(
            "Cancelled by",
            "These tags end its moves, and take its tag away while they last.",
            subject
                .field(
                    DimensionDefinition::cancelledBy,
                    DimensionDefinition::withCancelledBy,
                    NamesField.of(this::otherTags, "nothing"))
                .id("cancelled-by"))
        .row(
            "One clock",
            "Its waits are measured on the layer that plays its tag, and every layer changes on one frame. Presses and cancels need this.",
            Fields.check(
                    () -> definition().hasOneClock(), on -> change(old -> old.withOneClock(on)))
                .id("one-clock"))
        .row(
            "From follower",
            "Once a state has been followed by another, time the next change from the tag of what plays, as an engine's state machine does.",
            Fields.check(
                    () -> definition().fromFollower(),
                    on -> change(old -> old.withFromFollower(on)))
                .id("from-follower"));
    HBox.setHgrow(arrow, Priority.ALWAYS);
    HBox.setHgrow(beside, Priority.SOMETIMES);
    getChildren().addAll(windows, new HBox(8, arrow, beside), dimension);
  }

  void refresh() {
    boolean isDimension = inspection.resolved() instanceof Selected.Dimension;
    Controls.show(arrow, inspection.owners().size() == 1 && !isDimension);
    Controls.show(dimension, inspection.owners().size() == 1 && isDimension);
    windows.show(isDimension ? null : outgoing().orElse(null));
    arrow.refresh();
    dimension.refresh();
  }

  private DimensionDefinition definition() {
    return inspection.owners().isEmpty()
        ? DimensionDefinition.DEFAULT
        : inspection.graph().dimensions().get(inspection.primary().dimension());
  }

  private Optional<ClipSpec> outgoing() {
    return inspection
        .example()
        .map(ChangeExample::outgoing)
        .map(Motion::typicalClip)
        .filter(clip -> !Names.same(inspection.override().from(), PolicyOverride.NONE));
  }

  private List<String> windowNames() {
    return Stream.concat(
            Stream.of(ANY_TIME),
            outgoing()
                .filter(clip -> inspection.override().press() != null && !clip.isStill())
                .stream()
                .flatMap(
                    clip ->
                        Stream.concat(
                            ClipWindow.of(clip).stream().map(ClipWindow::name),
                            Stream.of(NEW_WINDOW))))
        .distinct()
        .toList();
  }

  private void change(UnaryOperator<DimensionDefinition> change) {
    inspection.edit(
        "Change dimension",
        graph -> DimensionEdits.update(graph, inspection.primary().dimension(), change));
  }

  private List<String> otherTags() {
    GraphNames names = new GraphNames(inspection.graph());
    int own = inspection.primary().dimension();
    return new Choices(workbench)
        .tags().stream()
            .filter(tag -> names.find(tag).filter(found -> found.dimension() != own).isPresent())
            .toList();
  }

  private void choosePress(String chosen) {
    if (!chosen.equals(NEW_INPUT)) {
      setPress(chosen.equals(BY_GAME) ? null : chosen);
    } else if (!asking) {
      asking = true;
      // Later, since a dialog cannot open while the list is closing.
      Platform.runLater(
          () -> {
            Dialogs.askText(
                    this,
                    "New input",
                    Choices.unused("attack", PressEdits.inputs(inspection.graph())),
                    "Add")
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .ifPresent(this::setPress);
            asking = false;
          });
    }
  }

  private void setPress(@Nullable String input) {
    editArrow(
        "Set press",
        (graph, edge) -> PressEdits.setPress(graph, edge.dimension(), edge.override(), input),
        UnaryOperator.identity());
  }

  private void setWindow(String chosen) {
    ClipSpec clip = outgoing().orElse(null);
    ClipMarkers markers = new ClipMarkers(workbench);
    List<ClipMarker> all = new ArrayList<>(clip == null ? List.of() : markers.of(clip.name()));
    List<String> taken = all.stream().map(ClipMarker::name).toList();
    String name =
        chosen.equals(ANY_TIME)
            ? null
            : chosen.equals(NEW_WINDOW) ? DimensionEdits.freeName("combo", taken) : chosen;
    UnaryOperator<Workspace> marker = UnaryOperator.identity();
    if (name != null && clip != null && Names.indexOf(taken, name) < 0) {
      double time = Durations.snap(0.45 * clip.length(), workbench.replay().rate());
      double duration = Durations.snap(0.4 * clip.length(), workbench.replay().rate());
      all.add(ClipMarker.builder().name(name).time(time).duration(duration).build());
      marker = markers.editOf(clip.name(), all);
    }
    editArrow(
        "Set window",
        (graph, edge) -> PressEdits.setWindow(graph, edge.dimension(), edge.override(), name),
        marker);
  }

  /** The example stays, since the window is one of its outgoing clip. */
  private void editArrow(
      String step,
      BiFunction<EntityStateGraphDefinition, Selected.Edge, EntityStateGraphDefinition> change,
      UnaryOperator<Workspace> also) {
    if (inspection.editOverride(step, change, also)) {
      inspection.update(true);
    }
  }
}
