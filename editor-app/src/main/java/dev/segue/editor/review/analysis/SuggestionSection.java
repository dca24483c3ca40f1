package dev.segue.editor.review.analysis;

import dev.segue.editor.assets.forms.Section;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.quality.Filmstrip;
import dev.segue.tools.quality.Rater;
import dev.segue.tools.quality.Suggestion;
import dev.segue.tools.report.Column;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Starts a search for better timing, and shows each suggestion before and after. */
final class SuggestionSection extends Section {
  /** One for each suggestion, with the transition that gains most by it. */
  private record Row(Suggestion suggestion, Suggestion.Part part) {}

  private final Analysis analysis;
  private final Workbench workbench;
  private final Suggestions suggestions;
  private final ReportTable<Row> table;
  private final Label summary = help("");
  private final StripView before = new StripView(92);
  private final StripView after = new StripView(92);
  private final StripPair strips = new StripPair(before, after);
  private final Button accept;
  private final Button acceptAll;
  private final Button lock;
  private final HBox outcome;
  private TagSchema schema;

  SuggestionSection(Analysis analysis) {
    super("Suggestions", "(?!)");
    this.analysis = analysis;
    workbench = analysis.workbench();
    suggestions = analysis.suggestions();
    schema = workbench.compiler().archetype().schema();
    table =
        new ReportTable<>(
            "suggestions-table",
            Stream.concat(
                    Column.ofSuggestions(() -> schema).stream().map(column -> column.of(Row::part)),
                    Stream.of(new Column<Row>("Also retimes", 100, this::othersOf)))
                .toList(),
            this::choose);
    Action forSelected = workbench.actions().named(Suggestions.FOR_SELECTED);
    Button all =
        Controls.button("Suggest for all", workbench.actions().named(Suggestions.FOR_ALL)::run);
    Button one =
        Controls.tip(
            Controls.button("For the selection", forSelected::run),
            "For the change or the dimension in the inspector ("
                + forSelected.shortcutText()
                + ")");
    one.disableProperty().bind(forSelected.enabled().map(on -> !on));
    accept =
        Controls.tip(
            Controls.button(
                "Accept",
                () ->
                    table.chosen().ifPresent(row -> suggestions.accept(List.of(row.suggestion())))),
            "Apply this row, with what it also retimes");
    acceptAll = Controls.button("Accept all", () -> suggestions.accept(suggestions.open()));
    lock =
        Controls.button(
            "Lock the feet",
            () ->
                workbench.edit(
                    "Lock the feet", AssetKind.RIG_POLICY, policy -> policy.withFootLock(true)));
    lock.setId("lock-feet");
    all.setId("suggest-all");
    accept.setId("accept-suggestion");
    acceptAll.setId("accept-suggestions");
    summary.setId("suggestion-summary");
    outcome = new HBox(6, summary, lock);
    setSpacing(6);
    getChildren()
        .addAll(
            new HBox(6, all, one, Controls.spacer(), accept, acceptAll), outcome, table, strips);
    onHidden(() -> suggestions.shown().set(null));
  }

  @Override
  protected int count() {
    return suggestions.open().size();
  }

  @Override
  protected void refresh() {
    Suggestions.Search search = suggestions.search().getValue();
    int done = suggestions.accepted().map(Set::size).orElse(0);
    boolean outdated = search != null && suggestions.accepted().isEmpty();
    schema = search == null ? schema : search.rater().archetype().schema();
    Controls.show(lock, search != null && !outdated && search.locks().isPresent());
    summary.setText(
        search == null || outdated
            ? ""
            : search.locks().map(advice -> advice.describe() + " Without them: ").orElse("")
                + search.tuning().summary()
                + (done > 0
                    ? " Accepted: "
                        + done
                        + " of "
                        + Numbers.count(search.tuning().suggestions().size(), "change")
                        + "."
                    : ""));
    Controls.show(outcome, !summary.getText().isEmpty());
    table.show(
        suggestions.open().stream()
            .map(suggestion -> new Row(suggestion, suggestion.parts().get(0)))
            .toList(),
        Row::part,
        search == null
            ? "Suggest tries foot locks, fades, curves, offsets, sync and blends on what viewers would notice. It adds no pop, and slows no response past its budget."
            : outdated
                ? "The archetype has changed since the search. Suggest again."
                : done > 0
                    ? "All are accepted."
                    : "Nothing was clearly better. A budget lets fades grow.");
    acceptAll.setDisable(suggestions.open().isEmpty());
    showChosen();
  }

  private String othersOf(Row row) {
    return row.suggestion().parts().stream()
        .skip(1)
        .map(Suggestion.Part::transition)
        .map(
            other ->
                other.change().equals(row.part().transition().change())
                        && !other.describeContext().isEmpty()
                    ? other.describeContext()
                    : other.describe(schema))
        .collect(Collectors.joining("; "));
  }

  private void choose(Row row) {
    Suggestions.Search search = suggestions.search().getValue();
    if (search == null) {
      return;
    }
    Rater rater = search.rater();
    Suggestion.Part part = row.part();
    double phase = part.before().typicalPhase();
    Rater tuned =
        rater.carriedTo(row.suggestion().tryOn(rater.archetype(), rater.archetype().controller()));
    before.show(
        "Now: " + Suggestion.describe(part.present()),
        Filmstrip.of(rater, part.transition(), phase));
    after.show(
        "Suggested: " + Suggestion.describe(part.proposed()),
        Filmstrip.of(tuned, part.transition(), phase));
    new Examples(analysis).play(rater.archetype().controller(), part.transition(), phase);
    showChosen();
  }

  private void showChosen() {
    Optional<Row> row = table.chosen();
    accept.setDisable(row.isEmpty());
    Controls.show(strips, row.isPresent());
    suggestions.shown().set(row.map(Row::suggestion).orElse(null));
  }
}
