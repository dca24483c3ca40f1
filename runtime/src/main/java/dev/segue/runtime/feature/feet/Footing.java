package dev.segue.runtime.feature.feet;

import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.StateCopy;
import dev.segue.runtime.controller.StateMachine;
import dev.segue.runtime.controller.StateMixer;
import dev.segue.runtime.feature.ik.JointEdits;
import dev.segue.runtime.feature.ik.TwoBoneSolver;
import dev.segue.runtime.feature.movement.RootMotion;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.Pool;
import dev.segue.runtime.pose.Skeleton;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** An archetype's feet, and what they say about each clip. Safe to use from many threads. */
public final class Footing {
  /** Buffers that its characters share. */
  record Work(TwoBoneSolver solver, JointEdits edits, Quaternionf turn) {}

  final Pool<Work> work;
  private final List<Clip> clips;
  private final AtomicReferenceArray<@Nullable ClipSteps> steps;
  private final AtomicReferenceArray<@Nullable Swings> swings;
  private final Feet feet;
  private final RootMotion rootMotion;

  /**
   * The clips are in place. {@code stance} is the one that the character stands in, if that is
   * known.
   */
  public Footing(
      Skeleton skeleton, List<Clip> clips, RootMotion rootMotion, @Nullable Clip stance) {
    this.rootMotion = rootMotion;
    this.clips = clips;
    steps = new AtomicReferenceArray<>(clips.size());
    swings = new AtomicReferenceArray<>(clips.size());
    feet = new Feet(skeleton, stance);
    work = new Pool<>(() -> new Work(new TwoBoneSolver(), new JointEdits(), new Quaternionf()));
  }

  boolean clipsTravel() {
    return rootMotion.travels();
  }

  public Feet feet() {
    return feet;
  }

  /** Measures a clip now, so that no frame has to. */
  public void prepare(ClipSpec clip, boolean forLocks) {
    stepsOf(clip.index());
    if (forLocks && !clip.isStill()) {
      swingsOf(clip);
    }
  }

  private Swings swingsOf(ClipSpec clip) {
    Swings measured = swings.get(clip.index());
    if (measured == null) {
      measured = Swings.of(clips.get(clip.index()), clip, this);
      swings.set(clip.index(), measured);
    }
    return measured;
  }

  /** Measured on first use. */
  public ClipSteps stepsOf(int clip) {
    ClipSteps measured = steps.get(clip);
    if (measured == null) {
      measured = ClipSteps.of(clips.get(clip));
      steps.set(clip, measured);
    }
    return measured;
  }

  /**
   * Adds the ground that a clip covers between two values of its progress, beyond what its pose
   * shows, times a weight. Where no clip travels, the game is taken to move the character as its
   * feet imply.
   */
  public Vector3f addGround(ClipSpec clip, double from, double to, double weight, Vector3f sum) {
    if (rootMotion.travels()) {
      return rootMotion.addTravel(clip, from, to, weight, sum);
    }
    double laps = clip.loop() ? to - from : Math.min(to, 1) - Math.min(from, 1);
    float seconds = (float) (weight * laps * Math.copySign(clip.length(), clip.speed()));
    ClipSteps measured = stepsOf(clip.index());
    return sum.add(measured.groundX() * seconds, 0, measured.groundZ() * seconds);
  }

  /**
   * The same for all of layer 0 over the coming step. A state that the step removes has still
   * covered ground, and one that it starts has not.
   */
  public Vector3f groundAhead(StateMachine machine, long step, Vector3f out) {
    StateMixer mixer = machine.layer(0).mixer();
    out.zero();
    for (int i = 0; i < mixer.count(); i++) {
      StateCopy copy = mixer.copy(i);
      double progress = mixer.progressAfter(copy, step);
      for (int part = 0; !copy.isFrozen() && part < copy.motion().parts().size(); part++) {
        if (copy.share(part) > 0) {
          addGround(
              copy.motion().parts().get(part).clip(),
              copy.progressOf(part),
              copy.progressOf(part, progress, step),
              mixer.weightAfter(copy, step) * copy.share(part),
              out);
        }
      }
    }
    return out;
  }

  /** What the clips of layer 0 ask of a foot, as {@link Swings#add} has it. */
  Vector3f swing(StateMachine machine, int foot, Vector3f out) {
    StateMixer mixer = machine.layer(0).mixer();
    out.zero();
    for (int i = 0; i < mixer.count(); i++) {
      StateCopy copy = mixer.copy(i);
      for (int part = 0; part < copy.motion().parts().size(); part++) {
        ClipSpec clip = copy.motion().parts().get(part).clip();
        if (copy.share(part) > 0 && !clip.isStill()) {
          swingsOf(clip)
              .add(
                  foot,
                  copy.secondsOf(part) / clip.length(),
                  (float) (copy.weight() * copy.share(part)),
                  out);
        }
      }
    }
    return out;
  }
}
