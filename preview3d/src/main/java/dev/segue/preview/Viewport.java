package dev.segue.preview;

import dev.segue.model.text.Names;
import dev.segue.runtime.pose.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.SnapshotParameters;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.text.TextAlignment;
import org.jspecify.annotations.Nullable;

/**
 * A character on a floor, seen through an orbiting camera. World space is glTF's: right-handed,
 * with Y up. It draws at most once a frame, and only when something has changed. Where there is no
 * 3D it shows the skeleton in 2D, and says why.
 */
public final class Viewport extends Region {
  private final List<Runnable> cameraListeners = new ArrayList<>();
  private final Layers layers = new Layers();
  private final OrbitCamera camera = new OrbitCamera(this::cameraChanged);
  private final Textures textures = new Textures();
  private final Figure character = new Figure(textures, this::characterChanged);
  private final Figure ghost = new Figure(textures, this::redraw);
  private final List<Figure> props = new ArrayList<>();
  private final List<ViewportLayer> overlays = new ArrayList<>();
  private final Group world = new Group();
  private final Group front = new Group();
  private final Group figures = new Group(character.node());

  private final Canvas floor = new Canvas();
  private final Canvas lines = new Canvas();
  private final Label notice = new Label();
  private final @Nullable LitScene scene;
  private final List<Bones> bones;
  private final @Nullable Viewport leader;
  private ViewportColors colors = ViewportColors.DARK;
  private Model framedModel = Model.EMPTY;
  private boolean showsSkeleton;
  private boolean follows = true;
  private float groundHeight;
  private boolean cameraIsStale = true;
  private boolean shadowIsStale = true;
  private boolean framingIsStale = true;

  public Viewport() {
    this(Graphics3d.isAvailable());
  }

  Viewport(boolean in3d) {
    this(in3d, null);
  }

  private Viewport(boolean in3d, @Nullable Viewport leader) {
    this.leader = leader;
    scene = in3d ? new LitScene(world, ghost.node(), figures, front) : null;
    bones = in3d ? List.of(new Bones(ghost), new Bones(character)) : List.of();
    bones.forEach(shape -> front.getChildren().add(shape.node()));
    notice.setText(in3d ? "" : Graphics3d.reasonForNone());
    notice.setWrapText(true);
    notice.setAlignment(Pos.CENTER_RIGHT);
    notice.setTextAlignment(TextAlignment.RIGHT);
    layers.getChildren().addAll(floor, lines, notice);
    if (scene != null) {
      layers.getChildren().add(1, scene.node());
    }
    // Unmanaged, so that a new pose lays out nothing above it.
    layers.setManaged(false);
    layers.setMouseTransparent(true);
    getChildren().add(layers);
    getStyleClass().add("viewport-3d");
    setAccessibleText("Preview of the character");
    setPrefSize(520, 320);
    ghost.setVisible(false);
    setColors(colors);
    CameraGestures.install(this, leader == null ? this : leader);
  }

  public boolean is3d() {
    return scene != null;
  }

  public OrbitCamera camera() {
    return camera;
  }

  /** The main figure, which casts the shadow. The view frames each new model of it. */
  public Figure character() {
    return character;
  }

  /** A translucent figure over the character, hidden at first. */
  public Figure ghost() {
    return ghost;
  }

  /** Adds a figure, such as a model held on a socket. */
  public Figure addFigure() {
    Figure figure = new Figure(textures, this::redraw);
    props.add(figure);
    figures.getChildren().add(figure.node());
    return figure;
  }

  public void removeFigure(Figure figure) {
    props.remove(figure);
    figures.getChildren().remove(figure.node());
  }

  /** Adds something opaque in world space, such as a stage. Show it only if {@link #is3d}. */
  public <S extends WorldShape> S addShape(S shape) {
    world.getChildren().add(shape.node());
    return shape;
  }

  /** For nodes in world space that show through everything else. */
  public Group front() {
    return front;
  }

  /**
   * Draws an overlay afresh, or takes it away. One that shows is also drawn with each change of the
   * view.
   */
  public void showOverlay(ViewportLayer overlay, boolean shown) {
    boolean wasShown = overlays.remove(overlay);
    if (shown) {
      overlays.add(overlay);
    }
    if (shown || wasShown) {
      redraw();
    }
  }

  public void setColors(ViewportColors newColors) {
    colors = newColors;
    notice.setTextFill(colors.text());
    if (scene != null) {
      ghost.setOnlySurface(Surfaces.plain(colors.ghost()));
      bones.get(0).setColor(colors.ghost());
      bones.get(1).setColor(colors.skeleton());
    }
    cameraChanged();
    characterChanged();
  }

  public void setShowsSkeleton(boolean shown) {
    if (shown != showsSkeleton) {
      showsSkeleton = shown;
      redraw();
    }
  }

