package dev.segue.tools.replay;

import dev.segue.runtime.controller.Decision;
import dev.segue.runtime.controller.Decision.Outcome;
import dev.segue.runtime.controller.LayerController;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Watches one layer, frame by frame, and writes its {@link LayerTimeline}. */
final class LayerRecorder {
  private final LayerController layer;
  private final List<Change> changes = new ArrayList<>();
  private final List<Change> followers = new ArrayList<>();
  private final List<Request> requests = new ArrayList<>();
  private final Lane<Mix> mixes = new Lane<>();
  private final Lane<Change> holds = new Lane<>();
  private final Lane<Decision> waits = new Lane<>();
  private final StateTagSet acceptedBefore;

  /** For each dimension, the request that is waiting. */
  private final @Nullable Request[] waiting;

  private @Nullable Motion target;
  private double targetProgress;
  private double targetRate;
  private long targetSeen;
  private long holdEnd;
  private boolean isFollower;

  LayerRecorder(LayerController layer) {
    this.layer = layer;
    acceptedBefore = layer.accepted().copy();
    waiting = new Request[acceptedBefore.schema().dimensions().size()];
    target = targetMotion();
  }

  void record(int frame, long time, StateTagSet asked) {
    if (frame == 0 || !layer.isSteady() || waits.current() != null) {
      recordDecisions(frame, time, asked);
    } else if (target != null && !target.isSteady()) {
      noteTarget(time);
    }
    if (holds.current() != null && layer.holdLeftNanos() == 0) {
      holds.change(frame, null);
    }
  }

  private void recordDecisions(int frame, long time, StateTagSet asked) {
    Decision decision = layer.decision();
    Outcome outcome = decision.outcome();
    Outcome followed = layer.followed().outcome();
    boolean entered = frame == 0 || layer.mixer().hasJustEntered();
    if (entered || outcome == Outcome.MISS || followed == Outcome.MISS) {
      mixes.change(frame, Mix.of(layer.mixer(), time));
    }
    if (outcome != Outcome.STEADY || waits.current() != null) {
      for (int dimension : layer.layer().dimensions()) {
        recordRequest(dimension, frame, asked);
      }
      recordWait(frame, decision);
    }
    long holdLeft = layer.holdLeftNanos();
    // A trace that begins in mid-game can have a hold whose change it never saw.
    if (outcome.accepts() || (frame == 0 && holdLeft > 0)) {
      Change change =
          change(frame, time, decision, followed == Outcome.STEADY ? targetMotion() : target);
      if (outcome.accepts()) {
        changes.add(change);
      }
      if (holdLeft > 0 && (outcome == Outcome.NEW_CLIP || time + holdLeft != holdEnd)) {
        holds.change(frame, change);
        holdEnd = time + holdLeft;
      }
      target = change.incoming();
      acceptedBefore.copyFrom(layer.accepted());
    }
    if (followed != Outcome.STEADY) {
      followers.add(change(frame, time, layer.followed(), targetMotion()));
      target = targetMotion();
    }
    if (entered || (target != null && !target.isSteady())) {
      noteTarget(time);
    }
    isFollower = followed == Outcome.NEW_CLIP || (isFollower && !outcome.accepts());
  }

  LayerTimeline finish(int frameCount) {
    for (int dimension = 0; dimension < waiting.length; dimension++) {
      end(dimension, frameCount, Request.Fate.STILL_WAITING);
    }
    mixes.change(frameCount, null);
    holds.change(frameCount, null);
    waits.change(frameCount, null);
    return new LayerTimeline(
        layer.layer(),
        Collections.unmodifiableList(changes),
        Collections.unmodifiableList(followers),
        Collections.unmodifiableList(requests),
        mixes,
        holds,
        waits);
  }

  private void recordRequest(int dimension, int frame, StateTagSet asked) {
    Decision decision = layer.decision();
    int tag = asked.get(dimension);
    Request open = waiting[dimension];
    if (open != null && open.to() != tag) {
      end(dimension, frame, Request.Fate.WITHDRAWN);
    }
    // A change that its own clock holds back is not part of what the layer accepts.
    boolean accepts = decision.outcome().accepts() && layer.accepted().get(dimension) == tag;
    boolean passed = accepts && dimension == decision.dimension();
    boolean differs =
        accepts ? passed || tag != acceptedBefore.get(dimension) : layer.differs(dimension, asked);
    if (differs
        && waiting[dimension] == null
        && (!accepts || decision.dimension() != TagSchema.NONE)) {
      int from =
          passed
              ? decision.from()
              : accepts ? acceptedBefore.get(dimension) : layer.changesFrom(dimension);
      waiting[dimension] =
          new Request(dimension, from, tag, frame, frame, Request.Fate.STILL_WAITING);
    }
    if (accepts) {
      end(
          dimension,
          frame,
          switch (decision.outcome()) {
            case NEW_CLIP -> Request.Fate.PLAYED;
            case MISS -> Request.Fate.MISSED;
            // What followed by itself may be just what the new tag asks for.
            default -> isFollower ? Request.Fate.PLAYED : Request.Fate.NO_NEW_CLIP;
          });
    }
  }

  private void end(int dimension, int frame, Request.Fate fate) {
    Request open = waiting[dimension];
    if (open != null) {
      requests.add(new Request(dimension, open.from(), open.to(), open.askedFrame(), frame, fate));
      waiting[dimension] = null;
    }
  }

  private void recordWait(int frame, Decision decision) {
    Decision open = waits.current();
    boolean goesOn =
        open != null
            && open.outcome() == decision.outcome()
            && open.dimension() == decision.dimension()
            && open.from() == decision.from()
            && open.to() == decision.to();
    if (!goesOn) {
      waits.change(frame, decision.outcome().waits() ? decision.copy() : null);
    }
  }

  /** Kept here, since a fade of 0 leaves no copy of the outgoing clip to ask. */
  private void noteTarget(long time) {
    StateCopy copy = layer.mixer().target();
    if (copy != null) {
      targetProgress = copy.progress();
      targetRate = copy.rate();
      targetSeen = time;
    }
  }

  private Change change(int frame, long time, Decision decision, @Nullable Motion incoming) {
    double progress = targetProgress + targetRate * Nanos.toSeconds(time - targetSeen);
    StateCopy now = layer.mixer().target();
    return new Change(
        frame,
        decision.copy(),
        target,
        incoming,
        target == null ? 0 : target.typicalClip().timeInState(progress),
        target == null ? 0 : lapAt(targetRate),
        now == null ? 0 : lapAt(now.rate()));
  }

  private static double lapAt(double rate) {
    return rate > 0 ? 1 / rate : 0;
  }

  private @Nullable Motion targetMotion() {
    StateCopy copy = layer.mixer().target();
    return copy == null ? null : copy.motion();
  }
}
