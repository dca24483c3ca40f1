package dev.segue.example;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.SkinningControl;
import com.jme3.anim.util.HasLocalTransform;
import com.jme3.asset.AssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.math.Transform;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.segue.runtime.Archetype;
import dev.segue.runtime.EntityRigBuildResult;
import dev.segue.runtime.RigAnimator;
import dev.segue.runtime.RigPose;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The archetype's model as jMonkeyEngine loads it, moved by a Segue rig. Nodes match by name. */
final class Puppet {
  final Node node = new Node("Puppet");

  private final Map<String, HasLocalTransform> joints = new HashMap<>();
  private final Map<String, Spatial> spatials = new HashMap<>();
  private final Transform transform = new Transform();
  private final Matrix4f placement = new Matrix4f();
  private final Vector3f position = new Vector3f();
  private final Quaternionf rotation = new Quaternionf();
  private final Vector3f scale = new Vector3f();

  Puppet(Archetype archetype, AssetManager assets) {
    Path file = Objects.requireNonNull(archetype.model(), "The archetype has no model.");
    assets.registerLocator(file.toAbsolutePath().resolveSibling(".").toString(), FileLocator.class);
    node.attachChild(assets.loadModel(file.getFileName().toString()));
    node.breadthFirstTraversal(
        spatial -> {
          // Segue plays the clips. The engine only skins and draws.
          spatial.removeControl(AnimComposer.class);
          spatials.putIfAbsent(spatial.getName(), spatial);
          SkinningControl skin = spatial.getControl(SkinningControl.class);
          if (skin != null) {
            skin.getArmature().getJointList().forEach(joint -> joints.put(joint.getName(), joint));
          }
        });
  }

  /** Takes the rig's place in the world, its pose, and what its overlays and LODs hide. */
  void follow(EntityRigBuildResult rig) {
    Objects.requireNonNull(rig.visualRoot()).worldMatrix(placement);
    placement.getTranslation(position);
    placement.getUnnormalizedRotation(rotation);
    placement.getScale(scale);
    move(node);

    RigAnimator animator = Objects.requireNonNull(rig.animator());
    RigPose pose = animator.pose();
    List<String> names = rig.controller().archetype().jointNames();
    for (int joint = 0; joint < names.size(); joint++) {
      Spatial spatial = spatials.get(names.get(joint));
      if (spatial != null) {
        spatial.setCullHint(
            animator.isVisible(joint) ? Spatial.CullHint.Inherit : Spatial.CullHint.Always);
      }
      HasLocalTransform target = joints.getOrDefault(names.get(joint), spatial);
      if (target != null) {
        pose.localTranslation(joint, position);
        pose.localRotation(joint, rotation);
        pose.localScale(joint, scale);
        move(target);
      }
    }
  }

  private void move(HasLocalTransform target) {
    transform.setTranslation(position.x, position.y, position.z);
    transform.getRotation().set(rotation.x, rotation.y, rotation.z, rotation.w);
    transform.setScale(scale.x, scale.y, scale.z);
    target.setLocalTransform(transform);
  }
}
