package dev.segue.editor.document;

import dev.segue.model.asset.AssetFiles;
import dev.segue.tools.files.SaveException;
import dev.segue.tools.files.StagedWrite;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings the disk in step with a workspace. */
final class Saving {
  private Saving() {}

  static Workspace save(Workspace workspace) throws SaveException {
    List<Path> files = workspace.unsaved();

    try (StagedWrite write = new StagedWrite()) {
      for (Path file : files) {
        requireUnchanged(workspace, file);
        Content content = workspace.content(file);
        if (content == null) {
          write.delete(file);
        } else {
          write.stage(file, out -> content.write(file, out));
        }
      }
      write.commit();
    }
    Workspace saved = workspace;
    for (Path file : files) {
      Content content = workspace.content(file);
      saved =
          saved.withDisk(
              file,
              content == null ? null : DiskFile.written(file, content, workspace.onDisk(file)));
    }
    return saved;
  }

  static List<Path> filesLosingComments(Workspace workspace) {
    return workspace.unsaved().stream()
        .filter(
            file ->
                hasComments(workspace.savedContent(file)) && !hasComments(workspace.content(file)))
        .toList();
  }

  private static boolean hasComments(@Nullable Content content) {
    byte[] bytes =
        content == null || content instanceof Content.OfTrace ? null : content.original();
    return bytes != null && AssetFiles.hasComments(bytes);
  }

  private static void requireUnchanged(Workspace workspace, Path file) throws SaveException {
    OutsideChange change = OutsideChange.of(workspace, file).orElse(null);
    if (change != null
        && !change.isDeletion()
        && !Content.same(change.content(), workspace.savedContent(file))) {
      throw new SaveException(file + " has just been changed by another program.");
    }
  }
}
