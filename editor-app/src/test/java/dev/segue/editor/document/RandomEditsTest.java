package dev.segue.editor.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.segue.model.asset.AssetKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Holds the document to a plain model of it: a list of states, and a position in that list. */
class RandomEditsTest {
  @Property(seed = "1", tries = 40)
  void editsUndosRedosAndSavesKeepDocumentAndFilesInStep(@ForAll long seed) throws Exception {
    Path folder = Files.createTempDirectory("segue");
    try {
      play(TinyProject.writtenTo(folder), new Random(seed));
    } finally {
      org.assertj.core.util.Files.delete(folder.toFile());
    }
  }

  private static void play(TinyProject project, Random random) throws Exception {
    Map<Path, String> original = project.snapshot();
    Document document = project.open();
    document.adopt(DiskFile.readTrace(project.trace()));
    List<Map<Path, Object>> states = new ArrayList<>(List.of(valuesOf(document.workspace())));
    Map<Path, Object> saved = states.get(0);
    int position = 0;
    for (int move = 0; move < 40; move++) {
      int kind = random.nextInt(10);
      if (kind < 2) {
        document.undo();
        position = Math.max(0, position - 1);
      } else if (kind < 3) {
        document.redo();
        position = Math.min(states.size() - 1, position + 1);
      } else if (kind < 4) {
        document.save();
        saved = states.get(position);
        assertThat(valuesOnDisk(project)).isEqualTo(saved);
      } else {
        Map<Path, Object> next = valuesOf(editOrDrag(document, project, random, kind));
        if (!next.equals(states.get(position))) {
          states.subList(++position, states.size()).clear();
          states.add(next);
        }
      }
      assertThat(valuesOf(document.workspace())).isEqualTo(states.get(position));
      assertThat(document.workspace().unsaved().isEmpty())
          .isEqualTo(states.get(position).equals(saved));
      assertThat(document.undoName().isPresent()).isEqualTo(position > 0);
      assertThat(document.redoName().isPresent()).isEqualTo(position < states.size() - 1);
    }
    while (document.undoName().isPresent()) {
      document.undo();
    }
    document.save();
    assertThat(project.snapshot()).isEqualTo(original);
  }

  /** Gives what the result should be, worked out without the document. */
  private static Workspace editOrDrag(
      Document document, TinyProject project, Random random, int kind) {
    Workspace before = document.workspace();
    UnaryOperator<Workspace> edit = project.randomEdit(random);
    if (kind < 8) {
      document.edit("Edit", edit);
      return edit.apply(before);
    }
    Gesture drag = document.begin("Drag");
    drag.update(project.randomEdit(random));
    drag.update(project.randomEdit(random));
    drag.update(edit);
    if (kind == 8) {
      drag.cancel();
      return before;
    }
    drag.commit();
    return edit.apply(before);
  }

  private static Map<Path, Object> valuesOnDisk(TinyProject project) {
    Document fresh = project.open();
    fresh.workspace().traces().forEach(trace -> fresh.adopt(DiskFile.readTrace(trace)));
    return valuesOf(fresh.workspace());
  }

  private static Map<Path, Object> valuesOf(Workspace workspace) {
    Map<Path, Object> values = new TreeMap<>();
    AssetKind.ALL.forEach(
        kind -> workspace.all(kind).forEach(asset -> values.put(asset.path(), asset.value())));
    workspace.traces().forEach(trace -> values.put(trace, workspace.trace(trace).orElseThrow()));
    return values;
  }
}
