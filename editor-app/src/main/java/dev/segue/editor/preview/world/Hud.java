package dev.segue.editor.preview.world;

import dev.segue.editor.preview.PreviewFeature;
import dev.segue.editor.preview.PreviewPanel;
import dev.segue.editor.preview.drive.ValueRanges;
import dev.segue.editor.ui.Controls;
import dev.segue.model.ProceduralDefinition;
import dev.segue.model.text.Names;
import dev.segue.runtime.procedural.ActivationApplier;
import dev.segue.runtime.procedural.ProceduralDeltas;
import dev.segue.runtime.procedural.TransformApplier;
import dev.segue.runtime.procedural.UiColorApplier;
import dev.segue.tools.replay.Playback;
import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.geometry.Insets;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import org.joml.Vector4f;
import org.joml.Vector4fc;

/** A small stand-in for a game's HUD. It shows once an effect names one of its elements. */
public final class Hud implements PreviewFeature {
  /** The root, which alone may be moved, and then what JavaFX lays out in it. */
  public static final List<String> ELEMENTS = List.of("Hud", "HudIcon", "HudBar", "HudWarning");

  private static final double BAR = 64;
  private static final double NARROW = 340;

  private final UiColorApplier colours = new UiColorApplier();
  private final TransformApplier transforms = new TransformApplier();
  private final ActivationApplier switches = new ActivationApplier();
  private final Rectangle fill = new Rectangle(BAR, 7);
  private final HBox root = Controls.styled(new HBox(), "hud");
  private final Group holder = new Group(root);

  public Hud(PreviewPanel panel) {
    SVGPath icon = outline("M7 13L1.2 7A3.7 3.7 0 0 1 7 2.4A3.7 3.7 0 0 1 12.8 7Z");
    SVGPath warning = outline("M7 0L14 13H0ZM6.2 4.5V9H7.8V4.5ZM6.2 10V11.6H7.8V10Z");
    StackPane bar = Controls.styled(new StackPane(fill), "hud-bar");
    bar.setMinWidth(BAR);
    bar.setMaxHeight(fill.getHeight());
    root.getChildren().addAll(icon, bar, warning);
    List<Node> nodes = List.of(root, icon, bar, warning);
    for (int i = 0; i < nodes.size(); i++) {
      register(ELEMENTS.get(i), nodes.get(i), !nodes.get(i).equals(warning));
    }
    Vector4fc white = new Vector4f(0.92f, 0.94f, 0.97f, 1);
    colours.register(
        "Hud",
        new Vector4f(0.22f, 0.26f, 0.33f, 0.9f),
        colour ->
            root.setBackground(
                new Background(
                    new BackgroundFill(toColor(colour), new CornerRadii(12), Insets.EMPTY))));
    colours.register("HudIcon", white, colour -> icon.setFill(toColor(colour)));
    colours.register("HudBar", white, colour -> fill.setFill(toColor(colour)));
    colours.register("HudWarning", white, colour -> warning.setFill(toColor(colour)));
    // Unmanaged, so that an effect lays out nothing around it.
    holder.setManaged(false);
    holder.setMouseTransparent(true);
    holder.setVisible(false);
    InvalidationListener place = changed -> place(panel.getWidth(), panel.getHeight());
    List.of(panel.widthProperty(), panel.heightProperty(), root.widthProperty())
        .forEach(size -> size.addListener(place));
    panel.getChildren().add(holder);
  }

  @Override
  public void show(Playback playback) {
    ProceduralDefinition procedural = playback.rig().archetype().procedural().definition();
    holder.setVisible(
        procedural.effects().stream()
            .flatMap(effect -> effect.targets().stream())
            .anyMatch(target -> Names.indexOf(ELEMENTS, target) >= 0));
    if (holder.isVisible()) {
      ProceduralDeltas deltas = playback.rig().animator().deltas();
      colours.apply(deltas.uiColors());
      transforms.apply(deltas.transforms());
      switches.apply(deltas.activations());
      fill.setWidth(
          BAR
              * procedural.values().stream()
                  .findFirst()
                  .map(
                      value ->
                          ValueRanges.share(
                              value, playback.input().values().get(value.name(), value.initial())))
                  .orElse(1.0));
    }
  }

  /** In a narrow view, such as a pose of a strip, the lower corner would hide the feet. */
  private void place(double width, double height) {
    boolean narrow = width < NARROW;
    double scale = narrow ? 0.55 : 1;
    holder.getTransforms().setAll(new Scale(scale, scale));
    holder.setLayoutX(width - scale * (root.getWidth() + 16));
    holder.setLayoutY(narrow ? 36 : height - root.getHeight() - 34);
  }

  private void register(String id, Node node, boolean shownAtFirst) {
    node.setId(id);
    switches.register(id, shownAtFirst, node::setVisible);
    transforms.register(
        id,
        node.equals(root),
        (scale, degrees, offset) -> {
          node.setScaleX(scale);
          node.setScaleY(scale);
          node.setRotate(degrees);
          node.setTranslateX(offset.x());
          node.setTranslateY(-offset.y());
        });
  }

  private static SVGPath outline(String path) {
    SVGPath shape = new SVGPath();
    shape.setContent(path);
    return shape;
  }

  private static Color toColor(Vector4fc colour) {
    Vector4f within = new Vector4f(colour).max(new Vector4f(0, 0, 0, 0)).min(new Vector4f(1));
    return new Color(within.x, within.y, within.z, within.w);
  }
}
