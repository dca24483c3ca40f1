package dev.segue.editor.timeline;

import dev.segue.editor.timeline.lane.Grip;
import dev.segue.editor.timeline.lane.LaneDrag;
import dev.segue.editor.timing.handles.Handle;
import dev.segue.editor.timing.handles.HandleDrag;
import dev.segue.editor.timing.handles.Policies;
import dev.segue.editor.timing.handles.TimingWords;
import dev.segue.editor.ui.Controls;
import dev.segue.editor.workbench.Selected;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.PolicyOverride;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.asset.GraphNames;
import dev.segue.model.text.Names;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.TagSchema;
import dev.segue.tools.replay.Change;
import dev.segue.tools.replay.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Cursor;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** The timing handles on the lanes: where they are, whose policy they change, and their drags. */
final class TimingHandles {
  private final Workbench workbench;
  private final Timeline timeline;
  private final EntityStateGraphDefinition graph;
  private final boolean current;
  private final List<Selected.InDimension> selected;

  TimingHandles(Workbench workbench, Timeline timeline) {
    this.workbench = workbench;
    this.timeline = timeline;
    graph = workbench.replay().archetype().assets().graph().value();
    // While the graph has errors, an older one plays, whose positions may mean something else.
    current = !workbench.compiler().staleProperty().get();
    selected =
        current
            ? workbench.selection().all(Selected.InDimension.class).stream()
                .filter(owner -> Policies.exists(graph, owner))
                .toList()
            : List.of();
  }

  /** Whether a policy timed this change, which none does on the first frame. */
  boolean canTune(Change change) {
    return (change.isFollower() || change.decision().dimension() != TagSchema.NONE)
        && change.decision().outcome().accepts()
        && current;
  }

  /** Whether the selected dimension, edge or change covers this one, whose handles then show. */
  boolean isSelected(Change change) {
    return canTune(change)
        && (change.isFollower()
            ? workbench.selection().contains(stateOf(change))
            : selected.stream().anyMatch(owner -> covers(owner, change)));
  }

  /** A clip or a hold, which selects the change that started it. */
  Grip body(Change change, String hint) {
    Runnable select =
        () ->
            workbench.selection().set(change.isFollower() ? stateOf(change) : selectionFor(change));
    return canTune(change) ? Grip.of(hint).onPress(select) : Grip.of(hint);
  }

  /** With Shift, the drag goes to this change's own override. */
  Grip grip(Change change, Handle handle, boolean shift) {
    double value = handle.valueIn(change.decision().timing());
    double seconds = clipSeconds(change, handle);
    double rate = timeline.rate();
    String hint = handle.describe(value, seconds, rate) + "\nA drag changes ";
    if (change.isFollower()) {
      Selected.State state = stateOf(change);
      String where = "what follows " + state.name();
      Supplier<HandleDrag> drag =
          () -> HandleDrag.ofFollower(workbench, state.name(), handle, value, seconds, rate);
      return Grip.of(hint + where + ".")
          .onPress(() -> workbench.selection().set(state))
          .onDrag(Cursor.H_RESIZE, () -> along(change, handle, drag.get(), where, () -> state));
    }
    Selected.InDimension source = ownerOf(change, handle);
    Selected.Change exact = Policies.changeOf(schema(), change.decision());
    PolicyOverride ends = Policies.overrideOf(graph, source);
    boolean shared = !Names.same(ends.from(), exact.from()) || !Names.same(ends.to(), exact.to());
    Selected.InDimension owner = shift && shared ? exact : source;
    String name = TimingWords.change(schema(), change.decision());
    String where = Policies.describe(graph, owner);
    String alone = shared && !shift ? "\nShift-drag to override " + name + " alone." : "";
    Supplier<HandleDrag> drag =
        () -> new HandleDrag(workbench, List.of(owner), handle, value, seconds, rate);
    Supplier<Selected> tuned = () -> Policies.resolved(workbench.archetype().graph(), owner);
    return Grip.of(hint + where + "." + alone)
        .onPress(() -> workbench.selection().set(Policies.resolved(graph, owner)))
        .onDrag(Cursor.H_RESIZE, () -> along(change, handle, drag.get(), where, tuned))
        .withMenu(
            () -> {
              List<MenuItem> items = new ArrayList<>();
              if (shared) {
                items.add(
                    Controls.item(
                        "Make an override for " + name, () -> makeOverride(exact, handle, value)));
              }
              if (handle.field().get(Policies.own(graph, source)) != null) {
                items.add(
                    Controls.item(
                        "Reset in " + Policies.describe(graph, source),
                        () -> set("Reset", source, handle, null)));
              }
              return items;
            });
  }

