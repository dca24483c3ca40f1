package dev.segue.editor.assets.clips;

import dev.segue.editor.assets.forms.Choices;
import dev.segue.editor.document.edits.EntryEdits;
import dev.segue.editor.document.edits.LayerEdits;
import dev.segue.editor.document.edits.StateEdits;
import dev.segue.editor.ui.FieldKind;
import dev.segue.editor.ui.Fields;
import dev.segue.editor.ui.RecordTable;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.EntryDefinition;
import dev.segue.model.LayerDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.asset.TagRef;
import java.util.List;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One layer's entries: a column for each dimension, then the clip and the priority. */
final class EntryTable extends VBox {
  private static final int MOST_COLUMNS = 6;

  private final Workbench workbench;
  private final IntSupplier layer;
  private final Choices choices;
  private GraphNames names = new GraphNames(EntityStateGraphDefinition.DEFAULT);
  private List<Object> shape = List.of();
  private @Nullable RecordTable<EntryDefinition> table;
  private boolean updating;

  EntryTable(Workbench workbench, IntSupplier layer) {
    this.workbench = workbench;
    this.layer = layer;
    choices = new Choices(workbench);
  }

  void refresh(LayerDefinition shown) {
    names = new GraphNames(workbench.archetype().graph());
    Set<Integer> named =
        shown.entries().stream()
            .flatMap(entry -> EntryEdits.tagsOf(entry, names).stream())
            .map(TagRef::dimension)
            .collect(Collectors.toSet());
    List<Integer> dimensions =
        IntStream.range(0, names.dimensionNames().size())
            .filter(
                index ->
                    named.contains(index)
                        || LayerEdits.sees(shown, names.dimensionNames().get(index)))
            .boxed()
            .toList();
    // Columns cannot show a tag that the graph lacks, or two of one dimension; text can.
    boolean broken =
        shown.entries().stream()
            .anyMatch(
                entry ->
                    EntryEdits.tagsOf(entry, names).stream()
                            .map(TagRef::dimension)
                            .distinct()
                            .count()
                        < entry.tags().size());
    boolean asText = broken || dimensions.size() > MOST_COLUMNS;
    List<Object> wanted = List.of(dimensions, names.dimensionNames(), asText);
    if (table == null || !wanted.equals(shape)) {
      shape = wanted;
      table = build(asText ? List.of() : dimensions, asText);
      getChildren().setAll(table);
    }
    updating = true;
    table.refresh();
    table.select(
        workbench.selection().all(Selected.Entry.class).stream()
            .filter(entry -> entry.layer() == layer.getAsInt())
            .map(Selected.Entry::entry)
            .findFirst()
            .orElse(-1));
    updating = false;
  }

  private RecordTable<EntryDefinition> build(List<Integer> dimensions, boolean asText) {
    RecordTable<EntryDefinition> made =
        new RecordTable<>("Entries", "entry", this::entries, this::write);
    if (asText) {
      made.column("Tags", 260, EntryDefinition::tags, EntryDefinition::withTags, Fields::names);
    }
    for (int dimension : dimensions) {
      made.<@Nullable String>column(
          names.dimensionNames().get(dimension),
          104,
          entry ->
              EntryEdits.tagIn(entry, names, dimension)
                  .map(tag -> tagsOf(dimension).get(tag.tag()))
                  .orElse(null),
          (entry, tag) -> EntryEdits.withTag(entry, names, dimension, tag),
          FieldKind.oneOf(() -> tagsOf(dimension), "–"));
    }
    made.<@Nullable String>column(
            "Plays",
            170,
            EntryDefinition::plays,
            this::playing,
            FieldKind.oneOf(this::playable, "(silence)"))
        .column(
            "Priority",
            60,
            EntryDefinition::priority,
            EntryDefinition::withPriority,
            Fields::integer)
        .adds(() -> playing(EntryDefinition.DEFAULT, choices.likelyClip().orElse(null)))
        .hint(
            "No entries yet. Add one here, or drag a clip onto a tag in the graph. An entry with no tags plays when nothing else does.");
    made.setId("entries");
    made.selectedIndex()
        .addListener(
            (property, before, now) -> {
              if (!updating && now.intValue() >= 0) {
                workbench.selection().set(new Selected.Entry(layer.getAsInt(), now.intValue()));
              }
            });
    setVgrow(made, Priority.ALWAYS);
    return made;
  }

  private List<String> tagsOf(int dimension) {
    return dimension < names.dimensionNames().size() ? names.tagNames(dimension) : List.of();
  }

  private List<String> playable() {
    List<String> states = StateEdits.names(workbench.archetype().animation());
    return Stream.concat(states.stream(), choices.clips().stream()).distinct().toList();
  }

  private EntryDefinition playing(EntryDefinition entry, @Nullable String name) {
    return StateEdits.playing(workbench.archetype().animation(), entry, name);
  }

  private List<EntryDefinition> entries() {
    List<LayerDefinition> layers = workbench.archetype().animation().layers();
    return layer.getAsInt() < layers.size() ? layers.get(layer.getAsInt()).entries() : List.of();
  }

  private void write(String step, List<EntryDefinition> entries) {
    workbench.edit(
        step,
        AssetKind.ANIMATION,
        profile -> LayerEdits.update(profile, layer.getAsInt(), old -> old.withEntries(entries)));
  }
}
