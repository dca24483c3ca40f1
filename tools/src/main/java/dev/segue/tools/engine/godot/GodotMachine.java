package dev.segue.tools.engine.godot;

import dev.segue.model.PolicyOverride;
import dev.segue.model.SyncMode;
import dev.segue.tools.engine.source.EngineGraph.Link;
import dev.segue.tools.engine.source.EngineGraph.State;
import dev.segue.tools.engine.source.EngineTiming;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.layout.NodeLayout.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Flattens one AnimationNodeStateMachine, whose states have been read. */
final class GodotMachine {
  private static final int DISABLED = 0;
  private static final int AUTO = 2;
  private static final int SYNC = 1;
  private static final int AT_END = 2;

  private final GodotProject project;
  private final Ledger ledger;
  private final GodotSection machine;
  private final String label;
  private final Map<String, Piece> children;
  private final List<Link> links = new ArrayList<>();
  private final List<Piece.Door> starts = new ArrayList<>();
  private final List<Piece.Door> endings = new ArrayList<>();

  GodotMachine(
      GodotProject project,
      Ledger ledger,
      GodotSection machine,
      String label,
      Map<String, Piece> children) {
    this.project = project;
    this.ledger = ledger;
    this.machine = machine;
    this.label = label;
    this.children = children;
  }

  Piece flatten() {
    String id = project.idOf(machine);
    ledger.carry(id, label);
    List<State> states = new ArrayList<>();
    children.forEach(
        (name, child) -> {
          ledger.carry(id + "/" + name, label + "/" + name);
          states.addAll(child.placed(name, positionOf(name)));
          links.addAll(child.links());
          if (child.isMachine()) {
            ledger.nearly(
                id + "/" + name,
                "A nested machine is flattened: its states are tags, with its name in front.");
            child.noteDoors(
                ledger,
                "It says where a nested machine starts or ends. The transition into or out of that machine times the change");
          }
        });
    List<GodotValue> listed = machine.get("transitions").list();
    for (int i = 0; i + 2 < listed.size(); i += 3) {
      String from = listed.get(i).text();
      String to = listed.get(i + 1).text();
      project
          .resource(machine, listed.get(i + 2))
          .ifPresentOrElse(
              transition -> add(from, to, transition),
              () ->
                  ledger.lose(label + ": " + from + " → " + to, "Its file is missing or binary."));
    }
    if (starts.isEmpty()) {
      children.values().stream().limit(1).forEach(first -> starts.addAll(first.untimedStarts()));
    }
    starts.sort(Comparator.comparing(door -> door.condition().isEmpty()));
    return new Piece(
        true, states, links, starts, endings, Map.of(PolicyOverride.NONE, positionOf("Start")));
  }

  private void add(String from, String to, GodotSection transition) {
    String id = project.idOf(transition);
    ledger.carry(id, label + ": " + from + " → " + to);
    Piece leaving = children.get(from);
    Piece entering = children.get(to);
    if (transition.get("advance_mode").number(1) == DISABLED) {
      ledger.lose(id, "It is disabled.");
      return;
    }
    if ((leaving == null && !from.equals("Start"))
        || (entering == null && !to.equals("End"))
        || (leaving == null && entering == null)) {
      ledger.lose(id, "It joins no state of this machine.");
      return;
    }
    EngineTiming timing = timingOf(id, transition);
    String asked =
        Link.both(
            transition.get("advance_condition").text(),
            transition.get("advance_expression").text().strip().replaceAll("\\s+", " "));
    boolean isAuto = transition.get("advance_mode").number(1) == AUTO;
    String condition = isAuto ? asked : "travel()";
    for (Piece.Door out :
        leaving == null
            ? List.of(new Piece.Door(PolicyOverride.NONE, "", true, null))
            : waysOut(leaving, timing)) {
      boolean automatic = out.automatic() && timing.endsWithState() && condition.isEmpty();
      String when = Link.both(out.condition(), condition);
      if (entering == null) {
        endings.add(new Piece.Door(out.state(), when, automatic, timing));
        continue;
      }
      for (Piece.Door in : entering.starts()) {
        project.folder().visit(machine.file(), 0);
        if (leaving == null) {
          starts.add(new Piece.Door(in.state(), Link.both(when, in.condition()), true, timing));
        } else {
          links.add(
              new Link(
                  out.state(),
                  in.state(),
                  Link.both(when, in.condition()),
                  automatic && in.state().equals(entering.start()),
                  timing));
        }
      }
    }
  }

  /**
   * A transition that waits leaves a nested machine where that ends. Any other leaves it anywhere.
   */
  private static List<Piece.Door> waysOut(Piece piece, EngineTiming timing) {
    return timing.endsWithState() && !piece.endings().isEmpty()
        ? piece.endings()
        : piece.states().stream()
            .map(state -> new Piece.Door(state.id(), "", false, null))
            .toList();
  }

  private EngineTiming timingOf(String id, GodotSection transition) {
    double mode = transition.get("switch_mode").number(0);
    if (mode == SYNC) {
      ledger.nearly(
          id, "Sync starts the next state at the same second. Here it starts at the same share.");
    }
    if (!transition.get("reset").flag(true)) {
      ledger.nearly(
          id, "Without Reset, Godot goes on where the state was left. Here it starts again.");
    }
    if (transition.get("xfade_curve").isPresent()) {
      ledger.nearly(id, "Its fade has a curve of its own, and is linear here.");
    }
    return EngineTiming.ofFade(
        id,
        transition.spot("xfade_time"),
        mode == AT_END,
        mode == SYNC ? SyncMode.Phase : SyncMode.None);
  }

  private Position positionOf(String state) {
    GodotValue position = machine.get("states/" + state + "/position");
    boolean isStart = state.equals("Start");
    return new Position(
        position.item(0).number(isStart ? 200 : 0), position.item(1).number(isStart ? 100 : 0));
  }
}
