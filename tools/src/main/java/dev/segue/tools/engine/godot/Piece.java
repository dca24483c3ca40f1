package dev.segue.tools.engine.godot;

import dev.segue.model.PolicyOverride;
import dev.segue.tools.engine.source.EngineGraph.Link;
import dev.segue.tools.engine.source.EngineGraph.State;
import dev.segue.tools.engine.source.EngineTiming;
import dev.segue.tools.engine.source.Ledger;
import dev.segue.tools.engine.source.Plays;
import dev.segue.tools.layout.NodeLayout.Position;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one node of an AnimationTree comes to: a single state, or a machine with all that is nested
 * in it.
 *
 * @param starts the states that it may begin with, the usual one last
 * @param endings the states from which it may end
 */
record Piece(
    boolean isMachine,
    List<State> states,
    List<Link> links,
    List<Door> starts,
    List<Door> endings,
    Map<String, Position> ends) {
  /** A way in or out, with the transition from Start or to End if there is one. */
  record Door(String state, String condition, boolean automatic, @Nullable EngineTiming timing) {
    Link fromNone(EngineTiming timed) {
      return new Link(PolicyOverride.NONE, state, condition, false, timed);
    }

    Link toNone(EngineTiming timed) {
      return new Link(state, PolicyOverride.NONE, condition, automatic, timed);
    }
  }

  static Piece of(String id, String name, Plays plays) {
    Door door = new Door(id, "", true, null);
    return new Piece(
        false,
        List.of(new State(id, List.of(), name, new Position(0, 0), plays)),
        List.of(),
        List.of(door),
        List.of(door),
        Map.of());
  }

  /** Its states, as those of a machine that holds it under a name. */
  List<State> placed(String name, Position at) {
    return states.stream()
        .map(
            state ->
                isMachine
                    ? new State(
                        state.id(),
                        Stream.concat(Stream.of(name), state.machines().stream()).toList(),
                        state.name(),
                        state.at(),
                        state.plays())
                    : new State(state.id(), List.of(), name, at, state.plays()))
        .toList();
  }

  Piece playing(UnaryOperator<Plays> change) {
    return new Piece(
        isMachine,
        states.stream()
            .map(
                old ->
                    new State(
                        old.id(), old.machines(), old.name(), old.at(), change.apply(old.plays())))
            .toList(),
        links,
        starts,
        endings,
        ends);
  }

  @Nullable String start() {
    return starts.isEmpty() ? null : starts.get(starts.size() - 1).state();
  }

  /** Its starts, as those of a machine that begins with it by no transition. */
  List<Door> untimedStarts() {
    return starts.stream().map(door -> new Door(door.state, door.condition, true, null)).toList();
  }

  /** Notes that its transitions from Start and to End give only their conditions. */
  void noteDoors(Ledger ledger, String why) {
    Stream.concat(starts.stream(), endings.stream())
        .map(Door::timing)
        .filter(Objects::nonNull)
        .forEach(
            timing ->
                ledger.nearly(
                    timing.id(), why + ", so its own fade is neither shown nor written."));
  }

  /** What it plays at first. */
  Plays plays() {
    return states.stream()
        .filter(state -> state.id().equals(start()))
        .map(State::plays)
        .findFirst()
        .orElse(Plays.NOTHING);
  }
}
