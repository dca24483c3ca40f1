package dev.segue.editor.assets.clips;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.text.Names;
import dev.segue.runtime.load.library.ClipLibrary;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The open archetype's clips, as the browser and the table list and preview them. */
final class ClipList {
  private final Workbench workbench;

  ClipList(Workbench workbench) {
    this.workbench = workbench;
  }

  ClipLibrary library() {
    return workbench.compiler().compilation().library();
  }

  /** In alphabetical order: those whose name has every word of the search. */
  List<String> matching(String search) {
    List<String> words = Pattern.compile("[\\s_]+").splitAsStream(Names.key(search)).toList();
    return new Choices(workbench)
        .clips().stream()
            .filter(name -> words.stream().allMatch(Names.key(name)::contains))
            .toList();
  }

  String length(String clip) {
    return library()
        .clip(clip)
        .map(found -> String.format(Locale.ROOT, "%.2f s", found.length()))
        .orElse("missing");
  }

  /** How many entries play each clip, by {@link Names#key}. */
  Map<String, Long> uses() {
    return workbench.archetype().animation().layers().stream()
        .flatMap(layer -> layer.entries().stream())
        .flatMap(entry -> StateEdits.clipsOf(workbench.archetype().animation(), entry).stream())
        .collect(Collectors.groupingBy(Names::key, Collectors.counting()));
  }

  /** Plays a clip in the 3D view. Selected tags stay selected, to be given the clip. */
  void preview(String clip) {
    List<Selected> items = new ArrayList<>(workbench.selection().all(Selected.Tag.class));
    items.add(new Selected.Clip(clip));
    workbench.selection().set(items);
  }

  Optional<String> previewed() {
    return new Choices(workbench).selectedClip();
  }

  void endPreview() {
    workbench.selection().removeAll(Selected.Clip.class);
  }

  /** Why the list is empty. */
  String whyEmpty() {
    return library().names().isEmpty()
        ? "No clips yet. Choose a model under Visual, or add an animset under Library."
        : "No clip matches.";
  }
}
