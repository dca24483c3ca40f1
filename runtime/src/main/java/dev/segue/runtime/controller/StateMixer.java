package dev.segue.runtime.controller;

import dev.segue.model.FadeCurve;
import dev.segue.model.SyncMode;
import dev.segue.runtime.snapshot.Carrier;
import dev.segue.runtime.state.EventType;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A layer's playing states, oldest first, and the fade between them. The target, if there is one,
 * is the newest.
 */
public final class StateMixer {
  public static final int MAX_COPIES = 8;

  private static final List<FadeCurve> CURVES = List.of(FadeCurve.values());

  private final CompiledLayer layer;
  private final IntFunction<Gait> gaits;
  private final EventBuffer events;
  private final GraphValues values;
  final VariantPicker picker;
  private final StateCopy[] copies = new StateCopy[MAX_COPIES];
  private transient @Nullable MixerObserver observer;

  /** The next copy to enter, made ready before the layer has room for it. */
  private transient StateCopy spare;

  private int count;
  private boolean hasTarget;
  private boolean enteredNow;
  private long inertia;
  private long enters;
  private boolean fading;
  private long fadeLength;
  private long fadeElapsed;
  private FadeCurve curve = FadeCurve.Linear;

  StateMixer(CompiledLayer layer, IntFunction<Gait> gaits, EventBuffer events, GraphValues values) {
    this.values = values;
    picker = new VariantPicker(layer.states());
    spare = new StateCopy(layer);
    this.gaits = gaits;
    this.layer = layer;
    this.events = events;
    Arrays.setAll(copies, i -> new StateCopy(layer));
  }

  public int count() {
    return count;
  }

  public StateCopy copy(int index) {
    return copies[index];
  }

  /** The copy that is fading in or playing alone; null after a miss. */
  public @Nullable StateCopy target() {
    return hasTarget ? copies[count - 1] : null;
  }

  /** Whether the target entered on the last frame. */
  public boolean hasJustEntered() {
    return enteredNow;
  }

  /** The length of an inertial blend that began on the last frame, or 0. */
  public long inertiaNanos() {
    return inertia;
  }

  public boolean isFading() {
    return fading;
  }

  public long fadeLengthNanos() {
    return fadeLength;
  }

  public long fadeElapsedNanos() {
    return fadeElapsed;
  }

  public FadeCurve fadeCurve() {
    return curve;
  }

  /** Where one of the copies will be after a step, if nothing else changes. */
  public double progressAfter(StateCopy copy, long step) {
    long paced = fading && copy.isInStep() ? Math.min(step, fadeLength - fadeElapsed) : 0;
    if (paced <= 0) {
      return copy.progressAfter(step);
    }
    return copy.from(copy.progressAt(copy.strides() + sharedStrides(paced)), step - paced);
  }

  /** What one of the copies will weigh after a step, if nothing else changes. */
  public double weightAfter(StateCopy copy, long step) {
    boolean goesOn = Nanos.remains(fadeLength - fadeElapsed - step);
    return fading ? weightAt(copy, goesOn ? arrivalAfter((double) step) : 1) : copy.weight;
  }

  /** How far the running fade will have arrived after some nanoseconds. */
  public double arrivalAfter(double nanos) {
    return Fade.arrival(curve, (double) fadeElapsed + nanos, (double) fadeLength);
  }

  /** A copy's weight when the running fade has arrived so far. */
  public double weightAt(StateCopy copy, double arrival) {
    return Fade.weight(copy.startWeight, copy == target(), arrival);
  }

  void follow() {
    for (int i = 0; i < count; i++) {
      copies[i].follow(values);
    }
  }

  void observe(@Nullable MixerObserver newObserver) {
    observer = newObserver;
  }

  void advance(long step) {
    enteredNow = false;
    inertia = 0;
    for (int i = 0; i < count; i++) {
      StateCopy copy = copies[i];
      if (copy.isInStep()) {
        copy.advanceTo(progressAfter(copy, step), step);
      } else {
        copy.advance(step);
      }
    }
    if (observer != null) {
      observer.advanced(layer.id(), this, step);
    }
    if (fading) {
      fadeElapsed = Nanos.plus(fadeElapsed, step);
      weigh();
    }
  }

