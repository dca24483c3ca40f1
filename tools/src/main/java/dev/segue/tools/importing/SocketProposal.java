package dev.segue.tools.importing;

import dev.segue.model.SocketBinding;
import dev.segue.model.SocketId;
import dev.segue.runtime.body.humanoid.HumanBone;
import dev.segue.runtime.body.humanoid.Humanoid;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Skeleton;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Sockets on the bones whose names say what they are. */
final class SocketProposal {
  private static final Map<SocketId, List<HumanBone>> ON_BONES =
      Map.ofEntries(
          Map.entry(SocketId.Head, List.of(HumanBone.Head)),
          Map.entry(SocketId.Neck, List.of(HumanBone.Neck)),
          Map.entry(SocketId.ChestUpper, List.of(HumanBone.Chest)),
          Map.entry(SocketId.ChestLower, List.of(HumanBone.Spine)),
          Map.entry(SocketId.LeftShoulder, List.of(HumanBone.LeftUpperArm)),
          Map.entry(SocketId.RightShoulder, List.of(HumanBone.RightUpperArm)),
          Map.entry(SocketId.LeftHand, List.of(HumanBone.LeftHand)),
          Map.entry(SocketId.RightHand, List.of(HumanBone.RightHand)),
          Map.entry(SocketId.LeftFoot, List.of(HumanBone.LeftFoot)),
          Map.entry(SocketId.RightFoot, List.of(HumanBone.RightFoot)),
          Map.entry(SocketId.MouthAnchor, List.of(HumanBone.Jaw)),
          Map.entry(SocketId.WeaponPrimary, List.of(HumanBone.RightGrip, HumanBone.RightHand)),
          Map.entry(SocketId.WeaponSecondary, List.of(HumanBone.LeftGrip, HumanBone.LeftHand)));

  private final Skeleton skeleton;
  private final Humanoid body;
  private final ModelPose rest;
  private final double scale;
  private final Map<SocketId, SocketBinding> sockets = new EnumMap<>(SocketId.class);

  private SocketProposal(Skeleton skeleton, double scale) {
    this.skeleton = skeleton;
    this.scale = scale;
    body = Humanoid.of(skeleton);
    rest = ModelPose.standing(skeleton);
  }

  static List<SocketBinding> of(Skeleton skeleton, double scale) {
    SocketProposal proposal = new SocketProposal(skeleton, scale);
    ON_BONES.forEach((id, bones) -> bones.forEach(bone -> proposal.add(id, bone, new Vector3f())));
    proposal.addOffsetSockets();
    return List.copyOf(proposal.sockets.values());
  }

  /**
   * Places that have no bone, measured in half-widths of the hips. They fit only an upright body.
   */
  private void addOffsetSockets() {
    if (body.has(HumanBone.Head, HumanBone.LeftEye, HumanBone.RightEye)) {
      Vector3f eyes = at(HumanBone.LeftEye).lerp(at(HumanBone.RightEye), 0.5f);
      add(SocketId.EyesAnchor, HumanBone.Head, eyes.sub(at(HumanBone.Head)));
    }
    if (!body.has(
        HumanBone.Hips, HumanBone.Head, HumanBone.LeftUpperLeg, HumanBone.RightUpperLeg)) {
      return;
    }
    Vector3f trunk = at(HumanBone.Head).sub(at(HumanBone.Hips));
    if (trunk.y <= 0.8 * trunk.length()) {
      return;
    }
    Vector3f left = at(HumanBone.LeftUpperLeg).sub(at(HumanBone.RightUpperLeg)).mul(0.5f, 0, 0.5f);
    Vector3f front = left.cross(0, 1, 0, new Vector3f());
    Vector3f back = front.mul(-1.4f, new Vector3f());
    add(SocketId.SpineAttachUpper, HumanBone.Chest, back);
    add(SocketId.SpineAttachLower, HumanBone.Spine, back);
    add(SocketId.HipBack, HumanBone.Hips, back);
    add(SocketId.WaistLeft, HumanBone.Hips, left.mul(1.8f, new Vector3f()));
    add(SocketId.WaistRight, HumanBone.Hips, left.mul(-1.8f, new Vector3f()));
    add(SocketId.EyesAnchor, HumanBone.Head, front.add(0, left.length(), 0, new Vector3f()));
    add(SocketId.MouthAnchor, HumanBone.Head, front);
  }

  /** The first to be added for an id stays. {@code offset} is in the model's space. */
  private void add(SocketId id, HumanBone bone, Vector3fc offset) {
    if (body.has(bone) && offset.isFinite()) {
      int joint = body.joint(bone);
      Vector3f local =
          rest.rotation(joint, new Quaternionf()).invert().transform(offset, new Vector3f());
      List<Double> position =
          Stream.of(local.x, local.y, local.z)
              .map(v -> Math.round(100 * scale * v) / 100.0)
              .toList();
      sockets.putIfAbsent(
          id, SocketBinding.builder().id(id).node(skeleton.name(joint)).position(position).build());
    }
  }

  private Vector3f at(HumanBone bone) {
    return rest.position(body.joint(bone), new Vector3f());
  }
}
