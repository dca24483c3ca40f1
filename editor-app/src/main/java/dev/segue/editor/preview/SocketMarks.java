package dev.segue.editor.preview;

import dev.segue.editor.ui.CanvasText;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.workbench.RigView;
import dev.segue.model.IkGoal;
import dev.segue.model.IkRule;
import dev.segue.model.text.Names;
import dev.segue.preview.AxesMark;
import dev.segue.preview.Figure;
import dev.segue.preview.OrbitCamera;
import dev.segue.preview.Viewport;
import dev.segue.preview.ViewportColors;
import dev.segue.preview.ViewportLayer;
import dev.segue.runtime.controller.ValueSet;
import dev.segue.runtime.feature.ik.IkValues;
import dev.segue.runtime.feature.visual.CompiledVisual;
import dev.segue.runtime.feature.visual.Socket;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.replay.Playback;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.joml.Matrix4f;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Draws the sockets, the axes of the one that is being edited, and the target of an IK rule. */
public final class SocketMarks implements PreviewFeature, ViewportLayer {
  private static final double AXIS_PIXELS = 36;
  private static final double LABEL_HEIGHT = 13;

  private final Viewport viewport;
  private final RigView view;
  private final BooleanProperty showsAll;
  private final AxesMark axes = new AxesMark();
  private final Matrix4f matrix = new Matrix4f();
  private List<Socket> sockets = List.of();
  private Skeleton skeleton = Model.EMPTY.skeleton();
  private Optional<Vector3f> target = Optional.empty();

  public SocketMarks(PreviewPanel panel) {
    viewport = panel.viewport();
    viewport.front().getChildren().add(axes.node());
    view = panel.workbench().rigView();
    showsAll = panel.addChip("Sockets", "Mark the places where equipment mounts", false);
    view.socket().addListener((property, before, now) -> panel.requestRedraw());
    view.ikGoal().addListener((property, before, now) -> panel.requestRedraw());
  }

  /** From what is mounted on a socket into the world. */
  static Matrix4f worldMatrix(Socket socket, Figure figure, Matrix4f out) {
    return (socket.joint() == Skeleton.NONE
            ? out.set(figure.placement())
            : figure.worldMatrix(socket.joint(), out))
        .mulAffine(socket.offset());
  }

  @Override
  public void show(Playback playback) {
    CompiledArchetype archetype = playback.rig().archetype();
    sockets = archetype.parts().visual().sockets();
    skeleton = archetype.skeleton();
    target =
        archetype.assets().rigPolicy().value().ik().stream()
            .filter(rule -> rule.goal() == view.ikGoal().get() && rule.goal() != IkGoal.Feet)
            .findFirst()
            .flatMap(rule -> targetOf(rule, archetype.parts().visual(), playback.input().values()));
    axes.node().setVisible(false);
    boolean wanted = showsAll.get() || !view.socket().get().isEmpty() || target.isPresent();
    viewport.showOverlay(this, wanted);
  }

  @Override
  public void draw(GraphicsContext g, OrbitCamera camera, ViewportColors colors) {
    if (!viewport.character().model().skeleton().equals(skeleton)) {
      return;
    }
    Palette palette = Palette.current();
    Vector3d middle = new Vector3d();
    camera.project(camera.target().x(), camera.target().y(), camera.target().z(), middle);
    List<Mark> marks = new ArrayList<>();
    for (Socket socket : sockets) {
      boolean edited = Names.same(socket.label(), view.socket().get());
      worldMatrix(socket, viewport.character(), matrix);
      Vector3d at = new Vector3d();
      if ((edited || showsAll.get())
          && camera.project(matrix.m30(), matrix.m31(), matrix.m32(), at)) {
        if (edited && viewport.is3d()) {
          axes.show(matrix, AXIS_PIXELS / camera.pixelsPerUnit(at.z));
          axes.node().setVisible(true);
        }
        marks.add(new Mark(socket.label(), at, edited ? palette.highlight() : palette.accent()));
      }
    }
    target.ifPresent(
        point -> {
          Vector3d at = new Vector3d();
          if (camera.project(point.x, point.y, point.z, at)) {
            marks.add(new Mark(view.ikGoal().get() + " target", at, palette.warning()));
          }
        });
    drawMarks(g, marks, middle.x, viewport.getWidth(), colors.background());
  }

  private record Mark(String label, Vector3d at, Color colour) {}

  /** The game's target wins over the rule's socket, and that over its point. */
  private Optional<Vector3f> targetOf(IkRule rule, CompiledVisual visual, ValueSet values) {
    IkValues names = IkValues.of(rule.goal());
    Vector3f given =
        new Vector3f(
            (float) values.get(names.x(), Double.NaN),
            (float) values.get(names.y(), Double.NaN),
            (float) values.get(names.z(), Double.NaN));
    if (given.isFinite() && values.get(names.weight(), 1) > 0) {
      return Optional.of(given);
    }
    Figure figure = viewport.character();
    Optional<Socket> mount = visual.socket(rule.socket());
    if (mount.isPresent() || rule.target().isEmpty()) {
      return mount.map(
          socket -> worldMatrix(socket, figure, matrix).getTranslation(new Vector3f()));
    }
    Vector3f point = Socket.vector(rule.target()).div((float) visual.scale());
    return Optional.of(figure.placement().transformPosition(point));
  }

  /**
   * Labels stand in a column on each side of the body, in order of height, so that none overlap.
   */
  private static void drawMarks(
      GraphicsContext g, List<Mark> marks, double middle, double width, Color rim) {
    marks.sort(Comparator.comparingDouble(mark -> mark.at().y));
    double reach =
        marks.stream().mapToDouble(mark -> Math.abs(mark.at().x - middle)).max().orElse(0)
            + AXIS_PIXELS
            + 12;
    double[] lastY = {Double.NEGATIVE_INFINITY, Double.NEGATIVE_INFINITY};
    g.setLineWidth(1);
    for (Mark mark : marks) {
      Vector3d at = mark.at();
      int side = at.x < middle ? 0 : 1;
      double y = Math.max(at.y, lastY[side] + LABEL_HEIGHT);
      double room = CanvasText.small().width(mark.label()) + 10;
      double x =
          side == 0 ? Math.max(room, middle - reach) : Math.min(width - room, middle + reach);
      lastY[side] = y;
      g.setStroke(mark.colour().deriveColor(0, 1, 1, 0.35));
      g.strokeLine(at.x, at.y, x, y);
      g.setFill(rim);
      g.fillOval(at.x - 4, at.y - 4, 8, 8);
      g.setFill(mark.colour());
      g.fillOval(at.x - 2.5, at.y - 2.5, 5, 5);
      if (side == 0) {
        CanvasText.small().drawLeftOf(g, mark.label(), x - 4, y, 160, mark.colour());
      } else {
        CanvasText.small().draw(g, mark.label(), x + 4, y, 160, mark.colour());
      }
    }
  }
}
