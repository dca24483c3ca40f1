package dev.segue.runtime.body.gait;

import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.pose.Clip;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.pose.Skeleton;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/**
 * When each foot of a clip is planted: near the clip's floor, and moving as that floor does. The
 * floor of a clip made in place moves like a treadmill's belt. Thresholds are shares of the leg's
 * length, so units and size do not matter. Immutable.
 */
public final class FootContacts {
  /** A time on the clip's own timeline, in seconds, for which one of {@link #feet} is planted. */
  public record Contact(int foot, double start, double end) {}

  private static final int SAMPLES_A_SECOND = 120;
  private static final int MOST_SAMPLES = 20_000;
  private static final double ALOFT = 0.2;
  private static final double NEAR_FLOOR = 0.035;
  private static final double DEEPEST_DIP = 0.1;
  private static final double SLIP_IN_LEGS_A_SECOND = 0.4;
  private static final double SLIP_SHARE_OF_BELT = 0.6;
  private static final double SHORTEST_CONTACT = 0.03;
  private static final double SHORTEST_LIFT = 0.1;

  private final List<Foot> feet;
  private final double length;
  private final List<Contact> contacts = new ArrayList<>();
  private final Vector3f belt;
  private final boolean aloft;
  private final Vector3f travel = new Vector3f();

  /** With no feet there are no contacts. */
  public static FootContacts of(Clip clip) {
    return clip.memo()
        .get(FootContacts.class, () -> new FootContacts(clip, Foot.allOf(clip.skeleton())));
  }

  private FootContacts(Clip clip, List<Foot> feet) {
    this.feet = List.copyOf(feet);
    length = clip.length();
    int steps = (int) Math.max(1, Math.min(MOST_SAMPLES, Math.ceil(length * SAMPLES_A_SECOND)));
    List<FootPath> paths = FootPath.sample(clip, feet, steps);
    double leg = legLength(clip.skeleton(), feet);
    double floor = Double.POSITIVE_INFINITY;
    for (FootPath path : paths) {
      for (float height : path.heights()) {
        floor = Math.min(floor, height);
      }
    }
    // A foot that dips through the floor as it rolls does not lower the floor.
    double low = floor + Math.max(0, Math.min(-floor, DEEPEST_DIP * leg)) + NEAR_FLOOR * leg;
    aloft = floor > ALOFT * leg;
    belt = medianVelocity(paths, floor + NEAR_FLOOR * leg);
    if (!feet.isEmpty() && length > 0) {
      int body = feet.get(0).hasLeg() ? feet.get(0).hip() : feet.get(0).ankle();
      travel.set(positionAt(clip, body, length)).sub(positionAt(clip, body, 0)).div((float) length);
      travel.y = 0;
    }
    double slip = SLIP_IN_LEGS_A_SECOND * leg + SLIP_SHARE_OF_BELT * belt.length();
    boolean isUnderWay = travel.distance(belt) > SLIP_IN_LEGS_A_SECOND * leg;
    for (int foot = 0; foot < paths.size(); foot++) {
      FootPath path = paths.get(foot);
      IntPredicate stays = step -> path.velocities()[step].distance(belt) <= slip;
      addContacts(
          foot,
          steps,
          stays.and(step -> path.heights()[step] <= low),
          stays.and(step -> isUnderWay));
    }
  }

  public List<Foot> feet() {
    return feet;
  }

  /** Whether no foot ever comes near the height at which it rests. */
  public boolean staysAloft() {
    return aloft;
  }

  /** Foot by foot, in time order. One that spans a loop's wrap is two. */
  public List<Contact> contacts() {
    return Collections.unmodifiableList(contacts);
  }

  /** Allocates nothing. */
  public boolean isPlanted(int foot, double seconds) {
    for (int i = 0; i < contacts.size(); i++) {
      Contact contact = contacts.get(i);
      if (contact.foot() == foot && seconds >= contact.start() && seconds <= contact.end()) {
        return true;
      }
    }
    return false;
  }

