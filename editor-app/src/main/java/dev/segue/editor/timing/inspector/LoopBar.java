package dev.segue.editor.timing.inspector;

import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.PolicyOverride;
import dev.segue.model.text.Names;
import dev.segue.model.trace.FrameClock;
import dev.segue.model.trace.Trace;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.coverage.TagChange;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Plays the inspected change again and again, and offers its ends, its context and its phase. */
final class LoopBar extends HBox {
  private final Workbench workbench;
  private final Inspection inspection;
  private final MenuButton from =
      TagMenus.button("", "The tag that the loop starts from", () -> ends(true));
  private final MenuButton to =
      TagMenus.button("", "The tag that the loop goes to", () -> ends(false));
  private final MenuButton context =
      TagMenus.button("", "The tags of the other dimensions", this::contexts);
  private final Slider phase = new Slider(0, 100, 0);
  private final Label phaseText = Controls.label("", "muted", "small");
  private boolean phaseIsChosen;
  private boolean placing;

  LoopBar(Workbench workbench, Inspection inspection) {
    this.workbench = workbench;
    this.inspection = inspection;
    context.setId("loop-context");
    phase.setId("loop-phase");
    phase.setBlockIncrement(5);
    phase.setMinWidth(50);
    phase.setPrefWidth(70);
    phase.getStyleClass().add("small");
    Controls.tip(phase, "How far the outgoing clip has played when the change is asked for");
    phase
        .valueProperty()
        .addListener(
            (property, before, now) -> {
              if (!placing) {
                phaseIsChosen = true;
                refresh();
              }
            });
    phaseText.setMinWidth(72);
    setHgrow(phase, Priority.ALWAYS);
    getStyleClass().add("line");
    getChildren().addAll(from, to, context, phaseText, phase);
  }

  boolean isOn() {
    return workbench.traces().isPlaying(this);
  }

  void toggle() {
    if (isOn()) {
      workbench.traces().release(this);
    } else if (inspection.example().isPresent()) {
      phaseIsChosen = false;
      play(inspection.example().orElseThrow());
      workbench.transport().looping().set(true);
      workbench.transport().playing().set(true);
    }
  }

  void refresh() {
    if (inspection.owners().isEmpty()) {
      workbench.traces().release(this);
    }
    Controls.show(this, isOn());
    // During a drag the trace keeps its length, or the timeline would stretch under the pointer.
    if (isOn() && !workbench.document().isInGesture()) {
      inspection.example().ifPresent(this::play);
    }
  }

  private void play(ChangeExample example) {
    if (!phaseIsChosen) {
      placing = true;
      phase.setValue(100 * LoopTrace.usualPhase(example));
      placing = false;
    }
    double share = Math.round(phase.getValue()) / 100.0;
    describe(example, share);
    double rate =
        Math.max(
            FrameClock.MIN_RATE,
            Math.min(FrameClock.MAX_RATE, Math.round(workbench.replay().rate() * 100) / 100.0));
    Trace trace = LoopTrace.of(example, share, rate);

    if (!isOn() || !trace.equals(workbench.traces().trace())) {
      workbench.traces().playMadeUp(this, "loop", trace);
    }
  }

  private void describe(ChangeExample example, double share) {
    TagSchema schema = example.controller().schema();
    TagChange change = example.change();
    PolicyOverride override = inspection.override();
    from.setText("from " + TimingWords.tag(schema, change.dimension(), change.from()));
    to.setText("to " + TimingWords.tag(schema, change.dimension(), change.to()));
    Controls.show(from, Names.same(override.from(), PolicyOverride.ANY));
    Controls.show(to, Names.same(override.to(), PolicyOverride.ANY));
    String tags =
        IntStream.range(0, schema.dimensions().size())
            .filter(dimension -> example.context().get(dimension) != TagSchema.NONE)
            .mapToObj(
                dimension -> TimingWords.tag(schema, dimension, example.context().get(dimension)))
            .collect(Collectors.joining(", "));
    context.setText(tags.isEmpty() ? "no other tags" : "with " + tags);
    phaseText.setText("phase " + TimingWords.share(share));
    phase.setDisable(Handle.secondsOf(example.outgoing()) == 0);
  }

  private List<MenuItem> ends(boolean start) {
    ChangeExample example = inspection.example().orElse(null);
    if (example == null) {
      return List.of();
    }
    TagChange change = example.change();
    return inspection.finder(inspection.primary()).stream()
        .flatMap(finder -> finder.ends(PolicyOverride.ANY).stream())
        .filter(tag -> tag != (start ? change.to() : change.from()))
        .map(
            tag ->
                Controls.item(
                    TimingWords.tag(example.controller().schema(), change.dimension(), tag),
                    () ->
                        inspection.choose(
                            start
                                ? example.withEnds(tag, change.to())
                                : example.withEnds(change.from(), tag))))
        .toList();
  }

  private List<MenuItem> contexts() {
    return TagMenus.byDimension(
        inspection.graph(),
        inspection.primary().dimension(),
        true,
        tag ->
            inspection
                .example()
                .ifPresent(
                    example -> inspection.choose(example.withContext(tag.dimension(), tag.tag()))));
  }
}
