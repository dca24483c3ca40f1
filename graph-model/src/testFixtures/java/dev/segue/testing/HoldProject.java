package dev.segue.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small archetype on the rig of the worked examples, whose Posture has a chosen policy. */
public final class HoldProject {
  private HoldProject() {}

  /** Writes it into a folder; {@code policy} is fields such as {@code "minHold": 0.3}. */
  public static Path write(Path folder, String policy) throws IOException {
    Files.createDirectories(folder);
    copy("rig.gltf", folder.resolve("rig.gltf"));
    copy("rig.visual.json", folder.resolve("hero.visual.json"));
    copy("change-waits-for-hold/case.anim.json", folder.resolve("hero.anim.json"));
    Files.writeString(
        folder.resolve("hero.graph.json"),
        """
        {"dimensions": [
          {"name": "Reaction", "tags": ["Hit", "Stagger"], "policy": {"crossfade": 0.1}},
          {"name": "Posture", "tags": ["Stand", "Crouch"], "policy": {%s}},
          {"name": "Locomotion", "tags": ["Idle", "Walk", "Run"]}]}
        """
            .formatted(policy));
    return Files.writeString(
        folder.resolve("hero.archetype.json"),
        """
        {"name": "hero", "kind": "Player", "stateGraph": "hero.graph.json",
         "visualProfile": "hero.visual.json", "animationProfile": "hero.anim.json"}
        """);
  }

  private static void copy(String example, Path to) throws IOException {
    if (!Files.exists(to)) {
      Files.copy(TestFiles.controllerCase(example), to);
    }
  }
}
