package dev.segue.editor.policy;

import dev.segue.editor.profile.ProfilePage;
import dev.segue.editor.workbench.Workbench;
import dev.segue.model.asset.ArchetypeAssets;
import java.util.List;
import javafx.scene.Node;

/** Edits the rig policy's IK, foot lock and breath. */
public final class RigPolicyPage {
  private RigPolicyPage() {}

  public static Node of(Workbench workbench) {
    return new ProfilePage(
        workbench,
        "rig-policy",
        ArchetypeAssets::rigPolicy,
        List.of(new IkSection(workbench), new BreathSection(workbench)));
  }
}
