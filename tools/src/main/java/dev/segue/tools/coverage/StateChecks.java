package dev.segue.tools.coverage;

import dev.segue.model.AnimationProfileDefinition;
import dev.segue.model.StateDefinition;
import dev.segue.model.ValueDefinition;
import dev.segue.model.asset.Asset;
import dev.segue.model.json.Json;
import dev.segue.model.problem.Finding;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.runtime.controller.ClipSpec;
import dev.segue.runtime.controller.Motion;
import dev.segue.runtime.controller.Nanos;
import dev.segue.runtime.rig.CompiledArchetype;
import dev.segue.tools.blend.BlendSurvey;
import dev.segue.tools.coverage.CoverageFinding.Kind;
import dev.segue.tools.replay.ClipWindow;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What can be wrong with declared states and the values that they read. */
public final class StateChecks {
  /** In millimetres a second. */
  public static final double SLIDES = 150;

  /** A share of a stride. */
  public static final double OUT_OF_STEP = 0.12;

  private StateChecks() {}

  static void run(
      CompiledArchetype archetype, Set<Motion> reached, List<CoverageFinding> findings) {
    Asset<AnimationProfileDefinition> profile = archetype.assets().animation();
    List<StateDefinition> states = profile.value().states();
    for (int i = 0; i < states.size(); i++) {
      StateDefinition state = states.get(i);
      Optional<Motion> motion =
          reached.stream().filter(each -> each.definition().equals(state)).findFirst();
      if (motion.isEmpty()) {
        findings.add(
            new CoverageFinding(
                Kind.UNREACHED_STATE,
                profile.warning(
                    "/states/" + i,
                    "Nothing reaches the state " + state.name() + ".",
                    "Give it an entry that can win, have it follow another state, or remove it."),
                null,
                state.name()));
      } else {
        checkFeet(archetype, motion.get(), "/states/" + i + "/blend", findings);
      }
    }
    checkWindows(archetype, reached, findings);
    List<ValueDefinition> values = archetype.controller().values();
    Asset<?> graph = archetype.assets().graph();
    List<String> readByRig =
        Json.tree(archetype.assets().rigPolicy().value()).findValuesAsText("value");
    for (int value = 0; value < values.size(); value++) {
      String name = values.get(value).name();
      if (!isRead(value, reached) && Names.indexOf(readByRig, name) < 0) {
        Finding place =
            graph.warning(
                "/values/" + value,
                "Nothing reads the value " + name + ".",
                "Have a state blend by it or take its speed from it, or remove it.");
        findings.add(new CoverageFinding(Kind.UNREAD_VALUE, place, null, null));
      }
    }
  }

  /** At 30 Hz, a window shorter than a frame can fall between two. */
  private static void checkWindows(
      CompiledArchetype archetype, Set<Motion> reached, List<CoverageFinding> findings) {
    Asset<?> profile = archetype.assets().animation();
    List<String> used =
        archetype.controller().clocks().stream()
            .flatMap(clock -> clock.arrows().stream())
            .flatMap(arrow -> Stream.ofNullable(arrow.window()))
            .toList();
    Stream<Motion> states = archetype.controller().states().filter(reached::contains);
    for (ClipSpec clip : states.flatMap(state -> state.clips().stream()).distinct().toList()) {
      for (ClipWindow window : ClipWindow.of(clip)) {
        double seconds = (window.end() - window.start()) * clip.lap();
        if (Names.indexOf(used, window.name()) >= 0
            && Nanos.remains(Nanos.of(1 / 30.0 - seconds))) {
          Finding place =
              profile.warning(
                  "/clips",
                  "The window "
                      + window.name()
                      + " of "
                      + clip.name()
                      + " lasts "
                      + Math.round(1000 * seconds)
                      + " ms, so at 30 Hz it can fall between two frames.",
                  "Make it at least 2 frames long at 60 Hz.");
          findings.add(new CoverageFinding(Kind.SHORT_WINDOW, place, null, clip.name()));
        }
      }
    }
  }

  private static boolean isRead(int value, Set<Motion> states) {
    return states.stream()
        .anyMatch(
            state ->
                state.speedBy() == value || state.valueOn(0) == value || state.valueOn(1) == value);
  }

  private static void checkFeet(
      CompiledArchetype archetype, Motion motion, String pointer, List<CoverageFinding> findings) {
    Asset<?> profile = archetype.assets().animation();
    for (BlendSurvey.Spot spot : BlendSurvey.of(archetype, motion)) {
      String where =
          "In "
              + motion.name()
              + ", between "
              + motion.clips().get(spot.first()).name()
              + " and "
              + motion.clips().get(spot.second()).name()
              + " at "
              + spot.at().stream().map(Numbers::exact).collect(Collectors.joining(", ", "(", ")"));
      if (spot.apart() > OUT_OF_STEP) {
        findings.add(
            new CoverageFinding(
                Kind.OUT_OF_STEP,
                profile.warning(
                    pointer,
                    where
                        + ", the steps are "
                        + Math.round(100 * spot.apart())
                        + " % of a stride out of line.",
                    "Line up the steps, and blend clips with as many strides each."),
                null,
                motion.name()));
      } else if (spot.slide() > SLIDES) {
        findings.add(
            new CoverageFinding(
                Kind.BLEND_SLIDES,
                profile.warning(
                    pointer,
                    where
                        + ", the feet slide "
                        + Math.round(spot.slide())
                        + " mm a second more than in either.",
                    "Add a clip there, or keep the game's values away from it."),
                null,
                motion.name()));
      }
    }
  }
}
