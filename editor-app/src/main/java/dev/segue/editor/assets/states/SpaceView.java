package dev.segue.editor.assets.states;

import dev.segue.editor.assets.clips.ClipBrowser;
import dev.segue.editor.document.Gesture;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.preview.drive.LiveTrace;
import dev.segue.editor.ui.CanvasPane;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Typing;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Tasks;
import dev.segue.model.BlendPoint;
import dev.segue.model.BlendSpaceDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.GraphValues;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.blend.BlendSurvey;
import dev.segue.tools.coverage.StateChecks;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * A blend space to work in. Points are dragged, and a drag anywhere else moves the cursor, which
 * drives the preview.
 */
final class SpaceView extends CanvasPane implements ClipBrowser.Target {
  private final OpenState open;
  private final LiveTrace live;
  private final IntegerProperty selected = new SimpleIntegerProperty();
  private final Tasks.Latest surveying;
  private SpaceAxes axes = SpaceAxes.fitting(BlendSpaceDefinition.DEFAULT, 1, 1);
  private List<BlendSurvey.Spot> spots = List.of();
  private @Nullable Motion surveyed;
  private @Nullable Gesture moving;
  private boolean onPoint;
  private @Nullable BlendPoint carried;

  SpaceView(OpenState open, LiveTrace live) {
    super("blend-space");
    this.open = open;
    this.live = live;
    surveying = open.workbench.tasks().latest();
    setMinSize(160, 130);
    setFocusTraversable(true);
    setAccessibleText("Blend space");
    selected.addListener((property, before, now) -> repaint());
    open.workbench.transport().frameProperty().addListener((property, before, now) -> repaint());
    setOnMousePressed(this::press);
    setOnMouseDragged(this::drag);
    setOnMouseReleased(mouse -> release());
    setOnMouseMoved(
        mouse ->
            setCursor(
                pointAt(new Point2D(mouse.getX(), mouse.getY())) >= 0
                    ? Cursor.MOVE
                    : Cursor.CROSSHAIR));
    setOnKeyPressed(
        key -> {
          if (Typing.deletes(key)) {
            key.consume();
            removeSelected();
          }
        });
  }

  IntegerProperty selected() {
    return selected;
  }

  void refresh() {
    CompiledArchetype archetype = open.workbench.compiler().archetype();
    Motion motion =
        archetype
            .controller()
            .states()
            .filter(state -> state.definition().equals(open.get()))
            .findFirst()
            .orElse(null);
    if (!Objects.equals(motion, surveyed)) {
      surveyed = motion;
      spots = List.of();
      surveying.cancel();
      if (motion != null && moving == null) {
        surveying.run(
            "",
            progress -> BlendSurvey.of(archetype, motion),
            found -> {
              spots =
                  found.stream()
                      .filter(
                          spot ->
                              spot.apart() > StateChecks.OUT_OF_STEP
                                  || spot.slide() > StateChecks.SLIDES)
                      .toList();
              repaint();
            });
      }
    }
    repaint();
  }

  void removeSelected() {
    editPoints(
        "Remove point", points -> points.remove(Math.min(selected.get(), points.size() - 1)));
  }

  boolean editPoints(String step, Consumer<List<BlendPoint>> change) {
    return open.edit(step, state -> changed(state, change));
  }

  @Override
  public void carry(String clip, Point2D onScreen) {
    Point2D pixel = screenToLocal(onScreen);
    carried =
        getLayoutBounds().contains(pixel)
            ? BlendPoint.builder()
                .clip(clip)
                .at(
                    pointAt(pixel) >= 0
                        ? open.space().points().get(pointAt(pixel)).at()
                        : axes.at(pixel))
                .build()
            : null;
    repaint();
  }

  /** A clip that is dropped on a point takes its place. */
  @Override
  public void drop() {
    BlendPoint point = carried;
    cancel();
    if (point != null
        && editPoints(
            "Add point",
            points -> {
              points.removeIf(old -> old.at().equals(point.at()));
              points.add(point);
            })) {
      selected.set(open.space().points().size() - 1);
      open.workbench.selection().set(new Selected.State(open.get().name()));
    }
  }

  @Override
  public void cancel() {
    carried = null;
    repaint();
  }

  /** Past the farthest point along the first value. */
  @Override
  public void give(String clip) {
    double beyond =
        open.space().points().stream().mapToDouble(point -> point.at().get(0)).max().orElse(0)
            + axes.tick();
    carried =
        BlendPoint.builder().clip(clip).at(List.of(beyond, 0.0).subList(0, axes.count())).build();
    drop();
  }

  private void press(MouseEvent mouse) {
    requestFocus();
    int point = pointAt(new Point2D(mouse.getX(), mouse.getY()));
    onPoint = point >= 0;
    if (onPoint) {
      selected.set(point);
    } else {
      drag(mouse);
    }
  }

  private void drag(MouseEvent mouse) {
    List<Double> at = axes.at(new Point2D(mouse.getX(), mouse.getY()));
    if (!onPoint) {
      drive(at);
      return;
    }
    if (moving == null && !mouse.isStillSincePress()) {
      moving = open.workbench.document().begin("Move point");
    }
    if (moving != null
        && moving.isActive()
        && open.space().points().stream().noneMatch(point -> point.at().equals(at))) {
      moving.update(
          open.editOf(
              state ->
                  changed(
                      state,
                      points ->
                          points.set(selected.get(), points.get(selected.get()).withAt(at)))));
    }
  }

  private void release() {
    if (moving != null) {
      moving.commit();
    }
    moving = null;
    surveyed = null;
    refresh();
  }

  private void drive(List<Double> at) {
    open.workbench.audition().end();
    live.askFor(open.get().name());
    for (int axis = 0; axis < at.size(); axis++) {
      live.setValue(open.space().by().get(axis), at.get(axis));
    }
  }

  private int pointAt(Point2D pixel) {
    List<BlendPoint> points = open.space().points();
    return IntStream.range(0, points.size())
        .boxed()
        .filter(i -> axes.pixel(points.get(i).at()).distance(pixel) <= SpacePainter.RADIUS + 3)
        .min(Comparator.comparingDouble(i -> axes.pixel(points.get(i).at()).distance(pixel)))
        .orElse(-1);
  }

  @Override
  protected void paint(GraphicsContext g, Palette palette) {
    BlendSpaceDefinition space = open.space();
    if (space.by().isEmpty() || space.by().size() > 2) {
      return;
    }
    // The scale keeps still under a dragged point.
    axes = moving == null ? SpaceAxes.fitting(space, getWidth(), getHeight()) : axes;
    GraphValues values = open.workbench.replay().playback().rig().machine().values();
    List<String> names = values.definitions().stream().map(ValueDefinition::name).toList();
    List<Double> cursor =
        space.by().stream()
            .map(name -> Names.indexOf(names, name))
            .map(value -> value < 0 ? 0 : values.get(value))
            .toList();
    BlendPoint extra = carried;
    BlendSpaceDefinition shown =
        extra == null
            ? space
            : space.withPoints(
                Stream.concat(
                        space.points().stream().filter(point -> !point.at().equals(extra.at())),
                        Stream.of(extra))
                    .toList());
    new SpacePainter(g, palette, axes, shown)
        .paint(cursor, extra == null ? selected.get() : shown.points().size() - 1, spots);
  }

  static StateDefinition changed(StateDefinition state, Consumer<List<BlendPoint>> change) {
    List<BlendPoint> points = new ArrayList<>(Objects.requireNonNull(state.blend()).points());
    change.accept(points);
    return StateEdits.withPoints(state, points);
  }
}
