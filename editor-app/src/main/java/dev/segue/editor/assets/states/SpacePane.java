package dev.segue.editor.assets.states;

import dev.segue.editor.assets.clips.ClipBrowser;
import dev.segue.editor.document.edits.RefusedEditException;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.preview.drive.LiveTrace;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Field;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Subject;
import dev.segue.model.BlendPoint;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.blend.BlendFit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Labeled;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** A blend space with its tools, the fields of the selected point, and the clips to add. */
final class SpacePane extends BorderPane {
  private final OpenState open;
  private final SpaceView view;
  private final List<Field<?>> fields = new ArrayList<>();
  private final List<Node> ofPlanes = new ArrayList<>();

  SpacePane(OpenState open, LiveTrace live) {
    this.open = open;
    view = new SpaceView(open, live);
    ClipBrowser browser =
        new ClipBrowser(open.workbench, view, "Drag into the space, or onto a point.");
    browser.setPrefSize(170, 100);
    ToggleButton clips = Controls.chip("Clips");
    clips.setId("space-clips");
    clips.selectedProperty().addListener((property, before, on) -> setRight(on ? browser : null));
    Button place =
        Controls.tip(
            Controls.link("Place by speed", () -> fit("Place by speed", BlendFit::placedBySpeed)),
            "Puts each point at the speed and direction that its feet imply, in metres a second.");
    place.setId("place-by-speed");
    Button lineUp =
        Controls.tip(
            Controls.link("Line up the steps", () -> fit("Line up the steps", BlendFit::linedUp)),
            "Sets the offsets so that left lands on left.");
    lineUp.setId("line-up");
    setTop(
        row(
            Controls.label("By", "muted"),
            Controls.named(value(0), "First value"),
            ofPlane(Controls.named(value(1), "Second value")),
            Controls.spacer(),
            place,
            lineUp,
            clips));
    setCenter(view);
    setBottom(
        row(
            Controls.named(
                point(BlendPoint::clip, BlendPoint::withClip, FieldKind.oneOf(open::clips), 170)
                    .id("point-clip"),
                "Clip of the point"),
            Controls.label("at", "muted"),
            Controls.named(place(0), "First coordinate"),
            ofPlane(Controls.named(place(1), "Second coordinate")),
            Controls.tip(
                Controls.label("Offset", "muted"),
                "Added to the state's progress, to line up the steps."),
            Controls.named(
                point(BlendPoint::offset, BlendPoint::withOffset, Fields::percent, 58), "Offset"),
            Controls.tip(
                Controls.label("In step", "muted"),
                "Otherwise it runs at its own pace, as an idle should."),
            Controls.named(
                point(BlendPoint::inStep, BlendPoint::withInStep, Fields::check, 24), "In step"),
            Controls.iconButton(Feather.X, "Remove the point", view::removeSelected)));
    view.selected().addListener((property, before, now) -> refresh());
  }

  void refresh() {
    if (open.get().blend() != null) {
      ofPlanes.forEach(node -> Controls.show(node, open.space().by().size() > 1));
      fields.forEach(Field::refresh);
      view.refresh();
    }
  }

  private void fit(
      String step, BiFunction<BlendFit, BlendSpaceDefinition, BlendSpaceDefinition> change) {
    CompiledArchetype archetype = open.workbench.compiler().archetype();
    List<String> known = archetype.controller().clips().stream().map(ClipSpec::name).toList();
    open.edit(
        step,
        state -> {
          if (archetype.footing().feet().count() == 0
              || state.clips().stream().anyMatch(clip -> Names.indexOf(known, clip) < 0)) {
            throw new RefusedEditException(
                "This needs a model with feet, and a clip of it at every point.");
          }
          return StateEdits.withPoints(
              state, change.apply(BlendFit.of(archetype), open.space()).points());
        });
  }

  private Field<String> value(int axis) {
    return sized(
        open.subject()
            .field(
                state -> axis < open.space().by().size() ? open.space().by().get(axis) : "",
                (state, name) ->
                    state.withBlend(open.space().withBy(replaced(open.space().by(), axis, name))),
                FieldKind.oneOf(open::values)),
        96);
  }

  private Field<Double> place(int axis) {
    return point(
            point -> axis < point.at().size() ? point.at().get(axis) : 0,
            (point, number) -> point.withAt(replaced(point.at(), axis, number)),
            Fields::number,
            56)
        .id("point-at-" + axis);
  }

  private <V> Field<V> point(
      Function<BlendPoint, V> get,
      BiFunction<BlendPoint, V, BlendPoint> with,
      FieldKind<V> kind,
      double width) {
    Subject<BlendPoint> point =
        open.subject()
            .part(
                state ->
                    selected() < 0 ? BlendPoint.DEFAULT : open.space().points().get(selected()),
                (state, next) -> SpaceView.changed(state, points -> points.set(selected(), next)));
    return sized(point.field(get, with, kind), width);
  }

  private int selected() {
    return Math.min(view.selected().get(), open.space().points().size() - 1);
  }

  private <V> Field<V> sized(Field<V> field, double width) {
    fields.add(field);
    field.setPrefWidth(width);
    return field;
  }

  private Node ofPlane(Node node) {
    ofPlanes.add(node);
    return node;
  }

  private static <T> List<T> replaced(List<T> list, int index, T item) {
    return IntStream.range(0, list.size())
        .mapToObj(at -> at == index ? item : list.get(at))
        .toList();
  }

  private static HBox row(Node... nodes) {
    HBox row = new HBox(6, nodes);
    row.setAlignment(Pos.CENTER_LEFT);
    row.setPadding(new Insets(4, 0, 4, 0));
    Stream.of(nodes)
        .filter(Labeled.class::isInstance)
        .forEach(node -> ((Labeled) node).setMinWidth(USE_PREF_SIZE));
    return row;
  }
}