  private static Selected.State stateOf(Change follower) {
    return new Selected.State(Objects.requireNonNull(follower.outgoing()).name());
  }

  private LaneDrag along(
      Change change, Handle handle, HandleDrag drag, String where, Supplier<Selected> afterwards) {
    double value = handle.valueIn(change.decision().timing());
    double seconds = clipSeconds(change, handle);
    // With no exit time yet, the handle stands where the outgoing clip happened to be.
    double from = handle == Handle.EXIT_TIME && value == 0 ? change.outgoingPhase() : value;
    double perSecond =
        handle == Handle.OFFSET ? -1 / seconds : handle == Handle.EXIT_TIME ? 1 / seconds : 1;
    return new LaneDrag(
        (spot, nanos) -> {
          drag.moveTo(from + Nanos.toSeconds(nanos) * perSecond);
          return drag.describe() + "\nin " + where;
        },
        () -> {
          drag.commit();
          workbench.selection().set(afterwards.get());
        });
  }

  /**
   * The policy that set the field. Where none did, an override is the least surprising place, but
   * for the fade.
   */
  private Selected.InDimension ownerOf(Change change, Handle handle) {
    int dimension = change.decision().dimension();
    int source = handle.sourceIn(change.decision().timing());
    if (source >= 0) {
      return new Selected.Edge(dimension, source);
    }
    return source == Timing.FROM_DIMENSION
            || (source == Timing.FROM_DEFAULTS && handle == Handle.CROSSFADE)
        ? new Selected.Dimension(dimension)
        : selectionFor(change);
  }

  private Selected.InDimension selectionFor(Change change) {
    Selected.Change exact = Policies.changeOf(schema(), change.decision());
    for (Handle handle : Handle.values()) {
      int source = handle.sourceIn(change.decision().timing());
      if (source >= 0) {
        PolicyOverride override = graph.dimensions().get(exact.dimension()).overrides().get(source);
        if (Names.same(override.from(), exact.from()) && Names.same(override.to(), exact.to())) {
          return new Selected.Edge(exact.dimension(), source);
        }
      }
    }
    return Policies.resolved(graph, exact);
  }

  private boolean covers(Selected.InDimension owner, Change change) {
    if (owner.dimension() != change.decision().dimension() || owner instanceof Selected.Tag) {
      return false;
    }
    PolicyOverride override = Policies.overrideOf(graph, owner);
    Selected.Change exact = Policies.changeOf(schema(), change.decision());
    GraphNames names = new GraphNames(graph);
    return fits(override.from(), exact.from())
        && fits(override.to(), exact.to())
        && override.when().stream()
            .flatMap(tag -> names.find(tag).stream())
            .allMatch(tag -> timeline.askedTag(tag.dimension(), change.frame()) == tag.tag());
  }

  private static boolean fits(String end, String tag) {
    return Names.same(end, PolicyOverride.ANY) || Names.same(end, tag);
  }

  private void makeOverride(Selected.Change exact, Handle handle, double value) {
    set("Override", exact, handle, value);
    workbench.selection().set(Policies.resolved(workbench.archetype().graph(), exact));
  }

  private void set(String verb, Selected.InDimension owner, Handle handle, @Nullable Double value) {
    workbench.edit(
        verb + " " + handle.field().label().toLowerCase(Locale.ROOT),
        AssetKind.GRAPH,
        edited -> Policies.set(edited, List.of(owner), handle.field(), value));
  }

  private static double clipSeconds(Change change, Handle handle) {
    return handle == Handle.EXIT_TIME ? change.outgoingLap() : change.incomingLap();
  }

  private TagSchema schema() {
    return timeline.controller().schema();
  }
}
