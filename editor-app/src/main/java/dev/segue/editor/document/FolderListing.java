package dev.segue.editor.document;

import dev.segue.model.asset.AssetKind;
import dev.segue.model.trace.io.TraceFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The assets and traces in and below a folder. The walk is breadth first and bounded, because an
 * archetype may lie in a home folder.
 */
record FolderListing(Map<Path, AssetKind<?>> assets, List<Path> traces, List<Path> folders) {
  private static final int MOST_ENTRIES = 50_000;

  static FolderListing of(Path top) {
    FolderListing listing =
        new FolderListing(new TreeMap<>(), new ArrayList<>(), new ArrayList<>(List.of(top)));
    int seen = 0;
    for (int next = 0; next < listing.folders.size() && seen < MOST_ENTRIES; next++) {
      List<Path> entries = entriesOf(listing.folders.get(next));
      entries.forEach(listing::add);
      seen += entries.size();
    }
    Collections.sort(listing.traces);
    return listing;
  }

  private void add(Path entry) {
    if (entry.getFileName().toString().startsWith(".")) {
      return;
    }
    if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
      folders.add(entry);
    } else if (Files.isRegularFile(entry)) {
      AssetKind.of(entry).ifPresent(kind -> assets.put(entry, kind));
      if (TraceFiles.isTrace(entry)) {
        traces.add(entry);
      }
    }
  }

  private static List<Path> entriesOf(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.limit(MOST_ENTRIES).toList();
    } catch (IOException | UncheckedIOException closedToUs) {
      return List.of();
    }
  }
}
