package dev.segue.runtime.feature.feet;

import dev.segue.model.FadeCurve;
import dev.segue.model.StepsDefinition;
import dev.segue.runtime.snapshot.Carried;
import dev.segue.runtime.snapshot.Carrier;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One foot's difference from where the clips put it. While the foot is low, the difference takes up
 * whatever would slide it. While it is high, the difference dies away, or makes for the next
 * {@linkplain Landings landing}. A step only lifts the foot, and the rest follows.
 */
final class FootLock implements Carried {
  /**
   * Shares of the leg's length. Below the first a foot is held, and above the second it is free.
   */
  private static final float HELD = 0.016f;

  private static final float FREE = 0.026f;
  private static final double SECONDS_TO_CATCH_UP = 0.15;

  /** In legs a second squared. */
  private static final double HARDEST_PULL = 30;

  /** In legs a second. */
  private static final float LANDING_SPEED = 0.7f;

  private static final double SECONDS_TO_LAND = 0.08;
  private static final float SURE_SWING = 0.8f;
  private static final float USUAL_STEP = 0.25f;
  private static final float NEGLIGIBLE = 1e-4f;
  static final double NO_STEP = -1;

  /** In the model's space: y is the lift. */
  final Vector3f offset = new Vector3f();

  float yaw;

  /** How far through a step it is, from 0 to 1. */
  double step = NO_STEP;

  /** 1 while it is held, and 0 while it is free. */
  float grip;

  /** How fast the clips would slide it, in model units a second. */
  float slip;

  /** How far the hips had to drop for it on the last frame; below 0 with room to spare. */
  float strain;

  /** How far a step would take it. */
  private float offAim;

  private float aloft;
  private double stepSeconds = 1;
  private final Vector3f ankle = new Vector3f();
  private final Vector3f toes = new Vector3f();
  private final Vector3f catchUp = new Vector3f();
  private final transient Vector3f ankleNow = new Vector3f();
  private final transient Vector3f toesNow = new Vector3f();

  /** Where it stood after the last frame. */
  Vector3fc ankle() {
    return ankle;
  }

  boolean isStepping() {
    return step != NO_STEP;
  }

  float distance() {
    return (float) Math.sqrt(offset.x * offset.x + offset.z * offset.z);
  }

  /** Not if it is only where a step would put it, or a swaying clip would have it step for ever. */
  boolean isFartherThan(double limit) {
    return distance() > limit && offAim > limit / 2;
  }

  /** How badly it needs to step, in legs. A radian of twist counts as half a leg. */
  float astray(float leg) {
    return distance() / leg + Math.abs(yaw) / 2;
  }

  /** Forgets the ground, as after a teleport. */
  void release(FootFrame clips, int foot) {
    offset.zero();
    catchUp.zero();
    yaw = 0;
    step = NO_STEP;
    slip = 0;
    aloft = 0;
    offAim = 0;
    strain = 0;
    place(clips, foot, ankle, toes);
  }

  /** Keeps what it knows of the ground true while the body moves over it, and then turns. */
  void carryAlong(Vector3fc travel, float turn) {
    ankle.sub(travel);
    toes.sub(travel);
    if (turn != 0) {
      ankle.rotateY(-turn);
      toes.rotateY(-turn);
      yaw = (float) Math.IEEEremainder(yaw - turn * grip, 2 * Math.PI);
    }
  }

