package dev.segue.editor.timeline;

import dev.segue.editor.document.Gesture;
import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneDrag;
import dev.segue.editor.timeline.lane.LaneSpot;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.ui.Durations;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.trace.Trace;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.replay.Span;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import javafx.beans.Observable;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;

/**
 * Lets the mouse and the keys draw, move, stretch, retag and delete the spans of the playing trace.
 */
final class SpanEditing {
  /** What a drag of a span moves. */
  enum Part {
    START,
    END,
    WHOLE
  }

  /** A span, by a frame within it, so that it stays selected through edits. */
  record Place(int dimension, int frame) {}

  private record Shape(int start, int end, Trace trace) {}

  private static final int MOST_MENU_TAGS = 40;

  private final Workbench workbench;
  private final Consumer<List<MenuItem>> showMenu;
  private final ObjectProperty<@Nullable Place> selected = new SimpleObjectProperty<>();

  SpanEditing(Workbench workbench, Consumer<List<MenuItem>> showMenu) {
    this.workbench = workbench;
    this.showMenu = showMenu;
    workbench.traces().fileProperty().addListener((property, before, now) -> deselect());
  }

  Observable selection() {
    return selected;
  }

  void deselect() {
    selected.set(null);
  }

  Optional<Span<Integer>> selectedIn(Timeline timeline, int dimension) {
    Place place = selected.get();
    return place == null
            || place.dimension() != dimension
            || dimension >= timeline.controller().schema().dimensions().size()
        ? Optional.empty()
        : timeline.askedTags(dimension).at(place.frame());
  }

  /** The selected span of the playing trace, while it exists. */
  Optional<Span<Integer>> selectedSpan() {
    return Optional.ofNullable(selected.get())
        .flatMap(place -> selectedIn(timeline(), place.dimension()));
  }

  boolean hasSelection() {
    return selectedSpan().isPresent();
  }

  /** Selects the next span under the playhead, down the lanes and round again. */
  void selectAtPlayhead() {
    int frame = workbench.transport().frame();
    int count = timeline().controller().schema().dimensions().size();
    Place place = selected.get();
    int first = place == null ? 0 : place.dimension() + 1;
    IntStream.range(first, first + count)
        .map(dimension -> dimension % count)
        .filter(dimension -> timeline().askedTag(dimension, frame) != TagSchema.NONE)
        .findFirst()
        .ifPresent(dimension -> selected.set(new Place(dimension, frame)));
  }

  void deleteSelected() {
    withSelected(
        (edits, span) -> {
          apply("Delete span", edits.delete(span));
          deselect();
        });
  }

  /** Moves a part of the selected span by some frames. */
  void nudge(Part part, int frames) {
    withSelected(
        (edits, span) -> {
          Shape shape =
              reshaped(edits, span, part, (part == Part.END ? span.end() : span.start()) + frames);
          apply(nameOf(part), shape.trace());
          selected.set(new Place(edits.dimension(), shape.start()));
        });
  }

  /** A narrow span keeps its middle for moving. */
  static Part partAt(Span<Integer> span, LaneSpot spot) {
    double left = spot.axis().x(spot.timeline().timeOf(span.start()));
    double right = spot.axis().x(spot.timeline().timeOf(span.end()));
    double edge = Math.min(LaneSpot.REACH, (right - left) / 4);
    return spot.x() < left + edge ? Part.START : spot.x() > right - edge ? Part.END : Part.WHOLE;
  }

  Grip grip(int dimension, Span<Integer> span, Part part, String hint, LaneSpot spot) {
    SpanEdits edits = new SpanEdits(spot.timeline(), dimension);
    long grabbed = spot.timeline().timeOf(part == Part.END ? span.end() : span.start());
    LongFunction<Shape> shape =
        nanos -> reshaped(edits, span, part, edgeAt(edits.timeline(), grabbed + nanos));
    return Grip.of(
            hint + (part == Part.WHOLE ? "\nDrag to move it. Shift-drag draws over it." : ""))
        .onPress(() -> selected.set(new Place(dimension, span.start())))
        .onDrag(
            part == Part.WHOLE ? Cursor.OPEN_HAND : Cursor.H_RESIZE,
            () -> new SpanDrag(nameOf(part), edits).following(shape, moved -> {}))
        .withMenu(() -> menuOf(edits, span));
  }

  private List<MenuItem> menuOf(SpanEdits edits, Span<Integer> span) {
    List<MenuItem> items =
        tagItems(edits, "Change to ", span.value(), retag(edits, span.start(), span.end()));
    items.add(new SeparatorMenuItem());
    items.add(Controls.item("Delete span", () -> apply("Delete span", edits.delete(span))));
    return items;
  }

  private IntConsumer retag(SpanEdits edits, int start, int end) {
    return tag -> apply("Change tag", edits.draw(start, end, tag));
  }

