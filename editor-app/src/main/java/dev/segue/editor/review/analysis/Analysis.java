package dev.segue.editor.review.analysis;

import dev.segue.editor.graph.paint.TransitionHeat;
import dev.segue.editor.timeline.TimelinePanel;
import dev.segue.editor.timing.inspector.ChangeExample;
import dev.segue.editor.timing.inspector.InspectorPanel;
import dev.segue.editor.ui.Action;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.MenuName;
import dev.segue.editor.ui.Redraw;
import dev.segue.editor.workbench.Tasks;
import dev.segue.editor.workbench.Workbench;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.coverage.Coverage;
import dev.segue.tools.quality.Fault;
import dev.segue.tools.quality.Rater;
import dev.segue.tools.quality.Survey;
import dev.segue.tools.quality.Transition;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import org.jspecify.annotations.Nullable;

/** The open archetype's coverage and ratings, kept up to date in the background. */
public final class Analysis {
  /** A result, with the version of the archetype whose indices it has. */
  record Of<T>(CompiledArchetype archetype, T value) {}

  private final Workbench workbench;
  private final BooleanProperty showsHeat;
  private final BooleanProperty pageIsShown = new SimpleBooleanProperty();
  private final ObjectProperty<@Nullable Of<Coverage>> coverage = new SimpleObjectProperty<>();
  private final ObjectProperty<@Nullable Of<Survey>> survey = new SimpleObjectProperty<>();
  private final ObservableValue<TransitionHeat> heat;
  private final Suggestions suggestions;
  private final Deferred covering;
  private final Deferred surveying;
  private @Nullable Rater rater;
  private Consumer<ChangeExample> inspect = example -> {};

  public Analysis(Workbench workbench) {
    this.workbench = workbench;
    showsHeat = workbench.settings().flag("analysis.heat", true);
    heat = Bindings.createObjectBinding(this::heatOfSurvey, showsHeat, survey);
    covering = new Deferred(workbench);
    surveying = new Deferred(workbench);
    suggestions = new Suggestions(workbench, this::rater);
    workbench.archetype().assetsProperty().addListener((property, before, now) -> forgetIfClosed());
  }

  /** A result stays up through edits, but must not pass for the next project's. */
  private void forgetIfClosed() {
    if (!workbench.archetype().isOpen()) {
      covering.cancel();
      surveying.cancel();
      coverage.set(null);
      survey.set(null);
      suggestions.forget();
    }
  }

  /** Starts to follow the edits. It goes by the window, as a layout may leave out any panel. */
  public void followIn(Node window) {
    Redraw.on(
        window, this::update, workbench.compiler().compilationProperty(), showsHeat, pageIsShown);
  }

  /** Adds the lanes, the inspector's line and the actions. */
  public void install(TimelinePanel timeline, InspectorPanel inspector) {
    workbench
        .actions()
        .add(Action.toggle(MenuName.VIEW, "Foot slide and pop", showsHeat).group("Analysis"));
    timeline.addLanes(new QualityLanes(workbench, this));
    suggestions.addActions(inspector.exampleProperty());
    inspect = inspector::show;
    Tasks.Latest rating = workbench.tasks().latest();
    ChangeListener<Object> again =
        (property, before, now) ->
            measure(inspector.exampleProperty().get(), rating, inspector.measurements());
    inspector.exampleProperty().addListener(again);
    workbench.compiler().compilationProperty().addListener(again);
    survey.addListener(again);
  }

  /** For the graph's edges and the Timings matrix. */
  public ObservableValue<TransitionHeat> heat() {
    return heat;
  }

  Workbench workbench() {
    return workbench;
  }

  Suggestions suggestions() {
    return suggestions;
  }

  void inspect(ChangeExample example) {
    example.carriedTo(workbench.compiler().archetype().controller()).ifPresent(inspect);
  }

  BooleanProperty showsHeat() {
    return showsHeat;
  }