  /**
   * {@code hold} is 0 where the feet are let go, and {@code swing} is from {@link Footing#swing}.
   */
  void follow(
      FootFrame clips,
      int foot,
      float hold,
      Vector3fc swing,
      boolean mayLinger,
      float leg,
      StepsDefinition steps,
      double seconds) {
    float height = clips.height(foot);
    double before = step;
    step =
        isStepping() && step + seconds / stepSeconds < 1 ? step + seconds / stepSeconds : NO_STEP;
    float arc =
        isStepping()
            ? (float) (steps.height() * leg * Math.pow(StrictMath.sin(Math.PI * step), 2))
            : 0;
    // A fade brings a swinging foot down while it is still on its way, so it is kept up until it
    // has slowed.
    boolean underWay = mayLinger && grip < 0.5 && slip > LANDING_SPEED * leg;
    aloft = underWay ? 1 : (float) Math.max(0, aloft - seconds / SECONDS_TO_LAND);
    float clear =
        FREE
            * leg
            * (float)
                Math.max(FadeCurve.EaseInOut.apply(aloft), Math.min(1, swing.y() / SURE_SWING));
    float above = Math.max(0, height);
    // The greatest of the three, rounded off so that passing from one to another is no jolt.
    float lifted =
        arc + clear == 0
            ? above
            : (float)
                StrictMath.cbrt(above * above * above + arc * arc * arc + clear * clear * clear);
    offset.y = hold * (lifted - height);
    float gripBefore = grip;
    grip = hold * gripAt(height + offset.y, 0, leg);
    offset.sub(hold * swing.x(), 0, hold * swing.z());
    if (isStepping()) {
      float kept = (float) (leftAt(before) > 0 ? leftAt(step) / leftAt(before) : 0);
      offset.mul(kept, 1, kept);
      yaw *= kept;
    } else {
      spring(leg, seconds);
    }
    offAim = distance();
    offset.add(hold * swing.x(), 0, hold * swing.z());

    // A foot that rolls has one still point, so the one that moved less counts.
    place(clips, foot, ankleNow, toesNow);
    ankleNow.sub(ankle).y = 0;
    toesNow.sub(toes).y = 0;
    Vector3f slide = ankleNow.lengthSquared() < toesNow.lengthSquared() ? ankleNow : toesNow;
    slip = seconds > 0 ? (float) (slide.length() / seconds) : slip;
    // What a foot moves while it is still coming down is no slide.
    offset.fma(-Math.min(gripBefore, grip), slide);
    if (grip == 0 && distance() < NEGLIGIBLE * leg) {
      offset.set(0, offset.y, 0);
    }
  }

  /** How firmly a foot at this height is held, when the clips mean it to swing this much. */
  static float gripAt(float height, float swing, float leg) {
    float lift = Math.max(height / leg, FREE * swing / SURE_SWING);
    return 1
        - (float)
            FadeCurve.EaseInOut.apply(Math.max(0, Math.min(1, (lift - HELD) / (FREE - HELD))));
  }

  /** A foot that the leg draws in leaves the floor, and is not dragged over it. */
  void drawIn(float x, float z, float height, float leg) {
    offset.add(x, 0, z);
    if (grip > 0) {
      offset.y = Math.max(offset.y, HELD * leg - height);
      aloft = 1;
    }
  }

  /** A longer step takes longer. */
  void beginStep(StepsDefinition steps, float leg) {
    step = 0;
    stepSeconds =
        steps.time() * Math.max(0.9, Math.min(1.3, Math.sqrt(distance() / (USUAL_STEP * leg))));
    catchUp.zero();
  }

  /** Notes where it ends the frame. */
  void settle(FootFrame clips, int foot) {
    place(clips, foot, ankle, toes);
  }

  @Override
  public void carry(Carrier carrier) {
    carrier.carry("offset", offset);
    carrier.carry("ankle", ankle);
    carrier.carry("toes", toes);
    carrier.carry("catchUp", catchUp);
    yaw = carrier.carry("yaw", yaw);
    step = carrier.carry("step", step);
    stepSeconds = carrier.carry("stepSeconds", stepSeconds);
    grip = carrier.carry("grip", grip);
    slip = carrier.carry("slip", slip);
    strain = carrier.carry("strain", strain);
    offAim = carrier.carry("offAim", offAim);
    aloft = carrier.carry("aloft", aloft);
  }

  /**
   * The share of a step's way that is left. It is gone in the middle of the time, while the foot is
   * high.
   */
  private static double leftAt(double step) {
    return 1 - FadeCurve.EaseInOut.apply(Math.max(0, Math.min(1, (step - 0.16) / 0.66)));
  }

  /** Critically damped, and solved exactly so that any length of frame is stable. */
  private void spring(float leg, double seconds) {
    double pull =
        Math.min(4.75 / SECONDS_TO_CATCH_UP, Math.sqrt(HARDEST_PULL * leg / distance()))
            * (1 - grip);
    float decay = (float) StrictMath.exp(-pull * seconds);
    catchUp.mul(1 - grip);
    float x = (float) ((catchUp.x + pull * offset.x) * seconds);
    float z = (float) ((catchUp.z + pull * offset.z) * seconds);
    catchUp.sub((float) pull * x, 0, (float) pull * z).mul(decay);
    offset.add(x, 0, z).mul(decay, 1, decay);
    yaw *= (float) Math.sqrt(decay);
  }

  private void place(FootFrame clips, int foot, Vector3f ankleOut, Vector3f toesOut) {
    ankleOut.set(clips.ankle(foot)).add(offset);
    toesOut.set(clips.toes(foot)).sub(clips.ankle(foot));
    (yaw == 0 ? toesOut : toesOut.rotateY(yaw)).add(ankleOut);
  }
}
