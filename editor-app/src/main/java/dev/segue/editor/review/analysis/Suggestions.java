package dev.segue.editor.review.analysis;

import dev.segue.editor.timing.inspector.ChangeExample;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.workbench.ActionGroup;
import dev.segue.editor.workbench.Navigation;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.asset.ArchetypeAssets;
import dev.segue.model.asset.AssetKind;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.TagChange;
import dev.segue.tools.quality.LockAdvice;
import dev.segue.tools.quality.Rater;
import dev.segue.tools.quality.Suggestion;
import dev.segue.tools.quality.Tuner;
import dev.segue.tools.quality.Tuning;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.jspecify.annotations.Nullable;

/** The last search for better timing, and which of its suggestions the designer has accepted. */
final class Suggestions {
  static final String FOR_ALL = "Suggest timing for the whole graph";
  static final String FOR_SELECTED = "Suggest timing for this change";

  /**
   * {@code accepted} has each timing that accepting has led to, so that undo finds its way back.
   */
  record Search(
      Rater rater,
      Tuning tuning,
      Optional<LockAdvice> locks,
      Map<List<Object>, Set<Suggestion>> accepted) {}

  private final Workbench workbench;
  private final Supplier<Rater> raters;
  private final Tasks.Latest searching;
  private final ObjectProperty<@Nullable Search> search = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Suggestion> shown = new SimpleObjectProperty<>();

  Suggestions(Workbench workbench, Supplier<Rater> raters) {
    this.raters = raters;
    this.workbench = workbench;
    searching = workbench.tasks().latest();
  }

  void addActions(ObservableValue<@Nullable ChangeExample> inspected) {
    ActionGroup actions = workbench.actions(MenuName.EDIT, "Analysis");
    actions
        .add(
            FOR_SELECTED, () -> Optional.ofNullable(inspected.getValue()).ifPresent(this::startFor))
        .keys("Shortcut+U")
        .enabledWhen(inspected.map(example -> true).orElse(false));
    actions
        .addWhileOpen(FOR_ALL, () -> start(schema -> TagChange.all(schema).toList()))
        .keys("Shortcut+Shift+U");
  }

  ObservableValue<@Nullable Search> search() {
    return search;
  }

  /** The one that the ghost plays. */
  ObjectProperty<@Nullable Suggestion> shown() {
    return shown;
  }

  /** Empty if other edits have overtaken the search. */
  Optional<Set<Suggestion>> accepted() {
    Search last = search.get();
    return last == null
            || !Rater.motionOf(last.rater().archetype())
                .equals(Rater.motionOf(workbench.compiler().archetype()))
        ? Optional.empty()
        : Optional.ofNullable(last.accepted().get(timingOf(workbench.archetype().assets())));
  }

  /** Those that can still be accepted. */
  List<Suggestion> open() {
    Search last = search.get();
    return last == null
        ? List.of()
        : accepted()
            .map(
                done ->
                    last.tuning().suggestions().stream()
                        .filter(each -> !done.contains(each))
                        .toList())
            .orElse(List.of());
  }

  /** As one undo step. */
  void accept(List<Suggestion> chosen) {
    Search last = search.get();
    if (last == null || chosen.isEmpty() || !open().containsAll(chosen)) {
      return;
    }
    Set<Suggestion> done = new HashSet<>(accepted().orElseThrow());
    done.addAll(chosen);
    workbench.edit(
        "Accept " + (chosen.size() == 1 ? "suggestion" : "suggestions"),
        workspace -> {
          ArchetypeAssets tuned = workbench.archetype().assets();
          for (Suggestion suggestion : chosen) {
            tuned = suggestion.applyTo(tuned, last.rater().archetype().controller());
          }
          last.accepted().put(timingOf(tuned), done);
          EntityStateGraphDefinition graph = tuned.graph().value();
          AnimationProfileDefinition profile = tuned.animation().value();
          return workbench
              .editOf(AssetKind.GRAPH, old -> graph)
              .andThen(workbench.editOf(AssetKind.ANIMATION, old -> profile))
              .apply(workspace);
        });
  }

  private static List<Object> timingOf(ArchetypeAssets assets) {
    return List.of(assets.graph().value().dimensions(), assets.animation().value().states());
  }

  /**
   * The archetype as it would be with the shown suggestion, unless that is accepted or outdated.
   */
  Optional<CompiledArchetype> trial() {
    Search last = search.get();
    return last == null
        ? Optional.empty()
        : Optional.ofNullable(shown.get())
            .filter(open()::contains)
            .map(
                suggestion ->
                    suggestion.tryOn(
                        workbench.compiler().archetype(), last.rater().archetype().controller()));
  }

  private void startFor(ChangeExample example) {
    TagChange change = example.change();
    boolean whole = workbench.selection().primary().orElse(null) instanceof Selected.Dimension;
    start(schema -> whole ? TagChange.all(schema, change.dimension()).toList() : List.of(change));
  }

  private void start(Function<TagSchema, List<TagChange>> changes) {
    if (workbench.compiler().staleProperty().get()) {
      workbench.notices().warn("Mend the errors under Problems first.");
      return;
    }
    Rater rater = raters.get();
    List<TagChange> wanted = changes.apply(rater.archetype().schema());
    searching.run(
        "Looking for better timing",
        progress -> {
          Optional<LockAdvice> locks = LockAdvice.of(rater, wanted, () -> progress.report(0));
          Tuning tuning = Tuner.tune(rater, wanted, progress::report);
          Search found =
              new Search(
                  rater,
                  tuning,
                  locks,
                  new HashMap<>(Map.of(timingOf(rater.archetype().assets()), Set.of())));
          // What a long search has found is kept when the designer stops it.
          if (progress.isCancelled() && !tuning.suggestions().isEmpty()) {
            Platform.runLater(
                () -> {
                  if (!searching.isRunning()
                      && rater.archetype().equals(workbench.compiler().archetype())) {
                    show(found);
                  }
                });
          }
          return found;
        },
        this::show);
  }

  void forget() {
    shown.set(null);
    search.set(null);
  }

  private void show(Search found) {
    shown.set(null);
    workbench.navigation().show(Navigation.COVERAGE);
    search.set(found);
  }
}
