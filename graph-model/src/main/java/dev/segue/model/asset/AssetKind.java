package dev.segue.model.asset;

import dev.segue.model.AnimSet;
import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.EntityArchetypeDefinition;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.EntityStateGraphDefinition;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.SoundProfileDefinition;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One of the asset formats.
 *
 * @param suffix how its files' names end
 * @param label what people call it
 * @param type the record that it holds
 * @param empty the value that stands in where an archetype has none
 */
public record AssetKind<T>(String suffix, String label, Class<T> type, T empty) {
  public static final AssetKind<EntityArchetypeDefinition> ARCHETYPE =
      new AssetKind<>(
          ".archetype.json",
          "archetype",
          EntityArchetypeDefinition.class,
          EntityArchetypeDefinition.DEFAULT);
  public static final AssetKind<EntityStateGraphDefinition> GRAPH =
      new AssetKind<>(
          ".graph.json",
          "state graph",
          EntityStateGraphDefinition.class,
          EntityStateGraphDefinition.DEFAULT);
  public static final AssetKind<AnimationProfileDefinition> ANIMATION =
      new AssetKind<>(
          ".anim.json",
          "animation profile",
          AnimationProfileDefinition.class,
          AnimationProfileDefinition.DEFAULT);
  public static final AssetKind<EntityRigVisualProfileDefinition> VISUAL =
      new AssetKind<>(
          ".visual.json",
          "visual profile",
          EntityRigVisualProfileDefinition.class,
          EntityRigVisualProfileDefinition.DEFAULT);
  public static final AssetKind<SoundProfileDefinition> SOUND =
      new AssetKind<>(
          ".sound.json",
          "sound profile",
          SoundProfileDefinition.class,
          SoundProfileDefinition.DEFAULT);
  public static final AssetKind<RigPolicyDefinition> RIG_POLICY =
      new AssetKind<>(
          ".rig.json", "rig policy", RigPolicyDefinition.class, RigPolicyDefinition.DEFAULT);
  public static final AssetKind<AnimSet> ANIM_SET =
      new AssetKind<>(".animset.json", "animset", AnimSet.class, AnimSet.DEFAULT);

  public static final List<AssetKind<?>> ALL =
      List.of(ARCHETYPE, GRAPH, ANIMATION, VISUAL, SOUND, RIG_POLICY, ANIM_SET);

  /** The kind that a file's name says it is. */
  public static Optional<AssetKind<?>> of(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return ALL.stream().filter(kind -> name.endsWith(kind.suffix())).findFirst();
  }
}
