package dev.segue.editor.assets.visual;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.assets.forms.ListSection;
import dev.segue.editor.assets.forms.Rename;
import dev.segue.editor.document.Workspace;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.Form;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.SocketBinding;
import dev.segue.model.SocketId;
import dev.segue.model.VisualOverlay;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Names;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where equipment mounts. The preview draws the selected socket's axes. */
final class SocketSection extends ListSection<SocketBinding> {
  private final Visuals visuals;
  private final Form offsets;

  SocketSection(Visuals visuals) {
    super("Sockets", "socket", "/sockets", SocketBinding.DEFAULT);
    this.visuals = visuals;
    table()
        .column(
            "Socket",
            140,
            SocketBinding::id,
            this::withId,
            (read, write) -> Fields.choice(read, write, () -> freeIds(read.get())))
        .column(
            "Name",
            130,
            SocketBinding::label,
            (socket, name) -> socket.withId(SocketId.Custom).withName(name),
            Fields::text)
        .column(
            "On the node",
            170,
            SocketBinding::node,
            SocketBinding::withNode,
            FieldKind.oneOf(visuals.choices()::nodes))
        .note("Holds", 110, this::mounted)
        .adds(this::fresh)
        .tool(
            visuals.proposer(
                "socket",
                EntityRigVisualProfileDefinition::sockets,
                SocketBinding::label,
                this::setItems))
        .hint(
            "A socket is a named place on the body, for a game or an overlay to mount things on.");
    offsets =
        placement(
            "socket",
            SocketBinding::position,
            SocketBinding::withPosition,
            SocketBinding::rotation,
            SocketBinding::withRotation);
    getChildren().add(offsets);
    onHidden(
        () -> {
          visuals.view().socket().set("");
          visuals.view().overlay().set("");
        });
  }

  @Override
  protected List<SocketBinding> items() {
    return visuals.profile().sockets();
  }

  @Override
  protected void setItems(String step, List<SocketBinding> sockets) {
    Optional<Rename> rename = Rename.between(labels(items()), labels(sockets), "socket");
    Workbench workbench = visuals.workbench();
    workbench.edit(
        step,
        workspace -> {
          Workspace edited =
              workbench
                  .editOf(AssetKind.VISUAL, visual -> visual.withSockets(sockets))
                  .apply(workspace);
          return rename.map(change -> follow(change, edited)).orElse(edited);
        });
  }

  @Override
  protected void showDetails(Optional<SocketBinding> socket) {
    offsets.refresh();
    Controls.show(offsets, socket.isPresent());
    visuals.view().socket().set(socket.map(SocketBinding::label).orElse(""));
    // What it holds shows too, since that is what an offset is judged by.
    visuals.view().overlay().set(socket.flatMap(shown -> overlaysOn(shown).findFirst()).orElse(""));
  }

  /** A rig policy follows only if no other visual profile relies on the old name through it. */
  private Workspace follow(Rename rename, Workspace workspace) {
    Path visualFile = workspace.assets(visuals.workbench().archetype().path()).visual().path();
    Workspace result =
        workspace.edit(
            AssetKind.VISUAL,
            visualFile,
            visual ->
                visual.withOverlays(
                    visual.overlays().stream()
                        .map(overlay -> overlay.withSocket(rename.apply(overlay.socket())))
                        .toList()));
    for (ArchetypeAssets user : workspace.archetypesUsing(visualFile)) {
      Path policyFile = user.rigPolicy().path();
      if (user.has(user.rigPolicy())
          && workspace.archetypesUsing(policyFile).stream()
              .allMatch(other -> other.visual().path().equals(visualFile))) {
        result =
            result.edit(
                AssetKind.RIG_POLICY,
                policyFile,
                policy ->
                    policy.withIk(
                        policy.ik().stream()
                            .map(rule -> rule.withSocket(rename.apply(rule.socket())))
                            .toList()));
      }
    }
    return result;
  }

  private SocketBinding withId(SocketBinding socket, SocketId id) {
    return socket
        .withId(id)
        .withName(id == SocketId.Custom ? Choices.unused("Socket", labels(items())) : "");
  }

  private List<SocketId> freeIds(SocketId own) {
    return Stream.of(SocketId.values())
        .filter(
            id ->
                id == own || id == SocketId.Custom || Names.indexOf(labels(items()), id.name()) < 0)
        .toList();
  }

  private SocketBinding fresh() {
    String node =
        selected().node().isEmpty()
            ? visuals.choices().nodes().stream().findFirst().orElse("")
            : selected().node();
    return withId(SocketBinding.DEFAULT.withNode(node), SocketId.Custom);
  }

  private String mounted(SocketBinding socket) {
    return overlaysOn(socket).collect(Collectors.joining(", "));
  }

  private Stream<String> overlaysOn(SocketBinding socket) {
    return visuals.profile().overlays().stream()
        .filter(overlay -> overlay.socket() != null && Names.same(overlay.socket(), socket.label()))
        .map(VisualOverlay::name);
  }

  private static List<String> labels(List<SocketBinding> sockets) {
    return sockets.stream().map(SocketBinding::label).toList();
  }
}
