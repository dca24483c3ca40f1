package dev.segue.editor.sample;

import dev.segue.editor.onboarding.ProjectFiles;
import dev.segue.editor.sample.body.Detail;
import dev.segue.editor.sample.body.Mannequin;
import dev.segue.editor.sample.motion.Motion;
import dev.segue.model.EntityKind;
import dev.segue.model.EntityRigVisualProfileDefinition;
import dev.segue.model.RigPolicyDefinition;
import dev.segue.model.SoundProfileDefinition;
import dev.segue.model.asset.AssetKind;
import dev.segue.model.problem.BadInputException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The project that Segue opens first. */
public final class SampleProject {
  private static final String MODEL = "mannequin.glb";

  private SampleProject() {}

  /**
   * Writes the sample into a folder, and returns its archetype file.
   *
   * @throws BadInputException if that would overwrite anything
   */
  public static Path write(Path dir) {
    List<Motion> motions = Motion.all();
    ProjectFiles files = new ProjectFiles();
    files.add(
        AssetKind.ARCHETYPE,
        ProjectFiles.archetype("Mannequin")
            .withKind(EntityKind.Player)
            .withDefaultLocomotionTag("Idle"));
    files.add(AssetKind.GRAPH, SampleGraph.stateGraph());
    files.add(AssetKind.ANIMATION, SampleGraph.animationProfile(motions));
    files.add(AssetKind.VISUAL, visualProfile());
    files.add(AssetKind.SOUND, SoundProfileDefinition.DEFAULT);
    files.add(AssetKind.RIG_POLICY, RigPolicyDefinition.DEFAULT);
    files.add(
        MODEL, SampleModels.character(Map.of("Mannequin", Mannequin.shape(Detail.HIGH)), motions));
    files.add(ProjectFiles.TOUR, tour());
    return files.create(dir);
  }

  private static EntityRigVisualProfileDefinition visualProfile() {
    return EntityRigVisualProfileDefinition.builder().model(MODEL).rootJoint("Root").build();
  }

  private static byte[] tour() {
    try (InputStream in = SampleProject.class.getResourceAsStream("tour.trace.jsonl")) {
      return Objects.requireNonNull(in).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
