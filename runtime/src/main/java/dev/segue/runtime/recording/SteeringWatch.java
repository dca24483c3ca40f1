package dev.segue.runtime.recording;

import dev.segue.model.trace.TraceRowBuilder;
import dev.segue.model.trace.Velocity;
import dev.segue.runtime.character.CharacterRig;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Notices how a game steers its character between frames, so that a trace can say so. */
public final class SteeringWatch {
  private @Nullable Velocity recordedMove;
  private double yawAfterStep = Double.NaN;
  private double yaw = Double.NaN;
  private double jump;

  /** Makes the next row say everything. */
  public void reset() {
    recordedMove = null;
    yawAfterStep = Double.NaN;
  }

  public void beforeStep(@Nullable CharacterRig character) {
    if (character != null) {
      yaw = character.yaw();
      jump = character.jumpVelocity();
    }
  }

  /** Adds what the game changed. A turn that root motion made is left to the replay. */
  public TraceRowBuilder afterStep(@Nullable CharacterRig character, TraceRowBuilder row) {
    if (character == null) {
      return row;
    }
    Vector3dc desired = character.desiredMove();
    Velocity move = new Velocity(desired.x(), desired.y(), desired.z());
    row.move(move.equals(recordedMove) ? null : move)
        .yaw(yaw == yawAfterStep ? null : yaw)
        .jump(jump == 0 ? null : jump);
    recordedMove = move;
    yawAfterStep = character.yaw();
    return row;
  }
}