  BooleanProperty pageIsShown() {
    return pageIsShown;
  }

  ObservableValue<@Nullable Of<Coverage>> coverage() {
    return coverage;
  }

  ObservableValue<@Nullable Of<Survey>> survey() {
    return survey;
  }

  /** For the archetype as it plays now. It remembers the transitions that the edits left alone. */
  Rater rater() {
    CompiledArchetype archetype = workbench.compiler().archetype();
    if (rater == null) {
      rater = new Rater(archetype);
    } else if (!isPresent(rater.archetype())) {
      rater = rater.carriedTo(archetype);
    }
    return rater;
  }

  @SuppressWarnings("ReferenceEquality") // Each compilation is a new version.
  boolean isPresent(CompiledArchetype archetype) {
    return archetype == workbench.compiler().archetype();
  }

  private void update() {
    Rater present = rater();
    CompiledArchetype archetype = present.archetype();

    if (pageIsShown.get() && isStale(coverage.get())) {
      covering.run(
          progress -> Coverage.of(archetype, () -> progress.report(0)),
          found -> coverage.set(new Of<>(archetype, found)));
    } else {
      covering.cancel();
    }
    if ((showsHeat.get() || pageIsShown.get()) && isStale(survey.get())) {
      surveying.run(
          progress -> Survey.of(present, progress::report),
          found -> survey.set(new Of<>(archetype, found)));
    } else {
      surveying.cancel();
    }
  }

  private TransitionHeat heatOfSurvey() {
    Of<Survey> last = survey.get();
    return last == null || !showsHeat.get()
        ? TransitionHeat.NONE
        : new SurveyHeat(last.value(), last.archetype().schema());
  }

  private boolean isStale(@Nullable Of<?> result) {
    return result == null || !isPresent(result.archetype());
  }

  /** Each figure says what it is of, and a click plays that. */
  private void measure(
      @Nullable ChangeExample example, Tasks.Latest rating, ObservableList<Node> lines) {
    Rater present = rater();
    CompiledController controller = present.archetype().controller();
    Optional<Transition> transition =
        Optional.ofNullable(example)
            .flatMap(shown -> shown.carriedTo(controller))
            .flatMap(shown -> Transition.in(controller, shown.change(), shown.context()));
    if (transition.isEmpty()) {
      rating.cancel();
      lines.clear();
      return;
    }
    Transition own = transition.get();
    rating.run(
        "",
        progress -> present.rate(own),
        found -> {
          lines.setAll(
              figure(
                  "On average: " + found.mean().describe(),
                  "The mean of "
                      + Rater.PHASES
                      + " phases, in this context. Click for a typical one.",
                  own,
                  found.typicalPhase()),
              figure(
                  "At the worst phase: " + found.worst().describe(),
                  "In this context. Click to play it.",
                  own,
                  found.worstPhase()));
          Optional.ofNullable(survey.get()).filter(result -> isPresent(result.archetype())).stream()
              .flatMap(result -> result.value().ranked().stream())
              .filter(
                  rated ->
                      rated.transition().change().equals(own.change())
                          && !rated.transition().follows())
              .findFirst()
              .filter(
                  rated ->
                      rated.rating().mean().severity()
                          > Math.max(Fault.NOTICED, found.mean().severity()))
              .ifPresent(
                  worst ->
                      lines.add(
                          figure(
                              "Worse as "
                                  + worst.transition().describeClips()
                                  + ": "
                                  + worst.rating().mean().describe(),
                              "The mean in the worst context, which gives the change its colour. Click to play it.",
                              worst.transition(),
                              worst.rating().typicalPhase())));
        });
  }

  private Node figure(String text, String help, Transition transition, double phase) {
    CompiledController controller = workbench.compiler().archetype().controller();
    Button link =
        Controls.tip(
            Controls.link(text, () -> new Examples(this).play(controller, transition, phase)),
            help);
    link.setMinWidth(0);
    return Controls.styled(link, "small");
  }
}
