package dev.segue.tools.replay;

import dev.segue.runtime.controller.CompiledClock;
import dev.segue.runtime.controller.DimensionClock;
import dev.segue.runtime.controller.LayerController;
import dev.segue.runtime.controller.Moves;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Watches the presses of a run, frame by frame. */
final class PressRecorder {
  private final StateMachine machine;
  private final List<Press> presses = new ArrayList<>();

  /** For each input, the place in the list of the press that waits, or -1. */
  private final int[] open;

  private final double frameSeconds;

  PressRecorder(StateMachine machine, double rate) {
    this.machine = machine;
    frameSeconds = 1 / rate;
    open = new int[machine.compiled().inputs().size()];
    Arrays.fill(open, -1);
  }

  /** In the order of pressing. */
  List<Press> presses() {
    return Collections.unmodifiableList(presses);
  }

  void record(int frame, List<String> pressed) {
    Moves moves = machine.moves();
    for (int input = 0; moves != null && input < open.length; input++) {
      if (!pressed.isEmpty() && pressed.contains(nameOf(input))) {
        end(input, frame, Press.Fate.REPLACED, "");
        open[input] = presses.size();
        presses.add(new Press(nameOf(input), frame, frame, Press.Fate.STILL_WAITING, "", "", 0));
      }
      if (open[input] >= 0) {
        follow(moves, input, frame);
      }
    }
  }

  private String nameOf(int input) {
    return machine.compiled().inputs().get(input).name();
  }

  private void follow(Moves moves, int input, int frame) {
    List<DimensionClock> clocks =
        moves.clocks().stream()
            .filter(
                clock ->
                    clock.compiled().arrows().stream().anyMatch(arrow -> arrow.input() == input))
            .toList();
    if (moves.presses().wasUsed(input)) {
      end(
          input,
          frame,
          Press.Fate.USED,
          clocks.stream()
              .filter(clock -> clock.move() != TagSchema.NONE)
              .map(
                  clock ->
                      machine.asked().schema().tags(clock.compiled().dimension()).get(clock.move()))
              .findFirst()
              .orElse(""));
    } else if (!moves.presses().isWaiting(input)) {
      end(
          input,
          frame,
          clocks.stream().anyMatch(DimensionClock::isCancelled)
              ? Press.Fate.CANCELLED
              : Press.Fate.DROPPED,
          "");
    } else {
      clocks.forEach(clock -> noteMiss(clock, input, frame));
    }
  }

  /** Lateness counts from the press, and earliness from the last frame on which it waits. */
  private void noteMiss(DimensionClock clock, int input, int frame) {
    LayerController owner = clock.owner();
    StateCopy playing = owner == null ? null : owner.mixer().target();
    Press press = presses.get(open[input]);
    if (owner == null || playing == null || playing.rate() == 0 || press.lateBy() > 0) {
      return;
    }
    for (CompiledClock.Arrow arrow : clock.compiled().arrows()) {
      for (ClipWindow window : ClipWindow.of(playing.leadClip())) {
        if (arrow.input() == input
            && window.name().equalsIgnoreCase(arrow.window())
            && arrow
                .rule()
                .fits(owner.accepted().get(clock.compiled().dimension()), machine.asked())) {
          double now = playing.timeInState() + playing.rate() * Nanos.toSeconds(Nanos.SLACK);
          double frames =
              (now - (now < window.start() ? window.start() : window.end()))
                  / playing.rate()
                  / frameSeconds;
          presses.set(
              open[input],
              new Press(
                  press.input(),
                  press.frame(),
                  frame,
                  press.fate(),
                  "",
                  window.name(),
                  (int) Math.floor(frames) + (frames < 0 ? 0 : 1)));
          return;
        }
      }
    }
  }

  private void end(int input, int frame, Press.Fate fate, String move) {
    if (open[input] >= 0) {
      Press press = presses.get(open[input]);
      presses.set(
          open[input],
          new Press(
              press.input(), press.frame(), frame, fate, move, press.window(), press.lateBy()));
    }
    open[input] = -1;
  }
}
