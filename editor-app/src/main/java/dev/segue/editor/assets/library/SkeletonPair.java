package dev.segue.editor.assets.library;

import dev.segue.editor.ui.CanvasPane;
import dev.segue.editor.ui.Fonts;
import dev.segue.editor.ui.Palette;
import dev.segue.runtime.load.library.BoneBinding;
import dev.segue.runtime.load.library.BoundSource;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.pose.Skeleton;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/**
 * The rig and an animset's source side by side. Mapped joints are filled, and the rest are rings.
 */
final class SkeletonPair extends CanvasPane {
  private static final double MARGIN = 14;
  private static final double CAPTION = 20;

  private record Sketches(BoneBinding binding, SkeletonSketch rig, SkeletonSketch source) {}

  private Model rigModel = Model.EMPTY;
  private @Nullable BoundSource source;
  private @Nullable Sketches sketches;
  private int selected = Skeleton.NONE;
  private String hovered = "";

  SkeletonPair(IntConsumer onRigJoint, IntConsumer onSourceJoint) {
    super("skeleton-pair");
    setMinSize(200, 150);
    setPrefSize(300, 150);
    setAccessibleText("Both skeletons. The table beside them has the same bone map.");
    setOnMouseClicked(
        click -> {
          if (sketches != null) {
            Point2D at = new Point2D(click.getX(), click.getY());
            Sketches clicked = sketches;
            clicked.rig().pick(at).ifPresent(onRigJoint::accept);
            clicked.source().pick(at).ifPresent(onSourceJoint::accept);
          }
        });
    setOnMouseMoved(move -> hover(new Point2D(move.getX(), move.getY())));
    setOnMouseExited(exit -> hover(new Point2D(-100, -100)));
  }

  void show(Model rig, BoundSource bound) {
    rigModel = rig;
    source = bound;
    repaint();
  }

  void select(int rigJoint) {
    selected = rigJoint;
    repaint();
  }

  /** Where a joint of the rig or of the source is drawn. */
  Optional<Point2D> pointOf(boolean inRig, int joint) {
    return Optional.ofNullable(sketches)
        .map(both -> (inRig ? both.rig() : both.source()).points().get(joint));
  }

  private void hover(Point2D at) {
    String name =
        Optional.ofNullable(sketches).stream()
            .flatMap(both -> Stream.of(both.rig(), both.source()))
            .flatMap(sketch -> sketch.pick(at).map(sketch::name).stream())
            .findFirst()
            .orElse("");
    if (!name.equals(hovered)) {
      hovered = name;
      repaint();
    }
  }

  @Override
  protected void paint(GraphicsContext g, Palette palette) {
    if (source == null || !source.binding().target().equals(rigModel.skeleton())) {
      return;
    }
    BoneBinding binding = source.binding();
    BitSet used = binding.usedSources();
    Sketches both =
        new Sketches(
            binding,
            new SkeletonSketch(
                rigModel, BoneBinding.bodyOf(binding.target(), binding::isMapped), box(0)),
            new SkeletonSketch(
                source.source(), BoneBinding.bodyOf(binding.source(), used::get), box(1)));
    sketches = both;
    paintSkeleton(g, palette, both.rig(), binding::isMapped);
    paintSkeleton(g, palette, both.source(), used::get);
    paintSelection(g, palette, both);
    g.setFont(Fonts.small());
    g.setTextAlign(TextAlignment.CENTER);
    g.setFill(palette.muted());
    g.fillText("This rig", getWidth() / 4, CAPTION - 4);
    g.fillText("Source", 3 * getWidth() / 4, CAPTION - 4);
    String help =
        selected == Skeleton.NONE
            ? "Click a joint of this rig to map it"
            : "Click the joint that it should follow";
    g.fillText(
        hovered.isEmpty() ? help : hovered, getWidth() / 2, getHeight() - 7, getWidth() - MARGIN);
  }

  private Rectangle2D box(int half) {
    return new Rectangle2D(
        half * getWidth() / 2 + MARGIN,
        CAPTION + 8,
        Math.max(1, getWidth() / 2 - 2 * MARGIN),
        Math.max(1, getHeight() - 2 * CAPTION - 16));
  }

  private static void paintSkeleton(
      GraphicsContext g, Palette palette, SkeletonSketch sketch, IntPredicate isMapped) {
    g.setLineWidth(1.5);
    g.setStroke(palette.wash(palette.muted(), 0.6));
    sketch
        .points()
        .forEach(
            (joint, end) ->
                sketch
                    .start(joint)
                    .ifPresent(
                        start -> g.strokeLine(start.getX(), start.getY(), end.getX(), end.getY())));
    g.setStroke(palette.warning());
    g.setFill(palette.accent());
    g.setLineWidth(1);
    sketch
        .points()
        .forEach(
            (joint, at) -> {
              if (isMapped.test(joint)) {
                g.fillOval(at.getX() - 3, at.getY() - 3, 6, 6);
              } else {
                g.strokeOval(at.getX() - 2.5, at.getY() - 2.5, 5, 5);
              }
            });
  }

  private void paintSelection(GraphicsContext g, Palette palette, Sketches both) {
    Point2D own = both.rig().points().get(selected);
    if (own == null) {
      return;
    }
    g.setStroke(palette.highlight());
    g.strokeOval(own.getX() - 6, own.getY() - 6, 12, 12);
    Point2D other = both.source().points().get(both.binding().sourceOf(selected));
    if (other != null) {
      g.strokeOval(other.getX() - 6, other.getY() - 6, 12, 12);
      g.setLineDashes(3, 4);
      g.strokeLine(own.getX(), own.getY(), other.getX(), other.getY());
      g.setLineDashes();
    }
  }
}
