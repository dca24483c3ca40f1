package dev.segue.runtime.controller;

import dev.segue.model.ClipMarker;
import dev.segue.model.ClipSettings;
import dev.segue.runtime.snapshot.Carrier;
import java.util.function.IntFunction;

/** One playing copy of a state. The mixer reuses these objects. */
public final class StateCopy {
  private static final Motion UNUSED = Motion.of(ClipSpec.of(-1, "", 0, ClipSettings.DEFAULT));
  transient Motion motion = UNUSED;
  int stateId;

  /** Which variant it plays; 0 in any other state. */
  int pick;

  /** The values that it last followed: its place in a blend space, and its {@code speedBy}. */
  double x;

  double y;
  double pace = 1;

  /**
   * A steady motion's progress is worked out from here and the time. Any other's is added up here.
   */
  double offset;

  long elapsed;

  /** The seconds that points out of step have run for. */
  double ownClock;

  double offsetBefore;
  long elapsedBefore;
  double ownClockBefore;
  double rateBefore;
  double startWeight;
  double weight;
  boolean exited;
  boolean frozen;

  /** The part whose steps keep pace with other copies in a fade. */
  int steppingPart;

  /** Those steps, or {@link Gait#NONE}. */
  Gait inStep = Gait.NONE;

  /** Counts the layer's enters, which gives events their order. */
  long enterOrder;

  private final transient double[] shares;
  private transient int lead;
  private transient double rate;

  StateCopy(CompiledLayer layer) {
    shares = new double[layer.mostPoints()];
  }

  public Motion motion() {
    return motion;
  }

  public int stateId() {
    return stateId;
  }

  public double weight() {
    return weight;
  }

  /** Its weight when the running fade started. */
  public double startWeight() {
    return startWeight;
  }

  public double offset() {
    return offset;
  }

  public long elapsedNanos() {
    return elapsed;
  }

  /** Laps a second, on this frame. */
  public double rate() {
    return rate;
  }

  public double progress() {
    return progressAfter(0);
  }

  /**
   * Its progress before the last step: equal to {@link #progress} if it has just started, or is
   * frozen.
   */
  public double progressBefore() {
    return motion.isSteady() ? leadClip().progress(offsetBefore, elapsedBefore) : offsetBefore;
  }

  public double timeInState() {
    return isStill()
        ? 1
        : motion.loop() ? progress() - Math.floor(progress()) : Math.min(progress(), 1);
  }

  /** Whether its state has exited, so that it fades out without events. */
  public boolean hasExited() {
    return exited;
  }

  /** Whether a miss stopped it. */
  public boolean isFrozen() {
    return frozen;
  }

  /** One part's share of the state. */
  public double share(int part) {
    return motion.space() != null ? shares[part] : part == pick ? 1 : 0;
  }

  /** The part with the largest share. */
  public int lead() {
    return lead;
  }

  public ClipSpec leadClip() {
    return motion.parts().get(lead).clip();
  }

  /** Laps of one part's clip, counted from its start. */
  public double progressOf(int part) {
    return progressOf(part, progress(), 0);
  }

  public double progressBeforeOf(int part) {
    return partAt(part, progressBefore(), ownClockBefore);
  }

  /** The same some time from now, when the state will have come to {@code progress}. */
  public double progressOf(int part, double progress, long nanos) {
    return partAt(part, progress, ownClock + pace * Nanos.toSeconds(nanos));
  }

  /** How many laps of one part's clip this time holds, at this frame's pace. */
  public double lapsOf(int part, long nanos) {
    Motion.Part of = motion.parts().get(part);
    return of.inStep() ? from(0, nanos) : pace * of.clip().progress(0, nanos);
  }

  /** Where on its own timeline to sample one part's clip. */
  public double secondsOf(int part) {
    ClipSpec clip = motion.parts().get(part).clip();
    return clip.seconds(clip.timeInState(progressOf(part)));
  }

  /** Whether its leading clip is inside a marker of this name that has a duration. */
  public boolean isInWindow(String name) {
    ClipSpec clip = leadClip();
    for (int i = 0; i < clip.markers().size(); i++) {
      ClipMarker marker = clip.markers().get(i);
      if (marker.name().equalsIgnoreCase(name)) {
        double into =
            secondsOf(lead)
                - marker.time()
                + Math.copySign(Nanos.toSeconds(Nanos.SLACK), clip.speed());
        into += into < 0 && clip.cycles() ? clip.length() : 0;
        if (into >= 0 && into < marker.duration()) {
          return true;
        }
      }
    }
    return false;
  }

  /** Its progress if it plays on for this long. */
  double progressAfter(long nanos) {
    return motion.isSteady() ? from(offset, Nanos.plus(elapsed, nanos)) : from(offset, nanos);
  }

  double from(double progress, long nanos) {
    return motion.isSteady()
        ? leadClip().progress(progress, nanos)
        : progress + rate * Nanos.toSeconds(nanos);
  }

  boolean isStill() {
    return motion.space() != null ? motion.isStill() : leadClip().isStill();
  }

