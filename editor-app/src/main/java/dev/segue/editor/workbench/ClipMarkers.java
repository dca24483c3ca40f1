package dev.segue.editor.workbench;

import dev.segue.editor.document.Workspace;
import dev.segue.editor.document.edits.ClipEdits;
import dev.segue.model.ClipMarker;
import dev.segue.model.ClipSettings;
import dev.segue.model.asset.AssetKind;
import dev.segue.runtime.load.library.ClipLibrary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Reads and edits clips' markers where they live: in the profile, or else in the clip's animset.
 */
public record ClipMarkers(Workbench workbench) {
  public List<ClipMarker> of(String clip) {
    List<ClipMarker> own = own(clip);
    return own.isEmpty() ? library().inheritedSettings(clip).markers() : own;
  }

  /** The animset that holds a clip's markers, if one does. */
  public Optional<Path> animSetOf(String clip) {
    return own(clip).isEmpty() && !of(clip).isEmpty()
        ? library().origin(clip).map(set -> set.asset().path())
        : Optional.empty();
  }

  public UnaryOperator<Workspace> editOf(String clip, List<ClipMarker> markers) {
    UnaryOperator<ClipSettings> change = settings -> settings.withMarkers(markers);
    Optional<Path> animSet = animSetOf(clip);
    if (animSet.isEmpty()) {
      return workbench.editOf(
          AssetKind.ANIMATION, profile -> ClipEdits.update(profile, clip, change));
    }
    return workspace ->
        workspace.edit(
            AssetKind.ANIM_SET, animSet.get(), set -> ClipEdits.update(set, clip, change));
  }

  private List<ClipMarker> own(String clip) {
    return ClipEdits.settings(workbench.archetype().animation(), clip).markers();
  }

  private ClipLibrary library() {
    return workbench.compiler().compilation().library();
  }
}