  /** Whether the camera travels with the character, as it does at first. */
  public void setFollows(boolean following) {
    if (following != follows) {
      follows = following;
      redraw();
    }
  }

  /** The height of the ground under the character, where its shadow lies. */
  public void setGroundHeight(float height) {
    if (height != groundHeight) {
      groundHeight = height;
      characterChanged();
    }
  }

  /** Fits the character in the view, as it stands on the next frame. */
  public void frame() {
    framingIsStale = true;
    redraw();
  }

  private void redraw() {
    layers.requestLayout();
  }

  /** The view as it is now. A viewport that is in no window needs only a {@code resize} first. */
  public WritableImage capture() {
    layout();
    SnapshotParameters parameters = new SnapshotParameters();
    parameters.setFill(colors.background());
    return snapshot(parameters, null);
  }

  @Override
  protected void layoutChildren() {
    double width = Math.max(1, getWidth());
    double height = Math.max(1, getHeight());
    if (width == floor.getWidth() && height == floor.getHeight()) {
      return;
    }
    layers.resize(width, height);
    for (Canvas canvas : List.of(floor, lines)) {
      canvas.setWidth(width);
      canvas.setHeight(height);
    }
    if (scene != null) {
      scene.node().setWidth(width);
      scene.node().setHeight(height);
    }
    // Halfway up and beside the skeleton, since the editor lays things over the corners.
    notice.resizeRelocate(0.64 * width, 0, Math.max(0, 0.36 * width - 12), height);
    camera.setSize(width, height);
  }

  /** A second view, of another figure from the same side. Gestures in it move both. */
  public Viewport twin() {
    Viewport twin = new Viewport(is3d(), this);
    onCameraChange(twin::redraw);
    return twin;
  }

  /** Runs after each change of the view. */
  public void onCameraChange(Runnable listener) {
    cameraListeners.add(listener);
  }

  private void cameraChanged() {
    cameraListeners.forEach(Runnable::run);
    cameraIsStale = true;
    redraw();
  }

  private void characterChanged() {
    shadowIsStale = true;
    redraw();
  }

  private void refresh() {
    aimCamera();
    if (scene != null) {
      character.refresh();
      ghost.refresh();
      props.forEach(Figure::refresh);
      bones.forEach(shape -> shape.refresh(camera, showsBonesOf(shape.figure())));
      notice.setText(undecodedTextures());
      if (shadowIsStale) {
        scene.shadow().cast(character, groundHeight, colors.shadow());
      }
      if (cameraIsStale) {
        scene.lookThrough(camera);
      }
    }
    if (cameraIsStale) {
      FloorGrid.draw(floor, camera, colors);
    }
    cameraIsStale = false;
    shadowIsStale = false;
    drawOverlays();
  }

  private void aimCamera() {
    if (leader != null) {
      camera.follow(leader.camera);
      camera.moveAnchor(leader.follows ? character.footing() : leader.camera.anchor());
      return;
    }
    if (follows) {
      camera.moveAnchor(character.footing());
    }
    if (framingIsStale || !framedModel.skeleton().equals(character.model().skeleton())) {
      framedModel = character.model();
      framingIsStale = false;
      camera.frame(character.framingBounds());
    }
  }

  private boolean showsBonesOf(Figure figure) {
    return figure.isVisible()
        && (figure.model().meshes().isEmpty() || (showsSkeleton && figure.equals(character)));
  }

  private String undecodedTextures() {
    String names =
        Stream.concat(Stream.of(character), props.stream().filter(Figure::isVisible))
            .flatMap(Figure::undecodedMaterials)
            .distinct()
            .map(Names::quote)
            .collect(Collectors.joining(", "));
    return names.isEmpty()
        ? ""
        : "No texture shows on " + names + ": the image is damaged, or is not PNG, JPEG or TGA.";
  }

  private void drawOverlays() {
    List<ViewportLayer> shown = new ArrayList<>();
    for (Figure figure : List.of(ghost, character)) {
      if (scene == null && figure.isVisible()) {
        shown.add(new SkeletonOverlay(figure, figure.equals(ghost)));
      }
    }
    shown.addAll(overlays);
    lines.setVisible(!shown.isEmpty());
    GraphicsContext graphics = lines.getGraphicsContext2D();
    if (lines.isVisible()) {
      graphics.clearRect(0, 0, lines.getWidth(), lines.getHeight());
    }
    for (ViewportLayer overlay : shown) {
      graphics.save();
      overlay.draw(graphics, camera, colors);
      graphics.restore();
    }
  }

  /** Refreshes in the layout pass, which comes once a frame and before every snapshot. */
  private final class Layers extends Pane {
    private boolean refreshing;

    @Override
    public void requestLayout() {
      if (!refreshing) {
        super.requestLayout();
      }
    }

    @Override
    protected void layoutChildren() {
      refreshing = true;
      try {
        refresh();
      } finally {
        refreshing = false;
      }
    }
  }
}
