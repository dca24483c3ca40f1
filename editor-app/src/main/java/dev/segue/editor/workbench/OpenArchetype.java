package dev.segue.editor.workbench;

import dev.segue.editor.document.AssetSlot;
import dev.segue.editor.document.Document;
import dev.segue.editor.document.Workspace;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.EntityKind;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.Asset;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.AssetSource;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.problem.Finding;
import java.nio.file.Path;
import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import org.jspecify.annotations.Nullable;

/** The archetype being edited, with its present assets. With none open, they are all empty. */
public final class OpenArchetype {
  private static final Path NONE = Path.of("untitled.archetype.json").toAbsolutePath();

  private final Document document;
  private final Selection selection;
  private final ReadOnlyObjectWrapper<ArchetypeAssets> assets =
      new ReadOnlyObjectWrapper<>(standIn(NONE, List.of(), AssetSource.DISK));
  private Path path = NONE;
  private Workspace seen;

  OpenArchetype(Document document, Selection selection) {
    this.document = document;
    this.selection = selection;
    seen = document.workspace();
    document.workspaceProperty().addListener((property, before, now) -> update());
  }

  public boolean isOpen() {
    return !path.equals(NONE);
  }

  public Path path() {
    return path;
  }

  public ArchetypeAssets assets() {
    return assets.get();
  }

  /** Changes with every edit of an asset, and when another archetype is opened. */
  public ReadOnlyObjectProperty<ArchetypeAssets> assetsProperty() {
    return assets.getReadOnlyProperty();
  }

  public EntityStateGraphDefinition graph() {
    return assets().graph().value();
  }

  public AnimationProfileDefinition animation() {
    return assets().animation().value();
  }

  /** An archetype's assets; if its own file cannot be read, empty ones and the reason. */
  static ArchetypeAssets assetsIn(Workspace workspace, Path archetype) {
    try {
      return archetype.equals(NONE)
          ? standIn(NONE, List.of(), workspace)
          : workspace.assets(archetype);
    } catch (BadInputException e) {
      return standIn(archetype, e.findings(), workspace);
    }
  }

  /** Null closes it. The workspace replaces the document's, unless it is that one already. */
  void open(@Nullable Path archetype, Workspace workspace) {
    selection.clear();
    path = archetype == null ? NONE : archetype;
    seen = workspace;
    if (!workspace.equals(document.workspace())) {
      document.reset(workspace);
    }
    assets.set(assetsIn(workspace, path));
  }

  private void update() {
    Workspace now = document.workspace();
    boolean same = now.hasSameAssets(seen);
    seen = now;
    if (!same) {
      ArchetypeAssets next = withLastReadable(assetsIn(now, path), now);
      List<Selected> followed = selection.after(assets(), next);
      assets.set(next);
      selection.set(followed);
    }
  }

  /**
   * A file that has become unreadable is still shown as it last was. No edit gets past its fault.
   */
  private ArchetypeAssets withLastReadable(ArchetypeAssets next, Workspace workspace) {
    ArchetypeAssets last = assets();
    ArchetypeAssets named = workspace.isUnreadable(path) ? last : next;
    return new ArchetypeAssets(
        named.archetype(),
        orLast(named.graph(), last.graph(), named, workspace),
        orLast(named.animation(), last.animation(), named, workspace),
        orLast(named.visual(), last.visual(), named, workspace),
        orLast(named.sound(), last.sound(), named, workspace),
        orLast(named.rigPolicy(), last.rigPolicy(), named, workspace),
        next.unreadable(),
        workspace);
  }

  private static <T> Asset<T> orLast(
      Asset<T> next, Asset<T> last, ArchetypeAssets assets, Workspace workspace) {
    return AssetSlot.of(next.kind())
            .fileOf(assets.archetype())
            .filter(file -> file.equals(last.path()) && workspace.isUnreadable(file))
            .isPresent()
        ? last
        : next;
  }

  /** It has a kind, so that it adds no finding of its own. */
  private static ArchetypeAssets standIn(Path file, List<Finding> why, AssetSource source) {
    return new ArchetypeAssets(
        Asset.standIn(
            AssetKind.ARCHETYPE,
            file,
            EntityArchetypeDefinition.DEFAULT.withKind(EntityKind.Ambient)),
        empty(AssetKind.GRAPH, file),
        empty(AssetKind.ANIMATION, file),
        empty(AssetKind.VISUAL, file),
        empty(AssetKind.SOUND, file),
        empty(AssetKind.RIG_POLICY, file),
        why,
        source);
  }

  private static <T> Asset<T> empty(AssetKind<T> kind, Path file) {
    return Asset.standIn(kind, file, kind.empty());
  }
}