  /** With {@code takesOwnFade}, the timing is given the incoming clip's {@code fadeDuration}. */
  void enter(int stateId, Timing timing, boolean takesOwnFade) {
    Motion motion = layer.states().get(stateId);
    StateCopy outgoing = target();
    int playing = indexOfPlaying(stateId);
    boolean playsOn = playing >= 0 && motion.loop();
    if (!playsOn) {
      spare.start(motion, stateId, picker.next(stateId), values);
    }
    StateCopy incoming = playsOn ? copies[playing] : spare;
    double offset = align(outgoing, incoming, timing);
    if (playing >= 0) {
      exit(copies[playing]);
    }
    if (playsOn) {
      moveToEnd(playing);
      incoming.exited = false;
    } else {
      if (count == MAX_COPIES) {
        dropLightest();
      }
      incoming.startAt(offset);
      spare = copies[count];
      copies[count++] = incoming;
    }
    incoming.enterOrder = enters++;
    hasTarget = true;
    enteredNow = true;
    if (takesOwnFade) {
      timing.applyFade(motion.fadeDuration(incoming.pick));
    }
    startFade(timing);
  }

  /** Puts the two in step if the timing asks for it, and returns where a new copy starts. */
  private double align(@Nullable StateCopy outgoing, StateCopy incoming, Timing timing) {
    if (outgoing != null && timing.sync() == SyncMode.Steps && walks(outgoing) && walks(incoming)) {
      keepStep(outgoing, outgoing.lead());
      keepStep(incoming, incoming.lead());
      double strides = outgoing.strides();
      double progress = incoming.progressAt(strides - Math.floor(strides));
      return progress - Math.floor(progress);
    }
    incoming.inStep = Gait.NONE;
    return outgoing != null
            && timing.sync() == SyncMode.Phase
            && cycles(outgoing)
            && cycles(incoming)
        ? outgoing.timeInState()
        : timing.offset();
  }

  /** A miss on layer 0: every state exits, and the pose stays as it is. */
  void freeze() {
    hasTarget = false;
    fading = false;
    for (int i = 0; i < count; i++) {
      exit(copies[i]);
      copies[i].frozen = true;
      copies[i].inStep = Gait.NONE;
    }
  }

  /** A miss on a higher layer. */
  void fadeOut(Timing timing) {
    if (hasTarget) {
      hasTarget = false;
      startFade(timing);
    }
  }

  /** Exits were reported as they happened; this adds the enter and the updates. */
  void report() {
    if (!events.isOn()) {
      return;
    }
    if (enteredNow) {
      events.add(EventType.StateEnter, layer.id(), copies[count - 1]);
    }
    for (int i = 0; events.withUpdates && i < (enteredNow ? count - 1 : count); i++) {
      if (!copies[i].exited) {
        events.add(EventType.StateUpdate, layer.id(), copies[i]);
      }
    }
  }

  void carry(Carrier carrier) {
    picker.carry(carrier);
    count = carrier.carry("count", count);
    hasTarget = carrier.carry("hasTarget", hasTarget);
    enteredNow = carrier.carry("enteredNow", enteredNow);
    inertia = carrier.carry("inertia", inertia);
    enters = carrier.carry("enters", enters);
    fading = carrier.carry("fading", fading);
    fadeLength = carrier.carry("fadeLength", fadeLength);
    fadeElapsed = carrier.carry("fadeElapsed", fadeElapsed);
    curve = carrier.carry("curve", curve, CURVES);
    for (int i = 0; i < count; i++) {
      copies[i].carry(carrier, layer, gaits);
    }
  }

  /** Has a copy keep pace by the steps of one part, if that has any. */
  void keepStep(StateCopy copy, int part) {
    copy.steppingPart = part;
    copy.inStep = gaitOf(copy, part);
  }

