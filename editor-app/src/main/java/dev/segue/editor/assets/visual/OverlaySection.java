package dev.segue.editor.assets.visual;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.ModelField;
import dev.segue.editor.assets.forms.NamesField;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Dialogs;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.SocketId;
import dev.segue.model.VisualOverlay;
import dev.segue.tools.convert.ModelFormat;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** What comes and goes with tags and flags. */
final class OverlaySection extends ListSection<VisualOverlay> {
  private final Visuals visuals;
  private final Form source = new Form();
  private final Form offsets;
  private final BooleanProperty tries = new SimpleBooleanProperty();

  OverlaySection(Visuals visuals) {
    super("Overlays", "overlay", "/overlays", VisualOverlay.DEFAULT);
    this.visuals = visuals;
    Choices choices = visuals.choices();
    table()
        .column("Name", 140, VisualOverlay::name, VisualOverlay::withName, Fields::text)
        .column(
            "With any tag",
            140,
            VisualOverlay::tags,
            VisualOverlay::withTags,
            NamesField.of(choices::tags, "none"))
        .column("Or any flag", 140, VisualOverlay::flags, VisualOverlay::withFlags, Fields::names)
        .column("Always", 56, VisualOverlay::always, VisualOverlay::withAlways, Fields::check)
        .tool(adder())
        .tool(
            visuals.proposer(
                "overlay",
                EntityRigVisualProfileDefinition::overlays,
                overlay -> Objects.requireNonNullElse(overlay.node(), overlay.name()),
                this::setItems))
        .tool(
            Controls.chip(
                "Try on",
                "Show the selected overlay in the preview, whatever the tags and flags",
                tries))
        .hint(
            "An overlay is a helmet or a weapon that shows while one of its tags or flags is set.");
    source
        .row(
            "A node of this model",
            field(
                    VisualOverlay::node,
                    (overlay, node) ->
                        node == null ? overlay.withNode(null) : withNode(overlay, node),
                    FieldKind.oneOf(choices::drawnNodes, "none"))
                .id("overlay-node"))
        .row(
            "Or another model",
            "In metres, with its grip at the origin.",
            ModelField.of(visuals.workbench(), () -> selected().model(), this::modelWriter)
                .id("overlay-model"))
        .row(
            "on the socket",
            field(
                    VisualOverlay::socket,
                    VisualOverlay::withSocket,
                    FieldKind.oneOf(choices::sockets, "none: at the origin"))
                .id("overlay-socket"));
    offsets =
        placement(
                "overlay",
                VisualOverlay::position,
                VisualOverlay::withPosition,
                VisualOverlay::rotation,
                VisualOverlay::withRotation)
            .row(
                "Scale",
                "0.01 for a model in centimetres.",
                field(VisualOverlay::scale, VisualOverlay::withScale, FieldKind.number(1e-6, 1e6))
                    .id("overlay-scale"));
    getChildren().addAll(source, offsets);
    Redraw.on(this, this::refresh, tries);
    onHidden(() -> visuals.view().overlay().set(""));
  }

  @Override
  protected List<VisualOverlay> items() {
    return visuals.profile().overlays();
  }

  @Override
  protected void setItems(String step, List<VisualOverlay> overlays) {
    visuals.edit(step, visual -> visual.withOverlays(overlays));
  }

  @Override
  protected void showDetails(Optional<VisualOverlay> overlay) {
    source.refresh();
    offsets.refresh();
    Controls.show(offsets, overlay.map(VisualOverlay::model).isPresent());
    Controls.show(source, overlay.isPresent());
    visuals
        .view()
        .overlay()
        .set(overlay.filter(unused -> tries.get()).map(VisualOverlay::name).orElse(""));
  }

  /** By name, since another row may be selected by the time that the model is converted. */
  private Consumer<@Nullable String> modelWriter() {
    String name = selected().name();
    return model ->
        setItems(
            "Change overlay",
            items().stream()
                .map(
                    overlay ->
                        !overlay.name().equals(name)
                            ? overlay
                            : model == null ? overlay.withModel(null) : withModel(overlay, model))
                .toList());
  }

  /** An overlay starts from what it shows, so the button asks for that. */
  private Node adder() {
    return Controls.styled(Controls.menuButton(Feather.PLUS, "Add overlay", this::sources), "add");
  }

  private List<MenuItem> sources() {
    Menu parts = new Menu("A part of this model");
    visuals.choices().drawnNodes().stream()
        .filter(node -> items().stream().noneMatch(other -> node.equals(other.node())))
        .forEach(
            node ->
                parts
                    .getItems()
                    .add(Controls.item(node, () -> add(node, overlay -> withNode(overlay, node)))));
    parts.setDisable(parts.getItems().isEmpty());
    Path folder = visuals.workbench().archetype().path().getParent();
    return List.of(
        Controls.item(
            "Another model…",
            () ->
                Dialogs.openFile(this, "Choose a model", folder, ModelFormat.patterns())
                    .ifPresent(this::addModel)),
        parts);
  }

  void addModel(Path file) {
    Workbench workbench = visuals.workbench();
    ModelField.bringIn(
        workbench,
        workbench.tasks().latest(),
        Fields.reference(workbench.archetype().assets().visual().path(), file),
        model -> add(ModelFormat.stemOf(file), overlay -> withModel(overlay, model)));
  }

  /** It shows always until it is given its tags. */
  private void add(String name, UnaryOperator<VisualOverlay> showing) {
    VisualOverlay fresh =
        VisualOverlay.builder()
            .name(Choices.unused(name, items().stream().map(VisualOverlay::name).toList()))
            .always(true)
            .build();
    table().append(showing.apply(fresh));
  }

  private static VisualOverlay withNode(VisualOverlay overlay, String node) {
    VisualOverlay plain = VisualOverlay.DEFAULT;
    return overlay
        .withNode(node)
        .withModel(null)
        .withSocket(null)
        .withPosition(plain.position())
        .withRotation(plain.rotation())
        .withScale(plain.scale());
  }

  /** A first model starts in the hand that holds the weapon, if there is one. */
  private VisualOverlay withModel(VisualOverlay overlay, String model) {
    String hand =
        Stream.of(SocketId.WeaponPrimary, SocketId.RightHand)
            .map(SocketId::name)
            .filter(visuals.choices().sockets()::contains)
            .findFirst()
            .orElse(null);
    return overlay
        .withModel(model)
        .withNode(null)
        .withSocket(overlay.model() == null && overlay.socket() == null ? hand : overlay.socket());
  }
}