  /** The contacts that begin with a foot coming down, in time order. */
  public List<Contact> footsteps(boolean loops) {
    return contacts.stream()
        .filter(contact -> liftBefore(contact, loops) >= SHORTEST_LIFT)
        .sorted(Comparator.comparingDouble(Contact::start))
        .toList();
  }

  /**
   * How fast the body moves over the ground that its planted feet stand on, in model units a second
   * at speed 1, whether the clip travels or was made in place.
   */
  public Vector3f groundVelocity(Vector3f out) {
    return out.set(travel).sub(belt);
  }

  /** The part of {@link #groundVelocity} that the clip does not travel by itself. */
  public Vector3f missingVelocity(Vector3f out) {
    return out.zero().sub(belt);
  }

  private double liftBefore(Contact contact, boolean loops) {
    double lift = loops ? Double.POSITIVE_INFINITY : contact.start();
    for (Contact other : contacts) {
      if (other.foot() == contact.foot() && (loops || other.start() < contact.start())) {
        lift =
            Math.min(
                lift,
                contact.start() - other.end() + (other.start() < contact.start() ? 0 : length));
      }
    }
    return lift;
  }

  /** A foot that {@code bobs} all the while between two contacts has taken no step. */
  private void addContacts(int foot, int steps, IntPredicate planted, IntPredicate bobs) {
    BitSet down = new BitSet();
    IntStream.rangeClosed(0, steps).filter(planted).forEach(down::set);
    int first = down.nextSetBit(0);
    while (first >= 0) {
      int end = down.nextClearBit(first);
      while (down.nextSetBit(end) >= 0
          && (length * (down.nextSetBit(end) - end) / steps < SHORTEST_LIFT
              || IntStream.range(end, down.nextSetBit(end)).allMatch(bobs))) {
        end = down.nextClearBit(down.nextSetBit(end));
      }
      Contact contact = new Contact(foot, length * first / steps, length * (end - 1) / steps);
      if (contact.end() - contact.start() >= SHORTEST_CONTACT || first == 0 || end > steps) {
        contacts.add(contact);
      }
      first = down.nextSetBit(end);
    }
  }

  /** A median, because a foot that swings low is near the floor too, but for less of the time. */
  private static Vector3f medianVelocity(List<FootPath> paths, double low) {
    List<Vector3f> near = new ArrayList<>();
    for (FootPath path : paths) {
      for (int step = 0; step < path.heights().length; step++) {
        if (path.heights()[step] <= low) {
          near.add(path.velocities()[step]);
        }
      }
    }
    return new Vector3f(
        median(near, velocity -> velocity.x), 0, median(near, velocity -> velocity.z));
  }

  private static float median(List<Vector3f> vectors, ToDoubleFunction<Vector3f> part) {
    double[] sorted = vectors.stream().mapToDouble(part).sorted().toArray();
    return sorted.length == 0 ? 0 : (float) sorted[sorted.length / 2];
  }

  /** From hip to ankle as it stands, for the longest leg. */
  public static double legLength(Skeleton skeleton, List<Foot> feet) {
    ModelPose rest = ModelPose.standing(skeleton);
    double longest = 0;
    for (Foot foot : feet) {
      int top = foot.hasLeg() ? foot.hip() : Humanoid.of(skeleton).joint(HumanBone.Hips);
      Vector3f ankle = rest.position(foot.ankle(), new Vector3f());
      longest = Math.max(longest, ankle.distance(rest.position(top, new Vector3f())));
    }
    return longest;
  }

  private static Vector3f positionAt(Clip clip, int joint, double seconds) {
    Pose pose = clip.skeleton().restPose();
    clip.sample(seconds, pose);
    ModelPose model = new ModelPose(clip.skeleton());
    model.update(pose);
    return model.position(joint, new Vector3f());
  }
}