  /** Takes saved copies, oldest first, and the fade that was running. */
  void restore(
      List<StateCopy> saved, boolean lastIsTarget, ControllerSnapshot.@Nullable RunningFade fade) {
    count = saved.size();
    for (enters = 0; enters < count; enters++) {
      copies[(int) enters] = saved.get((int) enters);
      copies[(int) enters].enterOrder = enters;
    }
    hasTarget = lastIsTarget;
    enteredNow = false;
    fading = fade != null;
    if (fade != null) {
      fadeLength = Nanos.of(fade.length());
      fadeElapsed = Nanos.of(fade.elapsed());
      curve = fade.curve();
    }
  }

  private boolean walks(StateCopy copy) {
    return gaitOf(copy, copy.lead()).stridesPerLap() > 0;
  }

  private Gait gaitOf(StateCopy copy, int index) {
    Motion.Part part = copy.motion.parts().get(index);
    return part.inStep() && part.clip().cycles() && part.clip().speed() > 0
        ? gaits.apply(part.clip().index())
        : Gait.NONE;
  }

  private static boolean cycles(StateCopy copy) {
    return copy.motion.loop() && !copy.isStill();
  }

  /**
   * Clips in step share one pace: the mean of their own, by their weights in the middle of the
   * time.
   */
  private double sharedStrides(long nanos) {
    double arrived = arrivalAfter(nanos / 2.0);
    double pace = 0;
    double total = 0;
    for (int i = 0; i < count; i++) {
      if (copies[i].isInStep()) {
        double weight = weightAt(copies[i], arrived);
        pace += weight * copies[i].stridesPerSecond();
        total += weight;
      }
    }
    return total > 0 ? pace / total * Nanos.toSeconds(nanos) : 0;
  }

  private void startFade(Timing timing) {
    for (int i = 0; i < count; i++) {
      copies[i].startWeight = copies[i].weight;
    }
    fading = true;
    fadeLength = timing.weightFadeNanos();
    inertia = timing.crossfadeNanos() - fadeLength;
    fadeElapsed = 0;
    curve = timing.curve();
    weigh();
  }

  private void weigh() {
    if (!Nanos.remains(fadeLength - fadeElapsed)) {
      finishFade();
      return;
    }
    double arrived = arrivalAfter(0);
    for (int i = 0; i < count; i++) {
      copies[i].weight = weightAt(copies[i], arrived);
    }
  }

  private void finishFade() {
    fading = false;
    int leaving = hasTarget ? count - 1 : count;
    for (int i = 0; i < leaving; i++) {
      exit(copies[i]);
    }
    if (hasTarget) {
      StateCopy target = copies[leaving];
      copies[leaving] = copies[0];
      copies[0] = target;
      target.weight = 1;
      target.inStep = Gait.NONE;
    }
    count -= leaving;
  }

  private void dropLightest() {
    int lightest = 0;
    double sum = 0;
    for (int i = 0; i < count; i++) {
      sum += copies[i].weight;
      if (copies[i].weight < copies[lightest].weight) {
        lightest = i;
      }
    }
    double rest = sum - copies[lightest].weight;
    exit(copies[lightest]);
    moveToEnd(lightest);
    count--;
    for (int i = 0; i < count && rest > 0; i++) {
      copies[i].weight *= sum / rest;
    }
  }

  private int indexOfPlaying(int stateId) {
    for (int i = 0; i < count; i++) {
      if (copies[i].stateId == stateId && !copies[i].exited) {
        return i;
      }
    }
    return -1;
  }

  private void moveToEnd(int index) {
    StateCopy moved = copies[index];
    System.arraycopy(copies, index + 1, copies, index, count - index - 1);
    copies[count - 1] = moved;
  }

  private void exit(StateCopy copy) {
    if (!copy.exited && events.isOn()) {
      events.add(EventType.StateExit, layer.id(), copy);
    }
    copy.exited = true;
  }
}
