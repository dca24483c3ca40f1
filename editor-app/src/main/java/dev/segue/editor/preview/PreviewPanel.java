package dev.segue.editor.preview;

import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Palette;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.ui.Theme;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Names;
import dev.segue.preview.Viewport;
import dev.segue.preview.ViewportColors;
import dev.segue.runtime.pose.Model;
import dev.segue.runtime.rig.Compilation;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.tools.replay.Playback;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.SnapshotParameters;
import javafx.scene.control.ToggleButton;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The character at the playhead. Features add to it through the viewport, chips and children. */
public final class PreviewPanel extends StackPane {
  private static final String MENU_GROUP = "Preview";
  private static final double CAPTION_INSET = 12;

  private final Workbench workbench;
  private final Viewport viewport = new Viewport();
  private final RigFigure character = new RigFigure(viewport.character());
  private final BeforeAndAfter sides = new BeforeAndAfter(viewport);
  private final FlowPane chips = Controls.styled(new FlowPane(), "preview-chips");
  private final Text caption = Controls.styled(new Text(), "preview-caption");
  private final List<PreviewFeature> features = new ArrayList<>();
  private final Node noModel;
  private final Redraw redraw;
  private final BooleanProperty showsSkeleton;
  private final BooleanProperty showsGhost;
  private final BooleanProperty follows;
  private final BooleanProperty sideBySide;
  private final BooleanProperty isComparing = new SimpleBooleanProperty();
  private BeforeAndAfter.@Nullable Other compared;

  /** Each factory is given this panel, and may add chips and children to it. */
  public PreviewPanel(Workbench workbench, List<Function<PreviewPanel, PreviewFeature>> factories) {
    this.workbench = workbench;
    Theme.addStylesheet(this, "preview.css");
    getStyleClass().add("preview");
    noModel =
        Controls.hint(
            Feather.USER,
            "The character shows here once the visual profile names a model that can be read.",
            Controls.button(
                "Choose a model", () -> workbench.navigation().show(Navigation.VISUAL)));
    chips.setPickOnBounds(false);
    // Unmanaged, so that new percentages on each frame lay out nothing.
    caption.setManaged(false);
    caption.setMouseTransparent(true);
    caption.setTextOrigin(VPos.BOTTOM);
    caption.setX(CAPTION_INSET);
    caption.yProperty().bind(heightProperty().subtract(CAPTION_INSET - 3));
    caption
        .wrappingWidthProperty()
        .bind(widthProperty().multiply(viewport.is3d() ? 1 : 0.55).subtract(2 * CAPTION_INSET));
    getChildren().addAll(sides, caption, chips, noModel);
    setMinSize(0, 0);
    redraw =
        Redraw.on(
            this,
            this::refresh,
            workbench.transport().frameProperty(),
            workbench.replay().timelineProperty(),
            workbench.replay().historiesFilled(),
            workbench.compiler().compilationProperty(),
            workbench.tasks().running(),
            Theme.current());
    Redraw.on(this, this::applyTheme, Theme.current());

    showsSkeleton = addChip("Skeleton", "Draw the bones over the character", false);
    factories.forEach(factory -> features.add(factory.apply(this)));
    showsGhost =
        addChip("Compare", "While there are unsaved edits, also play the saved timing", true);
    sideBySide =
        addChip(
            "Side by side",
            "Show the other timing in a view of its own, and not as a ghost",
            true,
            isComparing);
    follows = addChip("Follow", "Keep the camera with the character", true);
    chips
        .getChildren()
        .add(
            Controls.iconButton(
                Feather.MAXIMIZE,
                "Frame the character (F, or a double click). Drag orbits, a right drag pans, and the wheel zooms.",
                viewport::frame));
    workbench
        .actions()
        .add(new Action(MenuName.VIEW, "Frame the character", viewport::frame).group(MENU_GROUP));
    workbench
        .archetype()
        .assetsProperty()
        .addListener(
            (property, before, now) -> {
              if (before.visual().value().scale() != now.visual().value().scale()) {
                viewport.frame();
              }
            });
  }