  Grip drawGrip(int dimension, LaneSpot spot, String hint) {
    SpanEdits edits = new SpanEdits(spot.timeline(), dimension);
    int anchor = spot.nearestFrame();
    int under = spot.timeline().askedTag(dimension, anchor);
    Optional<Integer> chosen =
        workbench.selection().all(Selected.Tag.class).stream()
            .filter(tag -> tag.dimension() == dimension)
            .map(Selected.Tag::tag)
            .findFirst();
    int count = spot.timeline().controller().schema().tags(dimension).size();
    if (count == 0) {
      return Grip.of("This dimension has no tags yet.");
    }
    int tag = chosen.filter(index -> index < count).orElse((under + 1) % count);
    int usualEnd = anchor + (int) Math.ceil(spot.timeline().rate() / 2);
    IntConsumer add = other -> apply("Draw span", edits.draw(anchor, usualEnd, other));
    return Grip.of(hint)
        .onDrag(Cursor.CROSSHAIR, () -> draw(edits, spot, tag, chosen.isEmpty() && count > 1))
        .withMenu(() -> tagItems(edits, "Add ", TagSchema.NONE, add));
  }

  /** Where the tag was a guess, the others are offered once the span is drawn. */
  private LaneDrag draw(SpanEdits edits, LaneSpot spot, int tag, boolean guessed) {
    int anchor = spot.nearestFrame();
    LongFunction<Shape> shape =
        nanos -> {
          int other = edgeAt(edits.timeline(), spot.time() + nanos);
          int start = Math.min(anchor, other);
          int end = Math.max(start + 1, Math.max(anchor, other));
          return new Shape(start, end, edits.draw(start, end, tag));
        };
    Consumer<Shape> offerOthers =
        drawn ->
            showMenu.accept(
                tagItems(edits, "", TagSchema.NONE, retag(edits, drawn.start(), drawn.end())));
    return new SpanDrag("Draw span", edits).following(shape, guessed ? offerOthers : drawn -> {});
  }

  private static Shape reshaped(SpanEdits edits, Span<Integer> span, Part part, int edge) {
    int frames = edits.timeline().frameCount();
    int start =
        part == Part.END
            ? span.start()
            : Math.max(0, Math.min(edge, (part == Part.START ? span.end() : frames) - 1));
    int end =
        Math.min(
            frames,
            switch (part) {
              case START -> span.end();
              case END -> Math.max(edge, start + 1);
              case WHOLE -> span.end() == frames ? frames : start + span.end() - span.start();
            });
    return new Shape(start, end, edits.reshape(span, start, end));
  }

  /** An edge on the last frame means the trace's end. */
  private static int edgeAt(Timeline timeline, long time) {
    int frame = timeline.frameAt(time);
    return frame == timeline.frameCount() - 1 ? frame + 1 : frame;
  }

  private static String nameOf(Part part) {
    return part == Part.WHOLE ? "Move span" : "Stretch span";
  }

  private static List<MenuItem> tagItems(
      SpanEdits edits, String verb, int except, IntConsumer choose) {
    List<String> tags = edits.timeline().controller().schema().tags(edits.dimension());
    List<MenuItem> items = new ArrayList<>();
    for (int first = 0; first < tags.size(); first += MOST_MENU_TAGS) {
      List<MenuItem> page =
          IntStream.range(first, Math.min(tags.size(), first + MOST_MENU_TAGS))
              .filter(tag -> tag != except)
              .mapToObj(tag -> Controls.item(verb + tags.get(tag), () -> choose.accept(tag)))
              .toList();
      items.addAll(
          tags.size() <= MOST_MENU_TAGS
              ? page
              : List.of(new Menu(tags.get(first) + "…", null, page.toArray(MenuItem[]::new))));
    }
    return items;
  }

  private void withSelected(BiConsumer<SpanEdits, Span<Integer>> work) {
    Place place = selected.get();
    if (place != null) {
      selectedSpan()
          .ifPresent(span -> work.accept(new SpanEdits(timeline(), place.dimension()), span));
    }
  }

  private void apply(String name, Trace edited) {
    if (!edited.equals(workbench.traces().trace())) {
      Path file = workbench.editableTrace();
      workbench.edit(name, workspace -> workspace.withTrace(file, edited));
    }
  }

  private Timeline timeline() {
    return workbench.replay().timeline();
  }

  private final class SpanDrag {
    private final SpanEdits edits;
    private final Path file = workbench.editableTrace();
    private final Gesture gesture;
    private Shape shape;

    SpanDrag(String name, SpanEdits edits) {
      this.edits = edits;
      shape = new Shape(0, 0, edits.timeline().trace());
      gesture = workbench.document().begin(name);
    }

    LaneDrag following(LongFunction<Shape> shapeAt, Consumer<Shape> done) {
      return new LaneDrag(
          (spot, nanos) -> show(shapeAt.apply(nanos)),
          () -> {
            gesture.commit();
            done.accept(shape);
          });
    }

    private String show(Shape next) {
      if (next.start() != shape.start() || next.end() != shape.end()) {
        shape = next;
        gesture.update(workspace -> workspace.withTrace(file, next.trace()));
        selected.set(new Place(edits.dimension(), next.start()));
      }
      long start = edits.timeline().timeOf(shape.start());
      long end = edits.timeline().timeOf(shape.end());
      return TimingWords.time(start)
          + " to "
          + TimingWords.time(end)
          + "\n"
          + Durations.format(Nanos.toSeconds(end - start), edits.timeline().rate());
    }
  }
}
