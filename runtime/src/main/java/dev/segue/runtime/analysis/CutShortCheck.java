package dev.segue.runtime.analysis;

import dev.segue.model.Trigger;
import dev.segue.model.asset.TagRef;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.CompiledEntry;
import dev.segue.runtime.controller.CompiledLayer;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.Timing;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.List;
import java.util.Optional;

/**
 * A game sets an event's tag for a moment, so a one-shot clip behind it finishes only if a hold or
 * an exit time waits for it.
 */
final class CutShortCheck {
  /** A fade that ends in a clip's last tenth is taken as meant. */
  static final double ENOUGH = 0.9;

  /** The most of the clip that plays, and the way that shows it. */
  record Best(double share, Example example) {}

  private CutShortCheck() {}

  /** Empty if the state is not a one-shot, or can also be entered by a change that is no event. */
  static Optional<Best> of(
      int state, CompiledLayer layer, CompiledController controller, List<CompiledEntry> winners) {
    ClipSpec clip = layer.states().get(state);
    if (clip.loop() || clip.isStill() || clip.speed() == 0) {
      return Optional.empty();
    }
    Best best = null;
    for (CompiledEntry entry :
        winners.stream().filter(winner -> winner.stateId() == state).toList()) {
      StateTagSet asked = TagSets.of(controller.schema(), entry.tags());
      if (entry.tags().isEmpty()) {
        return Optional.empty();
      }
      // The first dimension that an entry names is its event; later ones are the context.
      TagRef event = entry.tags().get(0);
      Timing in =
          new TagChange(event.dimension(), TagSchema.NONE, event.tag()).timing(controller, asked);
      StateTagSet rest = TagSets.with(asked, event.dimension(), TagSchema.NONE);
      int after = layer.stateOf(layer.resolver().resolveBestMatch(rest));
      if (in.trigger() != Trigger.OnEvent || after == state) {
        return Optional.empty();
      }
      Timing out =
          new TagChange(event.dimension(), event.tag(), TagSchema.NONE).timing(controller, rest);
      double sharePerNano = Nanos.toSeconds(1) * Math.abs(clip.speed()) / clip.length();
      double leaves =
          out.isUrgent()
              ? in.offset()
              : Math.max(in.offset() + in.minHoldNanos() * sharePerNano, out.exitTime());
      double share = leaves + ResponseTimes.fadeNanos(out, layer, state, after) * sharePerNano;
      if (best == null || share > best.share()) {
        best = new Best(share, Example.rush(rest, asked, rest));
      }
    }
    return Optional.ofNullable(best);
  }
}
