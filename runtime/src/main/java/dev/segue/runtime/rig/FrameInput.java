package dev.segue.runtime.rig;

import dev.segue.model.text.Names;
import dev.segue.model.trace.TraceRow;
import dev.segue.model.trace.Velocity;
import dev.segue.runtime.state.StateTagSet;
import dev.segue.runtime.state.TagSchema;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * All that a game or a trace gives a rig for one frame. It is filled in place, and what is not
 * changed carries over, except for the jump.
 */
public final class FrameInput {
  private final StateTagSet tags;
  private final Map<String, Double> values = new HashMap<>();
  private final Map<String, Boolean> flags = new HashMap<>();
  private @Nullable Velocity move;
  private @Nullable Double yaw;
  private double jump;

  public FrameInput(TagSchema schema) {
    tags = new StateTagSet(schema);
  }

  public StateTagSet tags() {
    return tags;
  }

  /** By {@link Names#key}. */
  public Map<String, Double> values() {
    return values;
  }

  /** By {@link Names#key}. */
  public Map<String, Boolean> flags() {
    return flags;
  }

  /** Null until one is given. */
  public @Nullable Velocity move() {
    return move;
  }

  /** Null until one is given. */
  public @Nullable Double yaw() {
    return yaw;
  }

  /** This frame's take-off speed, or 0. */
  public double jump() {
    return jump;
  }

  /** Forgets what counts for one frame only. */
  public void beginFrame() {
    jump = 0;
  }

  /** Takes all but the tags from a row; those need a binding to the graph. */
  public void takeMotionAndValues(TraceRow row) {
    if (!row.values().isEmpty()) {
      row.values().forEach((name, value) -> values.put(Names.key(name), value));
    }
    if (!row.flags().isEmpty()) {
      row.flags().forEach((name, flag) -> flags.put(Names.key(name), flag));
    }
    move = row.move() != null ? row.move() : move;
    yaw = row.yaw() != null ? row.yaw() : yaw;
    jump = row.jump() != null ? row.jump() : jump;
  }

  public void copyFrom(FrameInput other) {
    tags.copyFrom(other.tags);
    values.clear();
    values.putAll(other.values);
    flags.clear();
    flags.putAll(other.flags);
    move = other.move;
    yaw = other.yaw;
    jump = other.jump;
  }

  public FrameInput copy() {
    FrameInput copy = new FrameInput(tags.schema());
    copy.copyFrom(this);
    return copy;
  }
}
