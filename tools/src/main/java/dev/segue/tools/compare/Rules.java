package dev.segue.tools.compare;

import com.google.common.collect.Maps;
import dev.segue.model.asset.AssetFiles;
import dev.segue.model.problem.BadInputException;
import dev.segue.model.text.Names;
import dev.segue.model.text.Numbers;
import dev.segue.model.text.TextDecoding;
import dev.segue.model.trace.io.TraceFiles;
import dev.segue.runtime.controller.CompiledController;
import dev.segue.runtime.controller.Motion;
import dev.segue.tools.replay.Timeline;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The rules of one trace: a line each in NAME.rules.txt beside it, and in all.rules.txt for every
 * trace of its folder.
 */
public final class Rules {
  public static final String SUFFIX = ".rules.txt";
  public static final String FOR_ALL = "all" + SUFFIX;

  private static final Pattern FOR_SOME = Pattern.compile("(?i)for\\s+([^:]+):(.*)");

  /** The first place where a rule fails for a character, and how often it does. */
  public record Broken(Rule rule, String entity, int frame, long time, String what, int times) {
    @Override
    public String toString() {
      return "\""
          + rule
          + "\" fails"
          + (entity.isEmpty() ? "" : " for " + entity)
          + " at frame "
          + frame
          + " ("
          + Numbers.rounded(time / 1e9, 3)
          + " s): "
          + what
          + (times > 1 ? ", and " + Numbers.count(times - 1, "more time") : "");
    }
  }

  /** How many rules applied, and those that fail. */
  public record Result(int checked, List<Broken> broken) {
    public static final Result NONE = new Result(0, List.of());
  }

  /** {@code entities} matches the names of the characters that it is for. */
  private record Line(Rule rule, Pattern entities, Path file, int number) {
    BadInputException refusalBy(CompiledController controller) {
      String name = rule.unknownIn(controller).orElseThrow();
      List<String> tags =
          Rule.tagsNamed(controller.schema(), name).stream()
              .map(tag -> Names.quote(Rule.qualified(controller.schema(), tag)))
              .toList();
      return tags.size() > 1
          ? new BadInputException(
              file,
              number,
              Names.quote(name) + " could mean more than one tag.",
              "Write " + String.join(" or ", tags) + ".")
          : new BadInputException(
              file,
              number,
              "No entry plays "
                  + (rule.kind() == Rule.Kind.ENTERS ? "a tag " : "a state or a tag ")
                  + Names.quote(name)
                  + ".",
              Names.suggest(name, controller.states().map(Motion::name).toList()));
    }
  }

  private final List<Line> lines = new ArrayList<>();

  private Rules() {}

  /** Throws a {@link BadInputException} for a line that is no rule. */
  public static Rules beside(Path trace) {
    Rules rules = new Rules();
    filesOf(trace).stream().filter(Files::exists).forEach(rules::read);
    return rules;
  }

  /** The files that may hold a trace's rules. */
  public static List<Path> filesOf(Path trace) {
    return Stream.of(FOR_ALL, TraceFiles.name(trace) + SUFFIX)
        .distinct()
        .map(trace::resolveSibling)
        .toList();
  }

  public boolean isEmpty() {
    return lines.isEmpty();
  }

  /**
   * Checks characters, by their names. A rule skips those whose archetype lacks its names.
   *
   * @throws BadInputException if all that it is for lack them
   */
  public Result check(Map<String, Timeline> characters) {
    return check(characters, true);
  }

  /** The same for one character, which may be the only one of its scene. */
  public List<Broken> checkOne(String entity, Timeline timeline, boolean isAlone) {
    return check(Map.of(entity, timeline), isAlone).broken();
  }

  private Result check(Map<String, Timeline> characters, boolean areAll) {
    List<Broken> broken = new ArrayList<>();
    int checked = 0;
    for (Line line : lines) {
      Map<String, Timeline> meant =
          Maps.filterKeys(characters, name -> line.entities().matcher(name).matches());
      Map<String, Timeline> able =
          Maps.filterValues(
              meant, timeline -> line.rule().unknownIn(timeline.controller()).isEmpty());
      if (areAll && able.isEmpty() && !meant.isEmpty()) {
        throw line.refusalBy(meant.values().iterator().next().controller());
      }
      checked += able.isEmpty() ? 0 : 1;
      able.forEach(
          (entity, timeline) -> {
            List<Rule.Breach> breaches = line.rule().breachesIn(timeline);
            if (!breaches.isEmpty()) {
              Rule.Breach first = breaches.get(0);
              broken.add(
                  new Broken(
                      line.rule(),
                      characters.size() > 1 ? entity : "",
                      first.frame(),
                      timeline.timeOf(first.frame()),
                      first.what(),
                      breaches.size()));
            }
          });
    }
    return new Result(checked, broken);
  }

  private void read(Path file) {
    List<String> texts =
        TextDecoding.decode(AssetFiles.bytes(file)).lines().map(String::strip).toList();
    for (int index = 0; index < texts.size(); index++) {
      String text = texts.get(index);
      int number = index + 1;
      Matcher some = FOR_SOME.matcher(text);
      if (!text.isEmpty() && !text.startsWith("#")) {
        String glob = some.matches() ? some.group(1).strip() : "*";
        Rule rule =
            Rule.parse(some.matches() ? some.group(2) : text)
                .orElseThrow(
                    () ->
                        new BadInputException(
                            file,
                            number,
                            Names.quote(text) + " is not a rule.",
                            "Write it like \"Hit enters within 100 ms\", \"Dead is never left\", \"Land follows Fall\", \"Land only follows Fall\" or \"Stagger never plays\"."));
        lines.add(
            new Line(
                rule,
                Pattern.compile(
                    Stream.of(glob.split("\\*", -1))
                            .map(Pattern::quote)
                            .collect(Collectors.joining(".*"))
                        + "(#\\d+)?",
                    Pattern.CASE_INSENSITIVE),
                file,
                number));
      }
    }
  }
}
