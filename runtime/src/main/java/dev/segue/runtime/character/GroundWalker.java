package dev.segue.runtime.character;

import static dev.segue.runtime.character.CapsuleSweeper.SKIN;

import dev.segue.model.MovementDefinition;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Keeps a capsule on the ground: up and down steps and slopes, and back onto it after a fall. */
final class GroundWalker {
  /** How far past an edge to look for the surface that it belongs to. */
  private static final double INSET = 0.005;

  private static final double SLACK = 3 * SKIN;

  private final CapsuleSweeper sweeper;
  private final double stepHeight;
  private final double steepestGrade;
  private final Vector3d start = new Vector3d();
  private final Vector3d stepped = new Vector3d();
  private final Vector3d fall = new Vector3d();
  private double contactHeight;
  private boolean onEdge;

  GroundWalker(CapsuleSweeper sweeper, MovementDefinition settings) {
    this.sweeper = sweeper;
    stepHeight = settings.stepHeight();
    steepestGrade = Math.tan(Math.toRadians(Math.min(settings.slopeLimit(), 85)));
  }

  /** Moves a grounded capsule, and returns whether it still has ground under it. */
  boolean walk(CharacterRig rig, double dx, double dz) {
    Vector3d feet = rig.position;
    start.set(feet);
    double slopeRise = Math.sqrt(dx * dx + dz * dz) * steepestGrade + SLACK;
    double reach = Math.max(stepHeight + SLACK, slopeRise);
    if (sweeper.slideAlongWalls(feet, dx, dz)) {
      sweeper.moveVertically(stepped.set(start), reach);
      sweeper.slideAlongWalls(stepped, dx, dz);
      boolean further = (stepped.x - feet.x) * dx + (stepped.z - feet.z) * dz > 0;
      if (further && standOn(rig, stepped.y - start.y + reach, slopeRise)) {
        return true;
      }
    }
    stepped.set(feet);
    return standOn(rig, feet.y - start.y + reach, slopeRise);
  }

  /** Lets it drop, sliding off what is steep, and returns whether it came to stand. */
  boolean land(CharacterRig rig, double depth) {
    Vector3d feet = rig.position;
    double before = feet.y;
    // Even a drop of 0 has to feel for the ground.
    fall.set(0, -Math.max(depth, 1e-9), 0);
    for (int slide = 0; slide < CapsuleSweeper.MOST_SLIDES; slide++) {
      if (!sweeper.move(feet, fall)) {
        return false;
      }
      if (isSupported(rig, feet, true)) {
        rig.supportHeight = contactHeight;
        return true;
      }
      fall.fma(-fall.dot(sweeper.normal()), sweeper.normal());
    }
    // Wedged between steep faces, it counts as standing, so that it can jump out.
    rig.supportHeight = feet.y;
    return before - feet.y < depth / 100;
  }

  /**
   * Lowers {@link #stepped} onto ground within a step or a slope of the last, and moves the rig
   * there if there is any.
   */
  private boolean standOn(CharacterRig rig, double depth, double slopeRise) {
    if (!sweeper.moveVertically(stepped, -depth)
        || !isSupported(rig, stepped, stepped.y < start.y - SKIN / 10)) {
      return false;
    }
    boolean withinStep = Math.abs(contactHeight - rig.supportHeight) <= stepHeight + SLACK;
    boolean alongSlope = !onEdge && Math.abs(stepped.y - start.y) <= slopeRise;
    if (withinStep || alongSlope) {
      // Going up and down again must not leave rounding behind.
      rig.position.set(
          stepped.x, Math.abs(stepped.y - start.y) < 1e-9 ? start.y : stepped.y, stepped.z);
      rig.supportHeight = contactHeight;
    }
    return withinStep || alongSlope;
  }

  /**
   * Whether the last hit can be stood on. The round foot meets a stair's edge at a steep angle, so
   * there the tread behind the edge decides.
   */
  private boolean isSupported(CharacterRig rig, Vector3dc feet, boolean descending) {
    Vector3dc normal = sweeper.normal();
    double reach = rig.radius() + SKIN;
    contactHeight = feet.y() + reach * (1 - normal.y());
    onEdge = false;
    double level = Math.sqrt(normal.x() * normal.x() + normal.z() * normal.z());
    if (normal.y() < SKIN || level < SKIN) {
      return normal.y() >= SKIN;
    }
    double out = reach + INSET / level;
    double tread =
        sweeper.rayDown(
            feet.x() - normal.x() * out,
            contactHeight + 10 * INSET,
            feet.z() - normal.z() * out,
            20 * INSET);
    onEdge = Double.isNaN(tread) || sweeper.rayNormal().dot(normal) < 1 - 1e-4;
    if (sweeper.isWalkable(normal)) {
      return true;
    }
    if (Double.isNaN(tread)
        || !sweeper.isWalkable(sweeper.rayNormal())
        || contactHeight - feet.y() > stepHeight + SLACK) {
      return false;
    }
    // It rolls down over a stair's edge, but lets go of a cliff's.
    return !descending
        || !Double.isNaN(sweeper.rayDown(feet.x(), contactHeight, feet.z(), stepHeight + SLACK));
  }
}