  void start(Motion newMotion, int newStateId, int newPick, GraphValues values) {
    motion = newMotion;
    stateId = newStateId;
    pick = newPick;
    inStep = Gait.NONE;
    steppingPart = 0;
    elapsed = 0;
    elapsedBefore = 0;
    ownClock = 0;
    ownClockBefore = 0;
    startWeight = 0;
    weight = 0;
    exited = false;
    frozen = false;
    read(values);
    derive();
    rateBefore = rate;
  }

  void startAt(double progress) {
    offset = progress;
    offsetBefore = progress;
  }

  void follow(GraphValues values) {
    rateBefore = rate;
    if (!frozen && !motion.isSteady() && read(values)) {
      derive();
    }
  }

  /** Returns whether any of its values has changed. */
  private boolean read(GraphValues values) {
    double xBefore = x;
    double yBefore = y;
    double paceBefore = pace;
    x = values.get(motion.valueOn(0), 0);
    y = values.get(motion.valueOn(1), 0);
    pace = Math.max(0, values.get(motion.speedBy(), 1));
    return x != xBefore || y != yBefore || pace != paceBefore;
  }

  /** Works out what follows from the pick and the values. */
  void derive() {
    BlendSpace space = motion.space();
    lead = pick;
    if (space == null) {
      rate = leadClip().lap() > 0 ? pace / leadClip().lap() : 0;
      return;
    }
    space.shares(x, y, shares);
    for (int part = 1; part < motion.parts().size(); part++) {
      lead = shares[part] > shares[lead] ? part : lead;
    }
    rate = pace * motion.rateAt(shares);
  }

  void advance(long step) {
    offsetBefore = offset;
    elapsedBefore = elapsed;
    ownClockBefore = ownClock;
    if (!frozen) {
      elapsed = Nanos.plus(elapsed, step);
      if (!motion.isSteady()) {
        offset = from(offset, step);
        ownClock += pace * Nanos.toSeconds(step);
      }
    }
  }

  /** A step at another pace than its own. */
  void advanceTo(double progress, long step) {
    advance(step);
    offset += progress - progress();
  }

  boolean isInStep() {
    return inStep.stridesPerLap() > 0;
  }

  double stridesPerSecond() {
    return inStep.stridesPerLap() * rate;
  }

  double strides() {
    return inStep.stridesAt(progressOf(steppingPart));
  }

  double progressAt(double strides) {
    return inStep.progressAt(strides) - motion.parts().get(steppingPart).offset();
  }

  /** Whether a change with this exit time may go through on this frame. */
  boolean hasReached(double exitTime) {
    if (motion.space() != null ? motion.isStill() : leadClip().lap() == 0) {
      return true;
    }
    double now = progressAfter(Nanos.SLACK);
    if (!motion.loop()) {
      return now >= exitTime;
    }
    double before =
        motion.isSteady()
            ? from(offsetBefore, elapsedBefore + Nanos.SLACK)
            : offsetBefore + rateBefore * Nanos.toSeconds(Nanos.SLACK);
    return Math.floor(now - exitTime) > Math.floor(before - exitTime);
  }

  /** The time until an exit time that {@link #hasReached} refuses, at this frame's pace. */
  long nanosUntil(double exitTime) {
    double laps = motion.loop() ? Math.floor(progressAfter(Nanos.SLACK) - exitTime) + 1 : 0;
    return rate > 0 ? Nanos.of((laps + exitTime - progress()) / rate) : Long.MAX_VALUE;
  }

  void carry(Carrier carrier, CompiledLayer layer, IntFunction<Gait> gaits) {
    stateId = carrier.carry("state", stateId);
    motion = layer.states().get(stateId);
    pick = carrier.carry("pick", pick);
    x = carrier.carry("x", x);
    y = carrier.carry("y", y);
    pace = carrier.carry("pace", pace);
    offset = carrier.carry("offset", offset);
    elapsed = carrier.carry("elapsed", elapsed);
    ownClock = carrier.carry("ownClock", ownClock);
    offsetBefore = carrier.carry("offsetBefore", offsetBefore);
    elapsedBefore = carrier.carry("elapsedBefore", elapsedBefore);
    ownClockBefore = carrier.carry("ownClockBefore", ownClockBefore);
    rateBefore = carrier.carry("rateBefore", rateBefore);
    steppingPart = carrier.carry("steppingPart", steppingPart);

    inStep =
        carrier.carry("inStep", isInStep())
            ? gaits.apply(motion.parts().get(steppingPart).clip().index())
            : Gait.NONE;
    startWeight = carrier.carry("startWeight", startWeight);
    weight = carrier.carry("weight", weight);
    exited = carrier.carry("exited", exited);
    frozen = carrier.carry("frozen", frozen);
    enterOrder = carrier.carry("enterOrder", enterOrder);

    if (carrier.isLoading()) {
      derive();
    }
  }

  private double partAt(int part, double progress, double seconds) {
    Motion.Part of = motion.parts().get(part);
    double lap = of.clip().lap();
    return of.offset() + (of.inStep() ? progress : lap > 0 ? seconds / lap : 0);
  }
}
