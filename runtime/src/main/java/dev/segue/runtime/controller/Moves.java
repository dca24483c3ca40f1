package dev.segue.runtime.controller;

import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.state.StateTagSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stage in front of the layers. It turns presses into tags, and times the changes of the
 * dimensions that have one clock.
 */
public final class Moves {
  final PressBuffer presses;
  final DimensionClock[] clocks;

  /** The game's tags, with the moves, and without what is cancelled. */
  final StateTagSet wanted;

  /** What the layers get: the same, but for the changes that wait. */
  final StateTagSet shown;

  private final transient StateTagSet shownBefore;
  private final long clocked;

  /** Whether the last step left {@link #shown} as it was. */
  private transient boolean settled;

  Moves(CompiledController compiled, LayerController[] layers) {
    presses = new PressBuffer(compiled.inputs());
    clocks =
        compiled.clocks().stream()
            .map(
                clock ->
                    new DimensionClock(clock, compiled.policies().get(clock.dimension()), layers))
            .toArray(DimensionClock[]::new);
    clocked = compiled.clockedDimensions();
    wanted = new StateTagSet(compiled.schema());
    shown = new StateTagSet(compiled.schema());
    shownBefore = new StateTagSet(compiled.schema());
  }

  public PressBuffer presses() {
    return presses;
  }

  public List<DimensionClock> clocks() {
    return List.of(clocks);
  }

  /** Returns what the layers got on the last frame, or null if they get the same now. */
  @Nullable StateTagSet step(long nanos, StateTagSet game, List<String> pressed, boolean isFirst) {
    presses.step(nanos, pressed);
    shownBefore.copyFrom(shown);
    for (int dimension = 0; dimension < game.schema().dimensions().size(); dimension++) {
      if ((clocked >>> dimension & 1) == 0) {
        wanted.set(dimension, game.get(dimension));
        shown.set(dimension, game.get(dimension));
      }
    }
    for (DimensionClock clock : clocks) {
      clock.takeReport(game, wanted);
    }
    for (DimensionClock clock : clocks) {
      clock.step(game, wanted, shown, presses, isFirst);
    }
    settled = shown.equals(shownBefore);
    return settled ? null : shownBefore;
  }

  /** Whether a step with the same tags and no press would change nothing, as on most frames. */
  boolean isIdle() {
    for (DimensionClock clock : clocks) {
      if (!clock.isIdle()) {
        return false;
      }
    }
    return settled && presses.isIdle();
  }

  void explainWaits() {
    for (DimensionClock clock : clocks) {
      clock.explainWait();
    }
  }

  void carry(Carrier carrier) {
    settled &= !carrier.isLoading();
    presses.carry(carrier);
    StateMachine.carry(carrier, wanted);
    StateMachine.carry(carrier, shown);
    for (DimensionClock clock : clocks) {
      clock.carry(carrier);
    }
  }
}
