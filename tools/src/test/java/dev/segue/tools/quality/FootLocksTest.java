package dev.segue.tools.quality;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.segue.model.EntryDefinition;
import dev.segue.runtime.body.gait.FootContacts;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.pose.ModelPose;
import dev.segue.runtime.pose.Pose;
import dev.segue.runtime.rig.ArchetypeCompiler;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.runtime.rig.RigInstance;
import dev.segue.runtime.stepper.FrameInput;
import dev.segue.testing.TestFiles;
import dev.segue.tools.coverage.TagChange;
import dev.segue.tools.coverage.TagSets;
import dev.segue.tools.importing.ArtistFiles;
import dev.segue.tools.importing.ModelImport;
import dev.segue.tools.sample.SampleProject;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FootLocksTest {
  private static final double MILLIMETRE = 1e-3;

  @ParameterizedTest
  @ValueSource(strings = {"", "'blend': 'Inertial', 'crossfade': 0.3", "'crossfade': 0"})
  void aFootThatIsLeftBehindStepsToItsPlaceAndNeverSlides(String policy) {
    Biped stances = new Biped(1).stance("A", 0, -0.1f).stance("B", 0, 0.15f);
    CompiledArchetype locked = stances.archetype(policy, true);

    Measurement worst = new Rater(locked).rate(Biped.firstToSecond(locked)).worst();
    List<Filmstrip.Frame> frames =
        Filmstrip.of(new Rater(locked), Biped.firstToSecond(locked), 0.5).frames();

    assertThat(worst.slide()).isLessThan(1);
    assertThat(worst.left()).isLessThan(10);
    assertThat(worst.hover()).isZero();
    assertThat(
            frames.stream().mapToDouble(frame -> frame.feet().get(0).at().y()).max().orElseThrow()
                - frames.get(0).feet().get(0).at().y())
        .as("the step's height")
        .isGreaterThan(50 * MILLIMETRE);
    assertThat(frames)
        .allSatisfy(
            frame ->
                assertThat(frame.feet().get(1).at().distance(frames.get(0).feet().get(1).at()))
                    .as("the other foot")
                    .isLessThan(0.001f));
  }

  @ParameterizedTest
  @CsvSource({"0.9, 0", "0, 0", "1.4, 0", "0.9, 0.05"})
  void itStepsWhereverTheRigRestsAndBesideAFootOnTiptoe(float hipsAtRest, float otherFootUp) {
    CompiledArchetype locked =
        new Biped(1, hipsAtRest)
            .stance("A", 0, -0.1f)
            .clip(
                "B", 1, time -> new Vector3f(0, 0, 0.15f), time -> new Vector3f(0, otherFootUp, 0))
            .spawningIn("A")
            .archetype("", true);
    RigInstance rig = new RigInstance(locked, false);
    FrameInput input = new FrameInput(locked.schema());
    boolean stepped = false;
    for (int frame = 0; frame < 120; frame++) {
      input.tags().set(frame < 30 ? "A" : "B");
      rig.step(Nanos.of(1 / 60.0), input);
      stepped |= rig.locks().isStepping(0);
    }

    assertThat(stepped).isTrue();
    assertThat(rig.locks().grip(0)).isEqualTo(1);
    assertThat(rig.locks().distance(0)).isLessThan(0.01f);
    assertThat(heightOf("foot_l", rig)).isCloseTo(0.1f, within(0.001f));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 0.3, 0.5, 0.7})
  void aFootThatSwaysInItsClipStepsOnceAndThenStays(double offset) {
    DoubleFunction<Vector3f> sway =
        time -> new Vector3f(0, 0, (float) (0.03 * Math.cos(Math.PI * time)));
    CompiledArchetype locked =
        new Biped(1)
            .stance("A", 0, -0.2f)
            .clip("B", 2, sway, time -> new Vector3f())
            .archetype("'crossfade': 0.2, 'offset': " + offset, true);
    RigInstance rig = new RigInstance(locked, false);
    FrameInput input = new FrameInput(locked.schema());
    for (int frame = 0; frame < 480; frame++) {
      input.tags().set(frame < 30 ? "A" : "B");
      rig.step(Nanos.of(1 / 60.0), input);
      if (frame > 100) {
        assertThat(rig.locks().isStepping(0)).as("stepping on frame %d", frame).isFalse();
        assertThat(rig.locks().distance(0)).isLessThan(0.035f);
      }
    }
  }

  @Test
  void aModelThatWasExportedInMidStrideStandsOnTheFloor(@TempDir Path folder) {
    CompiledArchetype archetype =
        withTheMannequinsClips("fbx/maya_kenney_character_7700_binary.fbx", folder);
    RigInstance rig = new RigInstance(archetype, false);
    FrameInput input = new FrameInput(archetype.schema());
    input.tags().set("Idle");
    rig.step(0, input);

    assertThat(heightOf("LeftToes", rig)).isCloseTo(0.01f, within(0.02f));
    assertThat(heightOf("RightToes", rig)).isCloseTo(0.01f, within(0.02f));
    assertThat(FootContacts.of(archetype.model().clip("Walk_Loop").orElseThrow()).footsteps(true))
        .extracting(FootContacts.Contact::foot)
        .containsExactlyInAnyOrder(0, 1);
  }

  @Test
  void anImportedActionThatTravelsPlaysOnTheWholeBody(@TempDir Path folder) {
    CompiledArchetype archetype =
        withTheMannequinsClips("characters/catprisbrey/minnyquinn.glb", folder);

    assertThat(archetype.assets().animation().value().layers().get(0).entries())
        .extracting(EntryDefinition::clip)
        .contains("root-retreat");
  }

  private static float heightOf(String joint, RigInstance rig) {
    Pose pose = rig.archetype().skeleton().restPose();
    rig.pose(pose);
    ModelPose placed = new ModelPose(pose.skeleton());
    placed.update(pose);
    return placed.position(pose.skeleton().indexOf(joint), new Vector3f()).y;
  }

  private static CompiledArchetype withTheMannequinsClips(String model, Path folder) {
    Path clips =
        TestFiles.shared("data/characters/quaternius-ual/AnimationLibrary_Godot_Standard.gltf");
    ArtistFiles files = new ArtistFiles(TestFiles.shared("data/" + model), List.of(clips));
    return ArchetypeCompiler.compile(ModelImport.run(files, folder, null).archetype()).orThrow();
  }

  @Test
  void aFootThatIsNearlyInPlaceIsLeftThere() {
    CompiledArchetype locked =
        new Biped(1).stance("A", 0, 0).stance("B", 0, 0.02f).archetype("", true);

    assertThat(new Rater(locked).rate(Biped.firstToSecond(locked)).mean().left())
        .isCloseTo(20, within(0.5));
  }

  @ParameterizedTest
  @CsvSource({"kaykit/Knight.glb", "quaternius-ual/AnimationLibrary_Godot_Standard.gltf"})
  void aFreshImportKeepsItsFeetThroughStartsStopsAndCrouches(String model, @TempDir Path folder) {
    CompiledArchetype archetype =
        ArchetypeCompiler.compile(
                ModelImport.run(TestFiles.shared("data/characters/" + model), folder).archetype())
            .orThrow();
    Rater rater = new Rater(archetype);
    Set<String> plain = Set.of("Idle", "Walk", "Run", "Stand", "Crouch");

    List<Transition> transitions =
        TagChange.all(archetype.schema())
            .filter(change -> !change.involvesNone())
            .filter(
                change ->
                    plain.containsAll(
                        List.of(
                            TagSets.name(archetype.schema(), change.dimension(), change.from()),
                            TagSets.name(archetype.schema(), change.dimension(), change.to()))))
            .map(change -> Transition.of(archetype.controller(), change).get(0))
            .toList();

    assertThat(transitions).hasSizeGreaterThanOrEqualTo(6);
    transitions.forEach(
        transition -> {
          Rating rating = rater.rate(transition);
          for (Fault fault : List.of(Fault.Slide, Fault.Sink, Fault.Left)) {
            assertThat(fault.times(rating.worst(fault)))
                .as("%s of %s", fault, transition.describeClips())
                .isLessThan(1);
          }
          assertThat(rating.mean().severity())
              .as(transition.describeClips())
              .isLessThan(Fault.GLARING);
        });
  }

  @ParameterizedTest
  @CsvSource({"0, 0.005", "0.08, 0.055", "0.3, 0.05"})
  void aFootThatSkidsInItsClipIsHeldNearItsPlace(double skid, double farthest) {
    CompiledArchetype locked =
        new Biped(1).skiddingRun("A", skid).stance("B", 0, 0).archetype("", true);
    RigInstance rig = new RigInstance(locked, false);
    FrameInput input = new FrameInput(locked.schema());
    input.tags().set("A");
    DoubleSummaryStatistics whileHeld = new DoubleSummaryStatistics();
    for (int frame = 0; frame < 240; frame++) {
      rig.step(Nanos.of(1 / 60.0), input);
      if (frame >= 60 && rig.locks().grip(0) == 1) {
        whileHeld.accept(rig.locks().distance(0));
      }
    }

    assertThat(whileHeld.getCount()).isGreaterThan(30);
    assertThat(whileHeld.getMax()).isLessThan(farthest);
  }

  @Test
  void locksAreTheRemedyForStancesThatDiffer() {
    CompiledArchetype free =
        new Biped(1)
            .stance("A", 0, -0.1f)
            .stance("B", 0, 0.15f)
            .archetype("'curve': 'EaseInOut'", false);

    assertThat(Survey.of(new Rater(free), share -> {}).ranked().get(0).remedy())
        .isEqualTo(Remedy.Lock);
  }

  @Test
  void theSampleHasOneGlaringChangeForTheTutorial(@TempDir Path folder) {
    Survey survey =
        Survey.of(
            new Rater(ArchetypeCompiler.compile(SampleProject.write(folder)).orThrow()),
            share -> {});

    assertThat(survey.ranked())
        .filteredOn(rated -> rated.rating().mean().severity() >= Fault.GLARING)
        .extracting(rated -> rated.transition().describeClips(), Survey.Rated::remedy)
        .containsExactly(tuple("Fall → Land", Remedy.Timing));
    assertThat(survey.rated())
        .filteredOn(rated -> rated.transition().follows())
        .extracting(rated -> rated.transition().describeClips())
        .contains("Jump → Fall");
  }
}