  public Workbench workbench() {
    return workbench;
  }

  public Viewport viewport() {
    return viewport;
  }

  /**
   * Adds a remembered switch, as a chip and in the View menu. Flipping it shows the frame again.
   */
  public BooleanProperty addChip(String name, String tooltip, boolean initial) {
    return addChip(name, tooltip, initial, new SimpleBooleanProperty(true));
  }

  /** The same, with a chip that shows only while it applies. */
  public BooleanProperty addChip(
      String name, String tooltip, boolean initial, ObservableValue<Boolean> applies) {
    BooleanProperty on =
        workbench.settings().flag("preview." + Names.key(name).replace(' ', '-'), initial);
    on.addListener((property, before, now) -> redraw.request());
    ToggleButton chip = Controls.chip(name, tooltip, on);
    chip.visibleProperty().bind(applies);
    chip.managedProperty().bind(applies);
    chips.getChildren().add(chip);
    workbench.actions().add(Action.toggle(MenuName.VIEW, name, on).group(MENU_GROUP));
    return on;
  }

  /** Puts another control among the chips. */
  public void addToChips(Node control) {
    chips.getChildren().add(control);
  }

  /** For a feature that shows something other than the trace's clips on this frame. */
  public void setCaption(String text) {
    caption.setText(text);
  }

  /** For a feature that has timing to propose on this frame. It takes the saved timing's place. */
  public void compareWithProposal(RigInstance rig) {
    compared = new BeforeAndAfter.Other(rig, "Suggested", "Now", false);
  }

  /** For a feature that shows something other than the trace on this frame. */
  public void compareWithNothing() {
    compared = null;
  }

  /** The present frame at this size, without the chips, for a panel that is in no window. */
  public WritableImage capture(double width, double height) {
    applyCss();
    resize(width, height);
    applyTheme();
    workbench.replay().catchUp();
    refresh();
    chips.setVisible(false);
    noModel.setVisible(false);
    layout();
    SnapshotParameters whole = new SnapshotParameters();
    whole.setFill(Palette.current().stage());
    whole.setViewport(new Rectangle2D(0, 0, width, height));
    return snapshot(whole, null);
  }

  /** Shows the frame again, for a feature whose own state has changed. */
  public void requestRedraw() {
    redraw.request();
  }

  private void refresh() {
    Playback playback = workbench.replay().playback();
    Compilation latest = workbench.compiler().compilation();
    boolean plays = playback.rig().archetype().skeleton().jointCount() > 0;
    if (plays) {
      character.show(playback.rig());
      caption.setText(ClipCaption.of(playback.rig().machine()));
    } else {
      character.showAtRest(Objects.requireNonNullElse(latest.model(), Model.EMPTY));
      caption.setText(latest.archetype() == null ? "Not playing: see Problems" : "");
    }
    Optional<Playback> saved =
        showsGhost.get() && plays ? workbench.replay().savedPlayback() : Optional.empty();
    compared =
        saved
            .map(earlier -> new BeforeAndAfter.Other(earlier.rig(), "Saved", "Edited", true))
            .orElse(null);
    viewport.setShowsSkeleton(showsSkeleton.get());
    viewport.setFollows(follows.get());
    boolean empty = viewport.character().model().skeleton().jointCount() == 0;
    noModel.setVisible(
        empty && workbench.archetype().isOpen() && workbench.tasks().running().isEmpty());
    chips.setVisible(!empty);
    if (plays) {
      features.forEach(feature -> feature.show(playback));
    }
    sides.show(compared, sideBySide.get(), showsSkeleton.get());
    isComparing.set(compared != null);
  }

  private void applyTheme() {
    Palette palette = Palette.current();
    boolean dark = palette.stage().getBrightness() < 0.5;

    sides.setColors(
        new ViewportColors(
            palette.stage(),
            palette.stage().interpolate(palette.muted(), 0.22),
            Color.gray(0, dark ? 0.6 : 0.36),
            palette.text(),
            palette.accent().deriveColor(0, 1, 1, dark ? 0.3 : 0.26),
            palette.muted()));
  }
}
