package dev.segue.editor.document;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;

/**
 * How the disk differs from what a workspace last saw of it. Making one reads files, so do it off
 * the UI thread.
 *
 * @param folders where a change would matter
 */
public record FolderScan(
    Path folder, List<OutsideChange> changes, List<Path> traces, Set<Path> folders) {
  /** Looks only at the files that a save would write, which is quick. */
  public static FolderScan ofUnsaved(Workspace workspace) {
    List<OutsideChange> changes =
        workspace.unsaved().stream()
            .flatMap(file -> OutsideChange.of(workspace, file).stream())
            .toList();
    return new FolderScan(workspace.folder(), changes, workspace.listedTraces(), Set.of());
  }

  public static FolderScan of(Workspace workspace) {
    FolderListing listing = FolderListing.of(workspace.folder());
    SortedSet<Path> files = workspace.knownFiles();
    files.addAll(listing.assets().keySet());
    List<OutsideChange> changes = new ArrayList<>();
    Set<Path> folders = new LinkedHashSet<>();
    for (Path file : files) {
      OutsideChange.of(workspace, file).ifPresent(changes::add);
      folders.add(file.resolveSibling(""));
    }
    folders.addAll(listing.folders());
    return new FolderScan(workspace.folder(), changes, listing.traces(), folders);
  }
}
